#!/usr/bin/env bash
# A transcript of up to 100,000 queries: judged and reported, diffed, and verified. NEW comes from a planted fault,
# so that the reports have tens of thousands of findings to cope with.
# shellcheck source=tools/benchmarks/common.sh
. "$SOURCE/tools/benchmarks/common.sh"

# grid_case QUERIES: one case, on 128 x 128 cells of which a fifth are solid.
grid_case() {
    awk -v queries="$1" 'function draw(n) { seed = seed * 16807 % 2147483647; return seed % n }
    BEGIN {
        seed = 1
        printf "{\"format\": 1, \"id\": \"level\", \"steps\": [\n"
        printf "{\"op\": \"grid.set\", \"region\": [0, 0, 128, 128], \"diagonal_mode\": \"only_if_no_obstacles\"},\n"
        printf "{\"op\": \"grid.update\"}, {\"op\": \"grid.paint\", \"rows\": ["
        for (y = 0; y < 128; y++) {
            row = ""
            for (x = 0; x < 128; x++) row = row (draw(5) ? "." : "#")
            printf "%s\"%s\"", y ? "," : "", row
        }
        printf "]}"
        for (i = 0; i < queries; i++) {
            x = draw(128); y = draw(128); to_x = draw(128); to_y = draw(128)
            printf ",\n{\"op\": \"grid.id_path\", \"from\": [%d, %d], \"to\": [%d, %d]}", x, y, to_x, to_y
        }
        print "]}"
    }'
}

megabytes_of() {
    awk -v bytes="$(wc -c <"$1")" 'BEGIN { printf "%.1f", bytes / 1e6 }'
}

declare -A first_seconds
# row QUERIES STAGE FILE COMMAND...
row() {
    local queries=$1 stage=$2 file=$3
    shift 3
    measure "$@"
    : "${first_seconds[$stage]:=$seconds}"
    echo "| $queries | $stage | $seconds | $(ratio "$seconds" "${first_seconds[$stage]}") | $megabytes |" \
        "$(basename "$file") $(megabytes_of "$file") |"
}

echo "| Queries | Stage | Seconds | Against the first size | Peak MB | File, MB |"
echo "|--:|---|--:|--:|--:|---|"
for queries in ${QUERIES:-25000 50000 100000}; do
    grid_case "$queries" >level.json
    measure navoracle run level.json --out old
    measure navoracle run level.json --impl fault:grid/corner-cut --out new
    row "$queries" "judge and report, none wrong" judged/report.html navoracle judge old --out judged
    row "$queries" "judge and report, most wrong" judged/report.html navoracle judge new --out judged
    row "$queries" diff diffed/diff.html navoracle diff old new --out diffed
    row "$queries" verify new/transcript.jsonl navoracle verify new
done
echo
echo "Regressions in the last diff: $(jq .summary.regressions diffed/diff.json)."
