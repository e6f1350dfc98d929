#!/usr/bin/env bash
# The cache is never stale, and nothing that happens to it changes a picture.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

for colour in ff0000 00ff00 0000ff; do flat_png "stock/$colour.png" "$colour"; done
mkdir -p Addon/rules Addon/images/terrain
cp stock/* Addon/images/terrain/
printf 'Gg,Gg,Gg\nGg,Gg,Gg\nGg,Gg,Gg\n' >a.map
cat >Addon/_main.cfg <<'WML'
[binary_path]
    path=data/add-ons/Addon
[/binary_path]
#warning still here
#ifhave ./first.cfg
{./first.cfg}
#endif
{./rules}
WML
plain_rule ff0000.png >Addon/rules/m.cfg

# Pictures are judged at the end, so that the changes follow each other within milliseconds.
expected=() base=(--bare)
expect_colour() {
    terrac render "${base[@]}" --addon Addon a.map -o "step-${#expected[@]}.png" "${@:2}" 2>warnings
    expect_in warnings 'still here'
    expected+=("$1")
}
cache_inode() { stat -c %i "$XDG_CACHE_HOME"/terrac/*.rules; }

testing 'the cache is written once, and not with --no-cache'
expect_colour ff0000 --no-cache
[[ ! -e $XDG_CACHE_HOME/terrac ]] || fail "--no-cache wrote a cache"
expect_colour ff0000
written=$(cache_inode)
expect_colour ff0000
expect_equal "$(cache_inode)" "$written"

testing 'rules and images that change, come and go'
touch -r Addon/rules/m.cfg stamp
plain_rule 00ff00.png >Addon/rules/m.cfg
touch -r stamp Addon/rules/m.cfg # the same size and the same time
expect_colour 00ff00
plain_rule 0000ff.png >Addon/rules/a.cfg
expect_colour 0000ff
rm Addon/rules/a.cfg
expect_colour 00ff00
plain_rule new/late.png >Addon/first.cfg
expect_colour 00ff00
mkdir Addon/images/terrain/new
cp stock/ff0000.png Addon/images/terrain/new/late.png
expect_colour ff0000
cp stock/0000ff.png Addon/images/terrain/new/late.png
expect_colour 0000ff
rm Addon/images/terrain/new/late.png
expect_colour 00ff00

testing 'files that have settled are judged by their status alone'
sleep 3
rm "$XDG_CACHE_HOME"/terrac/*
expect_colour 00ff00
plain_rule ff0000.png >Addon/rules/m.cfg
touch -r stamp Addon/rules/m.cfg
expect_colour ff0000

testing 'a damaged or unwritable cache'
cache=$(echo "$XDG_CACHE_HOME"/terrac/*.rules)
[[ ! -s $cache ]] || fail "the cache was written in the middle of editing"
rm "$cache"
expect_colour ff0000
expect_in "$cache" ff0000.png
sed -i 's/ff0000.png/0000ff.png/g' "$cache"
expect_colour ff0000
rm "$cache"
expect_colour ff0000
truncate -s 500 "$cache"
expect_colour ff0000
: >"$cache"
expect_colour ff0000
XDG_CACHE_HOME=$PWD/a.map expect_colour ff0000

rm "$cache"

testing 'a file that is cut short during a run'
printf 'Gg,%.0s' $(seq 99) | sed 's/$/Gg\n/' >row
for _ in $(seq 100); do cat row; done >wide.map
terrac resolve -q --bare --addon Addon wide.map >whole
terrac resolve -q --bare --addon Addon wide.map | {
    dd bs=1 count=1 status=none
    : >"$cache"
    cat
} >disturbed
cmp whole disturbed
rm "$cache"

testing "the folder is its user's alone, and a relative one is ignored"
HOME=$PWD/home XDG_CACHE_HOME=relative terrac resolve -q --bare a.map >/dev/null
[[ ! -e relative ]] || fail "a relative XDG_CACHE_HOME was used"
expect_equal "$(stat -c %a home/.cache/terrac)" 700

testing 'six programs write the cache at once'
racers=()
for i in 1 2 3 4 5 6; do
    terrac render -q --bare --addon Addon a.map -o "race-$i.png" &
    racers+=($!)
done
for racer in "${racers[@]}"; do wait "$racer"; done
for i in 2 3 4 5 6; do cmp race-1.png "race-$i.png"; done
expect_equal "$(ls -A --ignore="*.art" "$XDG_CACHE_HOME/terrac")" "$(basename "$cache")"

testing 'another build of terrac trusts none of it'
cp "$TOP_BUILD/terrac" newer
./newer resolve -q --bare --addon Addon a.map >/dev/null
expect_equal "$(cache_inode | wc -l)" 2

testing 'the cache keeps 256 files'
(cd "$XDG_CACHE_HOME/terrac" && seq -f %016.0f.rules 300 | xargs touch -d yesterday)
terrac resolve -q --bare -D SYMBOL a.map >/dev/null
expect_equal "$(find "$XDG_CACHE_HOME" -type f | wc -l)" 256

testing "a base that is cached apart from the add-on notices its own changes, and the add-on's images"
mkdir -p base/macros base/data/terrain-graphics base/images
cp -r stock base/images/terrain
plain_rule late.png >base/data/terrain-graphics/a.cfg
plain_rule 00ff00.png >base/data/terrain-graphics/b.cfg
: >Addon/rules/m.cfg
base=()
export TERRAC_BUNDLE=$PWD/base
expect_colour 00ff00
echo '# edited' >Addon/rules/m.cfg
expect_colour 00ff00
plain_rule 0000ff.png >base/data/terrain-graphics/b.cfg
expect_colour 0000ff
cp stock/ff0000.png Addon/images/terrain/late.png
expect_colour ff0000
plain_rule 00ff00.png >Addon/rules/m.cfg
expect_colour 00ff00
terrac compile -q --addon Addon -o cached.xml >/dev/null
terrac compile -q --addon Addon --no-cache -o fresh.xml >/dev/null
cmp cached.xml fresh.xml

testing "each step's picture has its colour"
for i in "${!expected[@]}"; do
    expect_equal "step $i: $(colour_at "step-$i.png" 60 60)" "step $i: ${expected[i]}"
done
