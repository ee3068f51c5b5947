#!/usr/bin/env bash
# Clones the project from a local git URL, runs it as the README says, installs and packs it, and removes the
# clone. Each installed copy then has to pass the suite on the real engine, and to build the README's example.
# It is optimised, unlike the build under test ($1), and has to generate, answer and judge exactly as that does.
set -euo pipefail
tested=$1
source=$(cd "$(dirname "$0")/.." && pwd)
GODOT=${GODOT:-$("$source/tools/get-godot")}
export GODOT
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
set -x

# The origin holds the working tree, so that uncommitted changes are tested too.
git init -q --bare origin
origin=(git --git-dir="$scratch/origin" --work-tree="$source" -c user.name=test -c user.email=test@example.invalid)
"${origin[@]}" add -A
"${origin[@]}" commit -q --no-gpg-sign -m "The working tree"
git clone -q "file://$scratch/origin" "a clone"
# shellcheck disable=SC2016 # the backticks are Markdown's
sed -n '/^```c$/,/^```$/{/^```/d;p}' "a clone/README.md" >example.c
"a clone/tools/run" | tail -n 5 | grep PASS
cmake --build "a clone/build" >/dev/null
cmake --install "a clone/build" --prefix "$scratch/installed" >/dev/null
cpack --config "a clone/build/CPackConfig.cmake" -B packages >/dev/null
rm -rf "a clone" origin

mkdir tarball elsewhere
tar -xf packages/*.tar.gz -C tarball --strip-components=1
dpkg-deb --field packages/*.deb Depends | grep libgeos
dpkg-deb -x packages/*.deb deb
cd elsewhere
../installed/bin/navoracle run --impl godot --suite debug-panel >output || { cat output && false; }
for prefix in tarball deb/usr; do
    "../$prefix/bin/navoracle" run --impl godot >output || { cat output && false; }
    "../$prefix/bin/navoracle" verify navoracle-out
    test -s "../$prefix/share/man/man1/navoracle.1"
    test -s "../$prefix/share/bash-completion/completions/navoracle"
done

# record COMMAND FOLDER
record() {
    "$1" fuzz --seed 1 --count 1500 --save-cases next/cases --out next/campaign >/dev/null
    "$1" run next/cases --out next/run >/dev/null
    sed -i 1d next/run/transcript.jsonl # it names the binary
    mv next "$2"
}
record "$tested" plain
record ../installed/bin/navoracle optimised
diff -r plain/cases optimised/cases
cmp {plain,optimised}/run/transcript.jsonl
cmp {plain,optimised}/run/results.json

PKG_CONFIG_PATH=$(dirname "$(find "$scratch/installed" -name navoracle.pc)")
export PKG_CONFIG_PATH
read -ra flags < <(pkg-config --cflags --libs navoracle)
cc -std=c11 -Wall -Werror ../example.c "${flags[@]}" -o example
./example >output || test $? = 1
grep 'FAIL' output

cat >CMakeLists.txt <<'CMAKE'
cmake_minimum_required(VERSION 3.21)
project(example C)
find_package(navoracle 1 REQUIRED)
add_executable(example ../example.c)
target_link_libraries(example PRIVATE navoracle::navoracle)
CMAKE
cmake -S . -B build -DCMAKE_PREFIX_PATH="$scratch/tarball" >/dev/null
cmake --build build >/dev/null
build/example >again || test $? = 1
cmp output again
