#!/usr/bin/env bash
# The reference's grid search against Godot's, on the same 400 queries a map: the Moving AI maps in
# $NAVORACLE_DATA/grid, or generated ones.
# shellcheck source=tools/benchmarks/common.sh
. "$SOURCE/tools/benchmarks/common.sh"

queries=400
mkdir cases
if [ -n "${NAVORACLE_DATA:-}" ]; then
    for map in "$NAVORACLE_DATA"/grid/*.map; do
        navoracle import "$map" --scen "$map.scen" --sample $queries -o "cases/$(basename "$map" .map).json" >/dev/null
    done
else
    for kind in blocks maze random rooms; do
        bench-grid make $kind 512 $queries >"cases/$kind.json"
    done
fi

# The engine writes into its project, so it gets a copy.
cp -r "$SOURCE/adapters/godot" project
cp "$SOURCE/tools/benchmarks/grid.gd" project/bench.gd
godot_search() {
    "$GODOT" --headless --no-header --path project -s bench.gd -- "$scratch/$1" "${@:2}" | tail -n 1
}

echo "Microseconds per query, with any table building counted. Godot's is its search alone."
echo
echo '| Map | Godot | Search | Ratio | Through serve | Ratio | Judging | Judging / search | Judging from text | That / serve | Peak MB |'
echo '|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|--:|'
for case in cases/*.json; do
    engine=$(godot_search "$case")
    times=$(bench-grid search "$case")
    read -r search judging reading <<<"$times"
    serve=$(bench-grid adapter "$case" navoracle serve)
    measure navoracle run "$case" --out out
    echo "| $(basename "$case" .json) | $engine | $search | $(ratio "$engine" "$search") | $serve |" \
        "$(ratio "$engine" "$serve") | $judging | $(ratio "$judging" "$search") | $reading |" \
        "$(ratio "$reading" "$serve") | $megabytes |"
    echo "$engine $search $serve" >>figures
done
awk '{ search += log($1 / $2); serve += log($1 / $3) }
     END { printf "| Geometric mean | | | %.1f | | %.1f | | | | | |\n", exp(search / NR), exp(serve / NR) }' figures

echo
for side in 1296 4096; do
    bench-grid make blocks $side 40 >large.json
    measure navoracle run large.json --out out
    echo "A grid of $side x $side with 40 queries is answered, judged and reported in $seconds s and $megabytes MB."
done

cat >short.json <<EOF
{"steps": [{"op": "grid.set", "region": [0, 0, 300, 300]}, {"op": "grid.update"}
$(for _ in $(seq 100); do echo ', {"op": "grid.id_path", "from": [150, 150], "to": [160, 153]}'; done)
], "format": 1, "id": "short"}
EOF
echo "A short query on an empty 300 x 300 grid takes Godot $(godot_search short.json) microseconds, and" \
    "$(godot_search short.json jumping) with jumping. It takes the reference $(bench-grid search short.json | cut -d' ' -f1)."
