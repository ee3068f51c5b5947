# shellcheck shell=bash
# Cases a second and peak memory of a campaign on one job, at some number of cases and at ten times that. Each case is
# generated, run and judged; starting the engine and shrinking what is found count too.
# shellcheck source=tools/benchmarks/common.sh
. "$SOURCE/tools/benchmarks/common.sh"

echo "| Implementation | Cases | Seconds | Cases a second | MB | Kinds that fail |"
echo "|---|---|---|---|---|---|"
for row in reference:20000 reference:200000 godot:3000 godot:30000; do
    impl=${row%:*} count=${row#*:}
    measure navoracle fuzz --impl "$impl" --seed 1 --count "$count"
    echo "| $impl | $count | $seconds | $(ratio "$count" "$seconds") | $megabytes |" \
        "$(jq .summary.fail navoracle-out/results.json) |"
done
