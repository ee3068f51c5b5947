#include "tests/project/levels.h"

#include <string.h>

#include "tests/support/test.h"

const char *room(const char *name, double left, double top, double right, double bottom, const char *more)
{
    return test_format("{'op':'region.set','region':'%s','vertices':[[%g,%g],[%g,%g],[%g,%g],[%g,%g]],'"
                       "polygons':[[0,1,2,3]]%s},",
                       name, left, top, right, top, right, bottom, left, bottom, more);
}

const char *corridor_of(int squares)
{
    nav_text text = {0};
    nav_text_add(&text, "{'op':'region.set','region':'Corridor','vertices':[[0,0],[0,10]");
    for (int i = 1; i <= squares; i++)
        nav_text_printf(&text, ",[%d,0],[%d,10]", 10 * i, 10 * i);
    nav_text_add(&text, "],'polygons':[");
    for (int i = 0; i < squares; i++)
        nav_text_printf(&text, "%s[%d,%d,%d,%d]", i ? "," : "", 2 * i, 2 * i + 2, 2 * i + 3, 2 * i + 1);
    nav_text_add(&text, "]},");
    return test_keep(nav_text_take(&text));
}

const char *board(const char *rows, int width, int height)
{
    return test_format("{'op':'grid.set','label':'Board','region':[0,0,%d,%d],'diagonal_mode':'never'},"
                       "{'op':'grid.update'},{'op':'grid.paint','rows':[%s]},",
                       width, height, rows);
}

void write_level(const char *path, const char *steps)
{
    test_write(path, test_json(test_format("{'format':1,'id':'level','steps':[%s{'op':'frame'}]}", steps)));
}

const char *troubles_in(const char *path)
{
    nav_text text = {0};
    nav_text_add(&text, "");
    NAV_JSON_EACH (scene, nav_json_get(test_read_json(path), "scenes")) {
        NAV_JSON_EACH (trouble, nav_json_get(scene, "troubles")) {
            bool is_note = strcmp(nav_json_string(trouble, "severity", ""), "note") == 0;
            nav_text_printf(&text, "%s %s%s", nav_json_string(scene, "scene", ""), is_note ? "note " : "",
                            nav_json_string(trouble, "kind", ""));
            NAV_JSON_EACH (node, nav_json_get(trouble, "nodes"))
                nav_text_printf(&text, " %s", node->valuestring);
            nav_text_add_char(&text, '\n');
        }
    }
    return test_keep(nav_text_take(&text));
}
