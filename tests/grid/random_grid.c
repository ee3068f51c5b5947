#include "tests/grid/random_grid.h"

#include "tests/support/test.h"

static nav_cell any_cell(nav_random *random, nav_rect region)
{
    int32_t x = nav_random_int(random, region.x, region.x + region.width - 1);
    return (nav_cell){x, nav_random_int(random, region.y, region.y + region.height - 1)};
}

static void add_walls(nav_random *random, nav_grid *grid)
{
    static const double densities[] = {0, 0.02, 0.1, 0.2, 0.3, 0.5, 0.8};
    size_t count = (size_t)(NAV_RANDOM_PICK(random, densities) * (double)nav_rect_area(grid->region));
    for (size_t i = 0; i < count; i++)
        nav_grid_set_solid(grid, any_cell(random, grid->region), true);
    for (int i = nav_random_int(random, -2, 4); i > 0; i--) {
        nav_cell corner = any_cell(random, grid->region);
        int32_t length = nav_random_int(random, 1, NAV_MAX(grid->region.width, grid->region.height));
        bool is_across = nav_random_chance(random, 0.5);
        nav_grid_fill_solid(
            grid, (nav_rect){corner.x, corner.y, is_across ? length : 1, is_across ? 1 : length}, true);
    }
}

static void add_weights(nav_random *random, nav_grid *grid)
{
    static const float weights[] = {1.25F, 2, 3, 10, 0, 0.5F};
    size_t kinds = nav_random_chance(random, 0.3) ? NAV_COUNT_OF(weights) : 4;
    for (size_t i = 0; i < nav_rect_area(grid->region) / 3; i++) {
        nav_cell cell = any_cell(random, grid->region);
        nav_grid_set_weight(grid, cell, weights[nav_random_below(random, kinds)]);
    }
}

nav_grid random_grid(nav_random *random, int32_t width, int32_t height)
{
    nav_grid grid = nav_grid_make();
    nav_cell corner = any_cell(random, (nav_rect){-20, -20, 30, 30});
    nav_grid_set_region(&grid, (nav_rect){corner.x, corner.y, width, height});
    nav_grid_update(&grid);
    grid.diagonal_mode = (nav_diagonal_mode)nav_random_below(random, 4);
    grid.compute =
        nav_random_chance(random, 0.5) ? NAV_EUCLIDEAN : (nav_heuristic)nav_random_below(random, 4);
    grid.estimate = (nav_heuristic)nav_random_below(random, 4);
    grid.jumping = nav_random_chance(random, 0.2);
    add_walls(random, &grid);
    if (nav_random_chance(random, 0.3))
        add_weights(random, &grid);
    return grid;
}

nav_cell random_grid_cell(nav_random *random, const nav_grid *grid)
{
    nav_cell cell = any_cell(random, grid->region);
    for (int tries = 0; tries < 2 && !nav_grid_is_open(grid, cell); tries++)
        cell = any_cell(random, grid->region);
    return cell;
}

size_t random_grid_count(size_t quick)
{
    return test_is_long() ? 10000 : quick;
}
