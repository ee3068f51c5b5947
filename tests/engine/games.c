#include "tests/engine/games.h"

#include "tests/support/test.h"

void copy_example(void)
{
    assert_exit(test_shell("cp -r \"$SOURCE/adapters/godot/example\" game"), 0);
    if (!test_is_long())
        assert_exit(test_shell("rm game/levels/plains.tscn && sed -i /plains/d game/navoracle.json"), 0);
}

void add_scene(const char *name, const char *script)
{
    assert_exit(test_shell("mkdir -p game"), 0);
    test_write("game/project.godot", "config_version=5\n");
    test_write(test_format("game/%s.gd", name),
               test_format("extends NavigationRegion2D\n%s", script ? script : ""));
    test_write(test_format("game/%s.tscn", name),
               test_json(test_format("[gd_scene format=3]\n"
                                     "[ext_resource type='Script' path='res://%s.gd' id='1']\n"
                                     "[sub_resource type='NavigationPolygon' id='floor']\n"
                                     "vertices = PackedVector2Array(0, 0, 100, 0, 100, 100, 0, 100)\n"
                                     "polygons = Array[PackedInt32Array]([PackedInt32Array(0, 1, 2, 3)])\n"
                                     "[node name='Floor' type='NavigationRegion2D']\n"
                                     "navigation_polygon = SubResource('floor')\n"
                                     "script = ExtResource('1')\n",
                                     name)));
}
