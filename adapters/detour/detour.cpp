/* Each level becomes one tile. A route is findPath, then findStraightPath, as in Detour's own demo. */
#include "detour.h"

#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <map>
#include <memory>
#include <vector>

namespace
{

using point = std::array<float, 3>;

/* Detour's indices have 16 bits, and the top one marks the border of a tile. */
constexpr int MOST_POLYGONS = 0x7fff, MOST_VERTICES = 0xfffe;
constexpr unsigned short NO_INDEX = 0xffff;
constexpr size_t CORNERS = DT_VERTS_PER_POLYGON;

struct level {
    bool is_flat = true;
    dtNavMesh mesh;
    dtNavMeshQuery query;
    const dtMeshTile *tile = nullptr;
};

struct solver {
    std::unique_ptr<level> current; /* null after a level that Detour cannot take */
};

const cJSON *member(const cJSON *step, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(step, key);
}

/* A 2D point lies on Detour's ground, the x-z plane. */
point read_point(const cJSON *json)
{
    const cJSON *x = json->child, *second = x->next;
    if (!second->next)
        return {float(x->valuedouble), 0, float(second->valuedouble)};
    return {float(x->valuedouble), float(second->valuedouble), float(second->next->valuedouble)};
}

/* For each polygon its corners, in Detour's winding, then its neighbour across each edge. Empty if one has
 * too many corners. */
std::vector<unsigned short> read_polygons(const cJSON *polygons)
{
    std::vector<unsigned short> table;
    std::map<std::pair<int, int>, size_t> edges; /* to its place in the table */
    for (const cJSON *polygon = polygons->child; polygon; polygon = polygon->next) {
        std::vector<unsigned short> corners;
        for (const cJSON *corner = polygon->child; corner; corner = corner->next)
            corners.push_back(static_cast<unsigned short>(corner->valueint));
        if (corners.size() > CORNERS)
            return {};
        std::reverse(corners.begin(), corners.end());
        size_t first = table.size();
        table.resize(first + 2 * CORNERS, NO_INDEX);
        for (size_t i = 0; i < corners.size(); i++) {
            table[first + i] = corners[i];
            edges[{corners[i], corners[(i + 1) % corners.size()]}] = first + CORNERS + i;
        }
    }
    for (const auto &[edge, place] : edges) {
        auto opposite = edges.find({edge.second, edge.first});
        if (opposite != edges.end())
            table[place] = static_cast<unsigned short>(opposite->second / (2 * CORNERS));
    }
    return table;
}

/* Returns why Detour cannot take the level, or null. */
const char *build(level &made, const cJSON *step)
{
    const cJSON *vertices = member(step, "vertices");
    dtNavMeshCreateParams params = {};
    params.vertCount = cJSON_GetArraySize(vertices);
    params.polyCount = cJSON_GetArraySize(member(step, "polygons"));
    if (params.vertCount > MOST_VERTICES || params.polyCount > MOST_POLYGONS)
        return "the level is too large for one Detour tile";
    std::vector<unsigned short> polygons = read_polygons(member(step, "polygons"));
    if (polygons.empty())
        return "a Detour polygon has at most 6 corners";

    /* The builder takes whole voxels, but a tile holds floats. So it gets zeros, and the tile the exact
     * values. */
    std::vector<unsigned short> voxels(3 * size_t(params.vertCount)), flags(size_t(params.polyCount), 1);
    std::vector<unsigned char> areas(size_t(params.polyCount));
    params.verts = voxels.data();
    params.polys = polygons.data();
    params.polyFlags = flags.data();
    params.polyAreas = areas.data();
    params.nvp = CORNERS;
    params.cs = params.ch = params.bmax[0] = params.bmax[2] = 1;
    unsigned char *data = nullptr;
    int size = 0;
    if (!dtCreateNavMeshData(&params, &data, &size) ||
        dtStatusFailed(made.mesh.init(data, size, DT_TILE_FREE_DATA))) {
        dtFree(data);
        return "Detour refuses the mesh";
    }
    made.is_flat = member(step, "dim")->valueint == 2;
    made.tile = made.mesh.getTileAt(0, 0, 0);
    float *place = made.tile->verts;
    for (const cJSON *vertex = vertices->child; vertex; vertex = vertex->next)
        place = std::copy_n(read_point(vertex).data(), 3, place);
    /* A node for each polygon, and the few that the pool's hash table needs. */
    return dtStatusFailed(made.query.init(&made.mesh, params.polyCount + 4)) ? "Detour is out of memory"
                                                                             : nullptr;
}

/* The corners of the route, three floats each. If the goal cannot be reached it ends nearest to it. */
std::vector<float> find_route(const level &on, const cJSON *step)
{
    point from = read_point(member(step, "from")), to = read_point(member(step, "to"));
    dtPolyRef base = on.mesh.getPolyRefBase(on.tile);
    dtPolyRef start = base | dtPolyRef(member(step, "from_polygon")->valueint);
    dtPolyRef goal = base | dtPolyRef(member(step, "to_polygon")->valueint);
    dtQueryFilter filter;
    int most = on.tile->header->polyCount, length = 0, count = 0;
    std::vector<dtPolyRef> corridor(most);
    on.query.findPath(start, goal, from.data(), to.data(), &filter, corridor.data(), &length, most);
    if (length == 0)
        return {};
    point end = to;
    if (corridor[length - 1] != goal)
        on.query.closestPointOnPoly(corridor[length - 1], to.data(), end.data(), nullptr);
    std::vector<float> corners(3 * (size_t(length) + 2));
    on.query.findStraightPath(from.data(), end.data(), corridor.data(), length, corners.data(), nullptr,
                              nullptr, &count, length + 2);
    corners.resize(3 * size_t(count));
    return corners;
}

void write_route(const level &on, const std::vector<float> &corners, nav_writer *answer)
{
    nav_write_array(answer, "path");
    for (size_t i = 0; i < corners.size(); i += 3) {
        const double numbers[] = {corners[i], corners[i + (on.is_flat ? 2 : 1)], corners[i + 2]};
        nav_write_floats(answer, nullptr, numbers, on.is_flat ? 2 : 3);
    }
    nav_write_end(answer);
}

void *begin_case(const void *context, const char *profile)
{
    return new solver;
}

void answer_step(void *state, const cJSON *step, nav_writer *answer)
{
    std::unique_ptr<level> &current = static_cast<solver *>(state)->current;
    if (std::strcmp(member(step, "op")->valuestring, "solver.mesh") == 0) {
        current = std::make_unique<level>();
        if (const char *refusal = build(*current, step)) {
            nav_write_string(answer, "unsupported", refusal);
            current.reset();
        }
    } else if (current) {
        write_route(*current, find_route(*current, step), answer);
    } else {
        nav_write_string(answer, "unsupported", "there is no level");
    }
}

void end_case(void *state)
{
    delete static_cast<solver *>(state);
}

} // namespace

const nav_adapter *nav_detour_adapter(void)
{
    static const char *const ops[] = {"solver.mesh", "solver.mesh_path", nullptr};
    static const nav_adapter adapter = {"detour",   DETOUR_VERSION, ops,     nullptr,
                                        begin_case, answer_step,    end_case};
    return &adapter;
}
