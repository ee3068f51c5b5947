#include "oracle/grid/walk.h"

/* Jumps that add up to this many times the grid's area go round in circles. Such a path is a finding whatever
 * else it does, so the cells inside its further jumps go unchecked. */
#define MOST_LAPS 2

static bool walk_moves(const nav_grid *grid, nav_cell heading, int64_t count, nav_walk *walk)
{
    nav_cell cell = walk->from;
    for (int64_t i = 0; i < count; i++) {
        nav_cell next = {cell.x + heading.x, cell.y + heading.y};
        walk->move = nav_grid_check_move(grid, cell, heading);
        if (walk->move != NAV_MOVE_LEGAL) {
            walk->fault = NAV_WALK_FORBIDDEN;
            walk->from = cell;
            walk->to = next;
            return false;
        }
        walk->cost += nav_grid_move_cost(grid, cell, heading);
        cell = next;
    }
    return true;
}

static bool walk_leg(const nav_grid *grid, nav_walk *walk)
{
    int64_t dx = llabs((int64_t)walk->to.x - walk->from.x), dy = llabs((int64_t)walk->to.y - walk->from.y);
    int64_t count = NAV_MAX(dx, dy);
    if (count == 0)
        walk->fault = NAV_WALK_STANDS;
    else if (count > 1 && !grid->jumping)
        walk->fault = NAV_WALK_SKIPS;
    else if (dx != 0 && dy != 0 && dx != dy)
        walk->fault = NAV_WALK_CROOKED;
    if (walk->fault != NAV_WALK_LEGAL)
        return false;
    bool circles = count > 1 && walk->moves > MOST_LAPS * nav_rect_area(grid->region);
    walk->moves += (size_t)count;
    if (circles && nav_grid_is_open(grid, walk->to)) {
        walk->cost += nav_cell_distance(grid->compute, walk->from, walk->to);
        return true;
    }
    return walk_moves(grid, nav_cell_heading(walk->from, walk->to), count, walk);
}

nav_walk nav_grid_walk(const nav_grid *grid, const nav_cells *path)
{
    nav_walk walk = {0};
    for (walk.index = 1; walk.index < path->count; walk.index++) {
        walk.from = path->items[walk.index - 1];
        walk.to = path->items[walk.index];
        if (!walk_leg(grid, &walk))
            break;
    }
    return walk;
}

static const char *fault_words(const nav_walk *walk, const nav_grid *grid)
{
    if (walk->fault == NAV_WALK_STANDS)
        return "goes nowhere";
    if (walk->fault == NAV_WALK_SKIPS)
        return "skips cells, though jumping is off";
    if (walk->fault == NAV_WALK_CROOKED)
        return "is neither straight nor diagonal";
    if (walk->move == NAV_MOVE_OUTSIDE)
        return "leaves the region";
    if (walk->move == NAV_MOVE_SOLID)
        return "enters a solid cell";
    if (walk->move == NAV_MOVE_NO_DIAGONALS)
        return "is diagonal, though the diagonal mode is \"never\"";
    return grid->diagonal_mode == NAV_DIAGONAL_ONE_WALKABLE
               ? "squeezes between two solid cells, which \"at_least_one_walkable\" forbids"
               : "cuts the corner of a solid cell, which \"only_if_no_obstacles\" forbids";
}

void nav_walk_describe(const nav_walk *walk, const nav_grid *grid, nav_text *text)
{
    nav_text_printf(text, "the move from %s to %s %s", nav_cell_label(walk->from).text,
                    nav_cell_label(walk->to).text, fault_words(walk, grid));
}
