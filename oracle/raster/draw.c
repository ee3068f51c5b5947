#include "oracle/raster/draw.h"

enum { SMALL_REGION_CELLS = 128 * 128, MARGIN_CELLS = 24 };

static void add_box(nav_picture *picture, nav_ink ink, nav_vec min, nav_vec max)
{
    const nav_vec corners[] = {min, {max.x, min.y, 0}, max, {min.x, max.y, 0}};
    nav_picture_add(picture, NAV_MARK_AREA, ink, corners, NAV_COUNT_OF(corners), NULL);
}

static void add_cells(nav_picture *picture, const nav_raster_region *region, nav_ink ink, nav_cell first,
                      nav_cell last)
{
    add_box(picture, ink, nav_raster_cell_box(region, first).min, nav_raster_cell_box(region, last).max);
}

void nav_raster_draw(const nav_raster_region *region, nav_picture *picture)
{
    nav_rect shown = region->cells;
    if (nav_rect_area(shown) > SMALL_REGION_CELLS && !nav_box_is_empty(picture->focus))
        shown = nav_raster_cells_near(
            region, nav_box_grow(picture->focus, MARGIN_CELLS * region->settings.cell_size));
    if (nav_rect_area(shown) == 0)
        return;
    int32_t right = shown.x + shown.width, bottom = shown.y + shown.height;
    add_cells(picture, region, NAV_INK_GROUND, (nav_cell){shown.x, shown.y},
              (nav_cell){right - 1, bottom - 1});
    for (int32_t y = shown.y; y < bottom; y++) {
        for (int32_t x = shown.x, end = x; x < right; x = end) {
            nav_raster_state state = nav_raster_cell_state(region, (nav_cell){x, y});
            while (end < right && nav_raster_cell_state(region, (nav_cell){end, y}) == state)
                end++;
            if (state == NAV_RASTER_BLOCKED)
                add_cells(picture, region, NAV_INK_WALL, (nav_cell){x, y}, (nav_cell){end - 1, y});
        }
    }
}
