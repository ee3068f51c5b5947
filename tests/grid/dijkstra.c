#include "tests/grid/dijkstra.h"

/* As the class reference writes them. */
static double measure(nav_heuristic heuristic, nav_cell a, nav_cell b)
{
    double dx = fabs((double)b.x - a.x), dy = fabs((double)b.y - a.y), f = sqrt(2) - 1;
    switch (heuristic) {
    case NAV_EUCLIDEAN:
        return sqrt(dx * dx + dy * dy);
    case NAV_MANHATTAN:
        return dx + dy;
    case NAV_OCTILE:
        return dx < dy ? f * dx + dy : f * dy + dx;
    default:
        return fmax(dx, dy);
    }
}

/* INFINITY if the move is not legal. */
static double move_cost(const nav_grid *grid, nav_cell from, nav_cell to)
{
    if (measure(NAV_CHEBYSHEV, from, to) != 1 || !nav_grid_is_open(grid, to))
        return INFINITY;
    if (from.x != to.x && from.y != to.y) {
        bool one = nav_grid_is_open(grid, (nav_cell){to.x, from.y}),
             other = nav_grid_is_open(grid, (nav_cell){from.x, to.y});
        if (grid->diagonal_mode == NAV_DIAGONAL_NEVER ||
            (grid->diagonal_mode == NAV_DIAGONAL_ONE_WALKABLE && !one && !other) ||
            (grid->diagonal_mode == NAV_DIAGONAL_NO_OBSTACLES && (!one || !other)))
            return INFINITY;
    }
    return measure(grid->compute, from, to) * (grid->jumping ? 1 : nav_grid_weight(grid, to));
}

static size_t index_of(nav_rect region, nav_cell cell)
{
    return (size_t)(cell.y - region.y) * (size_t)region.width + (size_t)(cell.x - region.x);
}

static nav_cell cell_at(nav_rect region, size_t index)
{
    return (nav_cell){region.x + (int32_t)(index % (size_t)region.width),
                      region.y + (int32_t)(index / (size_t)region.width)};
}

static size_t take_cheapest(nav_indices *waiting, const double *costs)
{
    size_t best = 0;
    for (size_t i = 1; i < waiting->count; i++)
        if (costs[waiting->items[i]] < costs[waiting->items[best]])
            best = i;
    size_t index = waiting->items[best];
    waiting->items[best] = waiting->items[--waiting->count];
    return index;
}

double *dijkstra_costs(const nav_grid *grid, nav_cell start)
{
    nav_rect region = grid->region;
    double *costs = nav_alloc(nav_rect_area(region), sizeof *costs);
    for (size_t i = 0; i < nav_rect_area(region); i++)
        costs[i] = INFINITY;
    nav_indices waiting = {0};
    NAV_PUSH(waiting, index_of(region, start));
    costs[index_of(region, start)] = 0;
    while (waiting.count > 0) {
        size_t index = take_cheapest(&waiting, costs);
        nav_cell cell = cell_at(region, index);
        for (int i = 0; i < 9; i++) {
            nav_cell next = {cell.x + i % 3 - 1, cell.y + i / 3 - 1};
            double cost = costs[index] + move_cost(grid, cell, next);
            if (isinf(cost) || cost >= costs[index_of(region, next)])
                continue;
            if (isinf(costs[index_of(region, next)]))
                NAV_PUSH(waiting, index_of(region, next));
            costs[index_of(region, next)] = cost;
        }
    }
    NAV_ARRAY_FREE(waiting);
    return costs;
}

dijkstra_result dijkstra_solve(const nav_grid *grid, nav_grid_query query)
{
    dijkstra_result none = {NAV_GRID_NO_PATH, 0, 0}, best = {NAV_GRID_PARTIAL, INFINITY, INFINITY};
    if (!nav_grid_is_open(grid, query.from) && !query.leaves_solid_start)
        return none;
    double *costs = dijkstra_costs(grid, query.from);
    for (size_t i = 0; i < nav_rect_area(grid->region); i++) {
        double distance = measure(grid->estimate, cell_at(grid->region, i), query.to);
        bool is_tie = fabs(distance - best.distance) < 1e-9;
        if (!isinf(costs[i]) && (is_tie ? costs[i] < best.cost : distance < best.distance))
            best = (dijkstra_result){distance == 0 ? NAV_GRID_ARRIVES : NAV_GRID_PARTIAL, costs[i], distance};
    }
    free(costs);
    bool may_stop_short = query.partial && (nav_grid_is_open(grid, query.to) || !query.shuns_solid_goal);
    return best.outcome == NAV_GRID_ARRIVES || may_stop_short ? best : none;
}

double dijkstra_path_cost(const nav_grid *grid, const nav_cells *path)
{
    double cost = 0;
    for (size_t i = 1; i < path->count; i++)
        cost += move_cost(grid, path->items[i - 1], path->items[i]);
    return isinf(cost) ? NAN : cost;
}

static bool same_cost(double a, double b)
{
    return fabs(a - b) <= 1e-8 * fmax(a, b);
}

static const char *compare(const nav_grid *grid, nav_grid_query query, const nav_grid_path *path)
{
    dijkstra_result right = dijkstra_solve(grid, query);
    if (path->outcome != right.outcome || (path->cells.count == 0) != (right.outcome == NAV_GRID_NO_PATH))
        return "the outcomes differ";
    if (path->cells.count == 0)
        return NULL;
    if (!nav_cell_equal(path->cells.items[0], query.from))
        return "the path has the wrong start";
    if (fabs(measure(grid->estimate, NAV_LAST(path->cells), query.to) - right.distance) > 1e-9)
        return "the path has the wrong end";
    if (!same_cost(dijkstra_path_cost(grid, &path->cells), path->cost))
        return "the path is not legal, or does not cost what it says";
    return same_cost(path->cost, right.cost) ? NULL : "the costs differ";
}

const char *dijkstra_check_search(nav_grid_search *search, const nav_grid *grid, nav_grid_query query)
{
    nav_grid_path path = {0};
    nav_grid_find_path(search, grid, query, &path);
    const char *difference = compare(grid, query, &path);
    NAV_ARRAY_FREE(path.cells);
    return difference;
}
