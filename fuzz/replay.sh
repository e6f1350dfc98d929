#!/usr/bin/env bash
# Gives each fuzz target its seeds, and the inputs that once found a fault.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../tests/lib.sh"
shopt -s nullglob

"$TOP_SOURCE/fuzz/seeds.py" terrac .
for seeds in seeds/*; do
    target=${seeds#seeds/}
    cp -r folder "$target"
    FUZZ_TARGET=$target FUZZ_FOLDER=$PWD/$target "$TOP_BUILD/fuzz/replay" "$seeds"/* \
        "$TOP_SOURCE/fuzz/found/$target"/* >out 2>err || fail "$target:"$'\n'"$(tail -n 60 err)"
    echo "$target: $(cat out)"
done
for found in "$TOP_SOURCE"/fuzz/found/*/; do
    [[ -d seeds/$(basename "$found") ]] || fail "no target replays $found"
done
