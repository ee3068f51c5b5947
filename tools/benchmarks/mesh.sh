#!/usr/bin/env bash
# The reference's exact mesh search against Godot's, on the same queries: two generated meshes of about 20,000
# polygons, and the meshes in $NAVORACLE_DATA/mesh. Then the time and memory for large ones.
# shellcheck source=tools/benchmarks/common.sh
. "$SOURCE/tools/benchmarks/common.sh"

mkdir cases project
for kind in tiles triangles; do
    bench-mesh make $kind 20000 400 >"cases/$kind.json"
done
if [ -n "${NAVORACLE_DATA:-}" ]; then
    for mesh in "$NAVORACLE_DATA"/mesh/*.mesh; do
        navoracle import "$mesh" --scen "$mesh.scen" -o "cases/$(basename "$mesh" .mesh).json" >/dev/null
    done
fi
touch project/project.godot
cp "$SOURCE/tools/benchmarks/mesh.gd" project/bench.gd

echo "Microseconds per query, with any table building counted. Godot's is its search alone; through serve,"
echo "reading and publishing the mesh count too."
echo
echo '| Mesh | Polygons | Godot | Search | Ratio | Through serve | Ratio | Judging | Judging / search | Peak MB |'
echo '|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|'
for case in cases/*.json; do
    engine=$("$GODOT" --headless --no-header --path project -s bench.gd -- "$scratch/$case" | tail -n 1)
    times=$(bench-mesh search "$case")
    read -r polygons _ search judging <<<"$times"
    serve=$(bench-grid adapter "$case" navoracle serve)
    measure navoracle run "$case" --out out
    echo "| $(basename "$case" .json) | $polygons | $engine | $search | $(ratio "$engine" "$search") | $serve |" \
        "$(ratio "$engine" "$serve") | $judging | $(ratio "$judging" "$search") | $megabytes |"
done

echo
for polygons in 100000 1000000; do
    bench-mesh make tiles $polygons 1 >large.json
    measure navoracle run large.json --out out
    echo "A case with about $polygons polygons and one query is read, published, answered, judged and reported" \
        "in $seconds s and $megabytes MB."
done
