# shellcheck shell=bash
# Time and memory of a whole run on the reference, at a usual size and at ten times that, along each axis.
# shellcheck source=tools/benchmarks/common.sh
. "$SOURCE/tools/benchmarks/common.sh"

# shellcheck disable=SC2016 # jq expands these, not the shell
shared='def side: $n | sqrt | round;
def square($x; $y): [[$x, $y], [$x + 1, $y], [$x + 1, $y + 1], [$x, $y + 1]] | map(map(. * 10));
def is_wall($x; $y): $x % 4 == 2 and $y % 4 != ($x / 4 | floor) % 4 and $y % 8 != 0;
def grid($side): {op: "grid.set", region: [0, 0, $side, $side]}, {op: "grid.update"},
    {op: "grid.paint", rows: [range($side) as $y | [range($side) as $x | if is_wall($x; $y) then "#" else "." end] | join("")]};
def routes($op; $far): range(20) | {op: $op, from: [0, .], to: [$far, $far - .]};
def as_case($id): {format: 1, id: $id, steps: .};'

# shellcheck disable=SC2016
declare -A steps=(
    [cells]='grid(side), routes("grid.id_path"; (side / 4 | floor) * 4 - 1)'
    [polygons]='side as $s | {op: "region.set", region: "r", vertices: [range($s + 1) as $y | range($s + 1) | [. * 10, $y * 10]],
        polygons: [range($s) as $y | range($s) | select(. % 5 != 2 or $y % 5 != 2) | ($y * ($s + 1) + .) | [., . + 1, . + $s + 2, . + $s + 1]]},
        {op: "frame"}, routes("map.path"; 200)'
    [regions]='(range(side) as $y | range(side) | {op: "region.set", region: "\(.),\($y)", vertices: square(.; $y), polygons: [[0, 1, 2, 3]]}),
        {op: "frame"}, routes("map.path"; 200)'
    [steps]='grid(32), (range($n) | {op: "grid.id_path", from: [0, . % 32], to: [31, . * 7 % 32]})'
)

generate() {
    rm -rf input && mkdir input
    if [ "$1" = cases ]; then
        jq -nc --argjson n "$2" "$shared"' [grid(16), routes("grid.id_path"; 19) | select(.from[1] < 4)] as $steps |
            range($n) as $i | $steps | as_case("c\($i)")' | split -l 1 -a 5 --additional-suffix=.json - input/
    else
        jq -nc --argjson n "$2" "$shared [${steps[$1]}] | as_case(\"big\")" >input/big.json
    fi
}

echo "| Axis | Size | Seconds | MB | Ten times: seconds | MB | Time grows by | Memory grows by |"
echo "|---|---|---|---|---|---|---|---|"
for row in cells:1000000 polygons:100000 regions:10000 steps:50000 cases:5000; do
    axis=${row%:*} size=${row#*:}
    generate "$axis" "$size"
    measure navoracle run input
    small_seconds=$seconds small_megabytes=$megabytes
    generate "$axis" $((size * 10))
    measure navoracle run input
    echo "| $axis | $size | $small_seconds | $small_megabytes | $seconds | $megabytes |" \
        "$(ratio "$seconds" "$small_seconds") | $(ratio "$megabytes" "$small_megabytes") |"
done
