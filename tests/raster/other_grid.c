#include "tests/raster/other_engine.h"

static nav_vec centre_of(const other_grid *grid, int index)
{
    int column = index % grid->width, row = index / grid->width;
    nav_vec cell = {column + 0.5, row + 0.5, 0};
    return nav_vec_add(grid->settings.position, nav_vec_scale(cell, grid->settings.cell_size));
}

static bool is_covered(const other_grid *grid, const nav_raster_scene *scene, nav_vec point)
{
    double radius = grid->settings.agent_radius;
    nav_vec in = nav_vec_sub(point, grid->settings.position), out = nav_vec_sub(grid->settings.size, in);
    if (grid->reading.grows_border && fmin(fmin(in.x, in.y), fmin(out.x, out.y)) < radius)
        return true;
    for (size_t i = 0; i < scene->bodies.count; i++)
        if (nav_raster_body_is_static(&scene->bodies.items[i]) &&
            nav_raster_body_distance(&scene->bodies.items[i], point) < radius)
            return true;
    return false;
}

void other_grid_build(other_grid *grid, const nav_raster_scene *scene)
{
    static const nav_vec samples[] = {{0, 0, 0}, {-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}};
    double (*whole)(double) = grid->reading.drops_part_cells ? floor : ceil;
    grid->settings = scene->regions.items[0].settings;
    double cell = grid->settings.cell_size;
    grid->width = (int)whole(grid->settings.size.x / cell);
    grid->height = (int)whole(grid->settings.size.y / cell);
    free(grid->blocked);
    grid->blocked = nav_alloc((size_t)grid->width * (size_t)grid->height, sizeof(bool));
    for (int i = 0; i < grid->width * grid->height; i++)
        for (size_t s = 0; s < (grid->reading.tests_corners ? NAV_COUNT_OF(samples) : 1); s++)
            grid->blocked[i] |= is_covered(
                grid, scene, nav_vec_add(centre_of(grid, i), nav_vec_scale(samples[s], 0.49 * cell)));
}

int other_grid_index(const other_grid *grid, nav_vec point)
{
    double x = floor((point.x - grid->settings.position.x) / grid->settings.cell_size);
    double y = floor((point.y - grid->settings.position.y) / grid->settings.cell_size);
    return x < 0 || y < 0 || x >= grid->width || y >= grid->height ? -1 : (int)y * grid->width + (int)x;
}

/* How many of the two cells beside a move are blocked. */
static int blocked_beside(const other_grid *grid, int from, int to)
{
    int across = to % grid->width - from % grid->width;
    return grid->blocked[from + across] + grid->blocked[to - across];
}

/* By samples, a quarter of a cell apart. */
bool other_grid_is_clear(const other_grid *grid, nav_vec from, nav_vec to)
{
    int count = 1 + (int)(4 * nav_vec_distance(from, to) / grid->settings.cell_size);
    int last = other_grid_index(grid, from);
    for (int i = 0; i <= count; i++) {
        int index = other_grid_index(grid, nav_vec_lerp(from, to, (double)i / count));
        if (index < 0 || grid->blocked[index] || blocked_beside(grid, last, index) == 2)
            return false;
        last = index;
    }
    return true;
}

static int usable_cell(const other_grid *grid, nav_vec point)
{
    int index = other_grid_index(grid, point), best = -1;
    if (index >= 0 && !grid->blocked[index])
        return index;
    for (int i = 0; grid->reading.snaps_ends && i < grid->width * grid->height; i++)
        if (!grid->blocked[i] && (best < 0 || nav_vec_distance(point, centre_of(grid, i)) <
                                                  nav_vec_distance(point, centre_of(grid, best))))
            best = i;
    return best;
}

static double move_price(const other_grid *grid, int from, int dx, int dy)
{
    int x = from % grid->width + dx, y = from / grid->width + dy, to = y * grid->width + x;
    if (x < 0 || y < 0 || x >= grid->width || y >= grid->height || grid->blocked[to])
        return INFINITY;
    if (dx == 0 || dy == 0)
        return 1;
    bool is_allowed =
        grid->settings.diagonals && blocked_beside(grid, from, to) <= grid->reading.cuts_one_corner;
    return is_allowed ? grid->reading.diagonal_price : INFINITY;
}

/* Relaxes every move until nothing changes. Appends the centres from `start` to `goal`, if they are joined.
 */
static void search(const other_grid *grid, int start, int goal, nav_points *centres)
{
    int count = grid->width * grid->height;
    double *cost = nav_alloc((size_t)count, sizeof *cost);
    int *next = nav_alloc((size_t)count, sizeof *next);
    for (int i = 0; i < count; i++)
        cost[i] = i == goal ? 0 : INFINITY;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < count; i++) {
            for (int move = 0; move < 9 && isfinite(cost[i]); move++) {
                int dx = move % 3 - 1, dy = move / 3 - 1, to = i + dy * grid->width + dx;
                double total = cost[i] + move_price(grid, i, dx, dy);
                if (isfinite(total) && total < cost[to] - 1e-9) {
                    cost[to] = total;
                    next[to] = i;
                    has_changed = true;
                }
            }
        }
    }
    for (int at = start; isfinite(cost[start]); at = next[at]) {
        NAV_PUSH(*centres, centre_of(grid, at));
        if (at == goal)
            break;
    }
    free(cost);
    free(next);
}

void other_grid_plan(const other_grid *grid, nav_vec from, nav_vec to, nav_points *path)
{
    int start = usable_cell(grid, from), goal = usable_cell(grid, to);
    nav_points points = {0};
    path->count = 0;
    if (start >= 0 && goal >= 0)
        search(grid, start, goal, &points);
    if (points.count > 0 && !grid->reading.omits_start)
        NAV_PUSH(*path, from);
    /* From each point it goes to the furthest one in sight. */
    for (size_t at = 0; at < points.count;) {
        NAV_PUSH(*path, points.items[at]);
        size_t far = NAV_MAX(points.count - 1, at + 1);
        while (far > at + 1 && !other_grid_is_clear(grid, points.items[at], points.items[far]))
            far--;
        at = far;
    }
    if (points.count > 0 && !grid->reading.ends_on_centre && goal == other_grid_index(grid, to) &&
        nav_vec_distance(to, NAV_LAST(*path)) > 0)
        NAV_PUSH(*path, to);
    NAV_ARRAY_FREE(points);
}
