#!/usr/bin/env bash
# Gives each fuzz target its seeds, and the inputs that once found a fault.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../tests/lib.sh"
shopt -s nullglob

"$TOP_SOURCE/fuzz/seeds.py" terrac .
for seeds in seeds/*; do
    target=${seeds#seeds/}
    testing "the seeds of $target"
    cp -r folder "$target"
    FUZZ_TARGET=$target FUZZ_FOLDER=$PWD/$target "$TOP_BUILD/fuzz/replay" "$seeds"/* \
        "$TOP_SOURCE/fuzz/found/$target"/* >out 2>err || fail "$target:"$'\n'"$(tail -n 60 err)"
    echo "$target: $(cat out)"
done

testing 'each folder of finds has a target'
for found in "$TOP_SOURCE"/fuzz/found/*/; do
    target=$(basename "$found")
    [[ -d seeds/$target ]] || fail "no target replays $found"
done
