# shellcheck shell=bash
# What the benchmark scripts share. It moves to a temporary folder, which is removed on exit.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit

# measure COMMAND...: sets $seconds (wall clock) and $megabytes (the peak of its largest process). The command's
# output goes to the file `output`. Exit code 1 is a verdict; any higher one ends the benchmark.
measure() {
    local code=0
    env time -q -f '%e %M' -o "$scratch/measured" "$@" >"$scratch/output" 2>&1 || code=$?
    if ((code > 1)); then
        cat "$scratch/output" >&2
        return "$code"
    fi
    # shellcheck disable=SC2034 # read by the caller
    read -r seconds megabytes < <(awk '{ printf "%s %.0f\n", $1, $2 / 1024 }' "$scratch/measured")
}

# ratio A B: prints A / B.
ratio() {
    awk -v a="$1" -v b="$2" 'BEGIN { printf "%.1f", a / (b > 0 ? b : 0.01) }'
}
