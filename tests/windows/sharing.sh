#!/usr/bin/env bash
# Outputs appear whole, and processes share a cache and a folder.
# shellcheck source=tests/windows/common.bash
source "$(dirname "$0")/common.bash"

terrac generate --seed 1 --size 20x14 -o a.map
terrac render --no-cache a.map -o expected.png

testing 'four processes fill one cache at once'
jobs=()
for number in 1 2 3 4; do
    XDG_CACHE_HOME=$PWD/shared terrac render a.map -o "$number.png" &
    jobs+=($!)
done
for number in 1 2 3 4; do
    wait "${jobs[number - 1]}"
    cmp expected.png "$number.png"
done
XDG_CACHE_HOME=$PWD/shared terrac render a.map -o warm.png
cmp expected.png warm.png
expect_equal "$(find shared -name '*.tmp' | wc -l)" 0

testing 'two processes write one folder at once'
terrac render -q a.map --pyramid alone
terrac render -q a.map --pyramid both &
terrac render -q a.map --pyramid both
wait $!
diff -r alone both

testing 'a process that is killed while it writes leaves the old file, and nothing else'
terrac generate --seed 1 --size 300x300 -o large.map
mkdir kept
echo precious >kept/out.png
terrac render -q large.map -o kept/out.png &
writer=$!
drafts=
until [[ $drafts ]]; do
    kill -0 "$writer"
    drafts=$(find kept -name '.terrac-*.tmp' -size +1 2>/dev/null || true)
done
kill -KILL "$writer"
wait "$writer" || true
for ((tries = 0; tries < 100; tries++)); do [[ ! -e $drafts ]] || sleep 0.1; done
expect_equal "$(ls -A kept) $(cat kept/out.png)" 'out.png precious'
