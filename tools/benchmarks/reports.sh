#!/usr/bin/env bash
# A transcript of up to 100,000 queries: judged and reported, diffed, and verified. On the grid, NEW comes from a
# planted fault, so that the reports have tens of thousands of findings to cope with; on the mesh, from Godot.
# shellcheck source=tools/benchmarks/common.sh
. "$SOURCE/tools/benchmarks/common.sh"

draw='function draw(n) { seed = (seed ? seed : 1) * 16807 % 2147483647; return seed % n }'

# grid_case QUERIES: one case, on 128 x 128 cells of which a fifth are solid.
grid_case() {
    awk -v queries="$1" "$draw"' BEGIN {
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

# mesh_case QUERIES: one case, on 32 x 32 squares of which a fifth are missing.
mesh_case() {
    awk -v queries="$1" "$draw"' BEGIN {
        printf "{\"format\": 1, \"id\": \"level\", \"steps\": [\n{\"op\": \"region.set\", \"region\": \"floor\", \"vertices\": ["
        for (i = 0; i < 33 * 33; i++) printf "%s[%d, %d]", i ? "," : "", i % 33 * 10, int(i / 33) * 10
        printf "], \"polygons\": ["
        for (i = 0; i < 32 * 33; i++) if (i % 33 < 32 && draw(5)) printf "%s[%d, %d, %d, %d]", n++ ? "," : "", i, i + 1, i + 34, i + 33
        printf "]}, {\"op\": \"frame\"}"
        for (i = 0; i < queries; i++) {
            x = draw(320); y = draw(320); to_x = draw(320); to_y = draw(320)
            printf ",\n{\"op\": \"map.path\", \"from\": [%d.3, %d.6], \"to\": [%d.7, %d.2]}", x, y, to_x, to_y
        }
        print "]}"
    }'
}

megabytes_of() {
    awk -v bytes="$(wc -c <"$1")" 'BEGIN { printf "%.1f", bytes / 1e6 }'
}

totals=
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
for level in ${LEVELS:-grid mesh}; do
    for queries in ${QUERIES:-25000 50000 100000}; do
        "${level}_case" "$queries" >level.json
        measure navoracle run level.json --out old
        measure navoracle run level.json --impl "$([ "$level" = grid ] && echo fault:grid/corner-cut || echo godot)" --out new
        row "$queries" "$level: judge and report" judged/report.html navoracle judge new --out judged
        row "$queries" "$level: diff" diffed/diff.html navoracle diff old new --out diffed
        row "$queries" "$level: verify" new/transcript.jsonl navoracle verify new
    done
    totals+="$level: $(jq '[.cases[].findings[]] | length' new/results.json) findings and "
    totals+="$(jq .summary.regressions diffed/diff.json) regressions at $queries queries. "
done
printf '\n%s\n' "$totals"
