# shellcheck shell=bash
# A 200 x 200 navigation tile map: captured, audited and judged on 1,000 routes. Then the example game, ten
# times over, with the same engine as old and new.
# shellcheck source=tools/benchmarks/common.sh
. "$SOURCE/tools/benchmarks/common.sh"
navoracle=$BUILD/navoracle

# own COMMAND...: like measure, but $megabytes is the peak of navoracle's process, without the engine's.
own() {
    local start=$EPOCHREALTIME code=0 peak=0 now
    "$@" >output 2>&1 &
    local id=$!
    while now=$(awk '/^VmHWM/ { print $2 }' "/proc/$id/status" 2>/dev/null) && [[ -n $now ]]; do
        peak=$now
        sleep 0.05
    done
    wait "$id" || code=$?
    if ((code > 1)); then
        cat output >&2
        return "$code"
    fi
    seconds=$(awk -v a="$start" -v b="$EPOCHREALTIME" 'BEGIN { printf "%.1f", b - a }')
    megabytes=$((peak / 1024))
}

total=0
most=0
stage() {
    local name=$1
    shift
    own "$navoracle" "$@"
    printf '%-44s %6s s %5s MB\n' "$name" "$seconds" "$megabytes"
    total=$(awk -v a="$total" -v b="$seconds" 'BEGIN { printf "%.1f", a + b }')
    most=$((megabytes > most ? megabytes : most))
}

cp -r "$SOURCE/adapters/godot/example" game
sed -i.old 's/Vector2i(110, 80)/Vector2i(200, 200)/' game/scripts/plains.gd
rm game/scripts/plains.gd.old game/navoracle.json
stage "capture, with 1,000 routes" capture game levels/plains.tscn -o plains.json --samples 1000
cat output
stage "audit" audit plains.json
stage "run on Godot, and judge" run plains.json --impl godot
grep -E '^(PASS|FAIL)' output
printf '%-44s %6s s %5s MB   (target: under 60 s and 500 MB)\n' "in all" "$total" "$most"

unchanged=0
for _ in {1..10}; do
    if "$navoracle" upgrade "$SOURCE/adapters/godot/example" --old "$GODOT" --new "$GODOT" --jobs 2 >output &&
        grep -qE '\([0-9]+ routes unchanged\)' output; then
        unchanged=$((unchanged + 1))
    fi
done
echo "the same engine as old and new: no change in $unchanged runs of 10"
