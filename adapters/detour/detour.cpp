/* Each level becomes one tile. A route is findPath, then findStraightPath, as in Detour's own demo. */
#include "detour.h"

#include <DetourCommon.h>
#include <DetourNavMeshBuilder.h>
#include <DetourNavMeshQuery.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <map>
#include <memory>
#include <vector>

namespace
{

using point = std::array<float, 3>;
using outline = std::vector<size_t>;

/* Detour's indices have 16 bits, and the top one marks the border of a tile. */
constexpr size_t MOST_POLYGONS = 0x7fff, MOST_VERTICES = 0xfffe;
constexpr unsigned short NO_INDEX = 0xffff;
constexpr size_t CORNERS = DT_VERTS_PER_POLYGON;

struct level {
    bool is_flat = true;
    dtNavMesh mesh;
    dtNavMeshQuery query;
    const dtMeshTile *tile = nullptr;
    std::vector<dtPolyRef> first_piece = {0}; /* for each polygon of the case, and one more */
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

/* Appends the polygon in Detour's winding. One with too many corners becomes triangles round a new vertex. */
void add_pieces(const cJSON *json, std::vector<point> &vertices, std::vector<outline> &pieces)
{
    outline corners;
    for (const cJSON *corner = json->child; corner; corner = corner->next)
        corners.push_back(size_t(corner->valueint));
    std::reverse(corners.begin(), corners.end());
    if (corners.size() <= CORNERS) {
        pieces.push_back(corners);
        return;
    }
    point middle = {};
    for (size_t i = 0; i < corners.size(); i++) {
        dtVmad(middle.data(), middle.data(), vertices[corners[i]].data(), 1 / float(corners.size()));
        pieces.push_back({corners[i], corners[(i + 1) % corners.size()], vertices.size()});
    }
    vertices.push_back(middle);
}

/* Detour works on a polygon's shadow on the ground, which has to be convex and more than a line. A warped
 * polygon can hold a wall or an overhang between any three of its corners. */
bool has_wall(const outline &corners, const std::vector<point> &vertices)
{
    constexpr float LEAST_UPWARD_SHARE = 0.05F; /* of the normal: a slope of 87 degrees */
    constexpr float LEAST_SINE = 1e-3F;         /* below this, three corners lie in a line */
    point normal = {}, first = {}, second = {};
    for (size_t i = 0; i < corners.size(); i++)
        for (size_t j = i + 1; j < corners.size(); j++)
            for (size_t k = j + 1; k < corners.size(); k++) {
                dtVsub(first.data(), vertices[corners[j]].data(), vertices[corners[i]].data());
                dtVsub(second.data(), vertices[corners[k]].data(), vertices[corners[i]].data());
                dtVcross(normal.data(), first.data(), second.data());
                float size = dtVlen(normal.data());
                bool is_line =
                    corners.size() > 3 && size < LEAST_SINE * dtVlen(first.data()) * dtVlen(second.data());
                if (!is_line && normal[1] < LEAST_UPWARD_SHARE * size)
                    return true;
            }
    return false;
}

/* For each piece its corners, then its neighbour across each edge. */
std::vector<unsigned short> make_table(const std::vector<outline> &pieces)
{
    std::vector<unsigned short> table(2 * CORNERS * pieces.size(), NO_INDEX);
    std::map<std::pair<size_t, size_t>, size_t> edges; /* to its place in the table */
    for (size_t piece = 0; piece < pieces.size(); piece++) {
        const outline &corners = pieces[piece];
        size_t first = 2 * CORNERS * piece;
        for (size_t i = 0; i < corners.size(); i++) {
            table[first + i] = static_cast<unsigned short>(corners[i]);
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
    std::vector<point> vertices;
    std::vector<outline> pieces;
    for (const cJSON *vertex = member(step, "vertices")->child; vertex; vertex = vertex->next)
        vertices.push_back(read_point(vertex));
    for (const cJSON *polygon = member(step, "polygons")->child; polygon; polygon = polygon->next) {
        add_pieces(polygon, vertices, pieces);
        made.first_piece.push_back(dtPolyRef(pieces.size()));
    }
    if (vertices.size() > MOST_VERTICES || pieces.size() > MOST_POLYGONS)
        return "the level is too large for one Detour tile";
    for (const outline &corners : pieces)
        if (has_wall(corners, vertices))
            return "Detour cannot walk on walls or overhangs";
    dtNavMeshCreateParams params = {};
    params.vertCount = int(vertices.size());
    params.polyCount = int(pieces.size());
    std::vector<unsigned short> polygons = make_table(pieces);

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
    for (const point &vertex : vertices)
        place = std::copy(vertex.begin(), vertex.end(), place);
    /* A node for each polygon, and the few that the pool's hash table needs. */
    return dtStatusFailed(made.query.init(&made.mesh, params.polyCount + 4)) ? "Detour is out of memory"
                                                                             : nullptr;
}

/* The piece of the polygon that is nearest to the point. */
dtPolyRef piece_at(const level &on, const cJSON *polygon, const point &spot)
{
    dtPolyRef base = on.mesh.getPolyRefBase(on.tile), best = 0;
    float least = INFINITY;
    for (dtPolyRef i = on.first_piece[polygon->valueint]; i < on.first_piece[polygon->valueint + 1]; i++) {
        point closest = {};
        on.query.closestPointOnPolyBoundary(base | i, spot.data(), closest.data());
        float distance = dtVdistSqr(spot.data(), closest.data());
        if (!best || distance < least) {
            best = base | i;
            least = distance;
        }
    }
    return best;
}

/* The corners of the route, three floats each. If the goal cannot be reached it ends nearest to it. */
std::vector<float> find_route(const level &on, const cJSON *step)
{
    point from = read_point(member(step, "from")), to = read_point(member(step, "to"));
    dtPolyRef start = piece_at(on, member(step, "from_polygon"), from);
    dtPolyRef goal = piece_at(on, member(step, "to_polygon"), to);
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
