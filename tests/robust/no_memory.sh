#!/usr/bin/env bash
# When any one allocation fails, a command gives its usual result, or else a clear error and the old
# output. ASan finds what leaks. A render fails at each allocation, and the other commands at a sample,
# or at each with EVERY=1.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

flat_png Addon/images/terrain/a.png 808080
flat_png Addon/images/terrain/edge-n.png 10203080 180 216
mkdir Addon/rules
printf '[binary_path]\npath=data/add-ons/Addon\n[/binary_path]\n{./rules}\n' >Addon/_main.cfg
cat >Addon/rules/a.cfg <<WML
#define EDGE TYPE
#arg LAYER
-5#endarg
[terrain_graphics]
    map="1
,  .
2"
    rotations=n,ne,se,s,sw,nw
    [tile]
        pos=1
        type={TYPE}
        set_no_flag=transition-@R3
    [/tile]
    [tile]
        pos=2
        set_no_flag=transition-@R0
    [/tile]
    [image]
        name="edge-@R0.png~O(0.5)~BLIT(terrain/a.png):[10,20]"
        layer={LAYER}
    [/image]
[/terrain_graphics]
#enddef
{EDGE Ww}
{EDGE W* LAYER=2}
$(plain_rule a@V.png)
[terrain_type]
    string=Gg
[/terrain_type]
[terrain_type]
    string=Ww
[/terrain_type]
WML
printf 'Gg,Gg,Gg\nGg,1 Ww,Gg\nGg,Gg,Gg\n' >a.map
sed 's/^Gg/Ww/' a.map >b.map
rules=(--bare --addon Addon --no-cache -j 1)
terrac compile "${rules[@]}" -o tables.xml >/dev/null
terrac convert "${rules[@]}" a.map -o a.tmx
terrac generate --seed 1 --size 10x10 -o world.xml

program=$TOP_BUILD/tests/robust/failing_terrac

has_all_replies() {
    awk '/"id"/ { lacking += FILENAME == "usual" ? 1 : -1 } END { exit lacking > 0 }' usual out
}
list_made() { [[ ! -e made ]] || find made -type f -exec cksum {} + | sort; }

# try STEP OUTPUT ARGUMENT...: a command that writes many files puts them in `made`.
try() {
    local step=$1 output=$2 usual=0 count status
    shift 2
    testing "each allocation of terrac $*"
    run() {
        rm -rf "$XDG_CACHE_HOME" made
        echo old >"$output"
        FAIL_ALLOCATION=$1 "$program" "${@:2}" <"${INPUT:-/dev/null}" >out 2>err
    }
    run 0 "$@" || usual=$?
    count=$(sed -n 's/^allocations: //p' err)
    ((count > 5)) || fail "terrac $* made $count allocations: $(cat err)"
    list_made | cat "$output" - >usual-output
    cat out usual-output >usual
    for ((n = 1; n <= count; n += step)); do
        status=0
        run "$n" "$@" || status=$?
        list_made | cat "$output" - >written
        if grep -qi 'error.*memory' err; then
            ((status == 1)) && cmp -s - written <<<old && continue
            # Printing can fail after the file is complete.
            ((status == 1)) && cmp -s usual-output written && continue
        elif ((status == usual)); then
            cat out written | cmp -s - usual && continue
            # An answer to an editor may say less, but each request must get one.
            [[ $1 == lsp ]] && has_all_replies && continue
        fi
        fail "allocation $n of terrac $*: exit $status"$'\n'"$(head -n 30 err)"
    done
    echo "$count allocations: terrac $*"
}

step=${EVERY:-13}
try 1 out.png render --bare --addon Addon -j 1 a.map -o out.png
try "$step" out.png render "${rules[@]}" a.map --scale 0.3 --grid --coords -o out.png
try "$step" out.png render "${rules[@]}" a.map --animate -o out.png
try "$step" out.png render --tables tables.xml --no-cache -j 1 a.tmx -o out.png
try "$step" out.xml compile "${rules[@]}" -o out.xml
try "$step" out.cfg preprocess "${rules[@]}" Addon/_main.cfg -o out.cfg
try "$step" out.txt resolve "${rules[@]}" --json a.map -o out.txt
try "$step" out.png explain "${rules[@]}" a.map 1,2 -o out.png
try "$step" out.html contention "${rules[@]}" a.map -o out.html
try "$step" unused contention "${rules[@]}"
try "$step" unused check "${rules[@]}" a.map
try "$step" out.png diff "${rules[@]}" a.map b.map -o out.png
try "$step" out.png swatch "${rules[@]}" Ww Gg --distinct -o out.png
try "$step" out.tmx convert "${rules[@]}" a.map -o out.tmx
try "$step" out.json atlas "${rules[@]}" a.map b.map -o out.json
try "$step" out.json atlas "${rules[@]}" -o out.json
try "$step" out.tmj convert "${rules[@]}" a.map --atlas -o out.tmj
for ending in tmx tmj; do
    try "$step" out.map convert --allow Addon "$TOP_SOURCE/tests/tiled/sample/keeps.$ending" -o out.map
done
try "$step" out.map convert "${rules[@]}" world.xml -o out.map
try "$step" out.xml generate -j 1 --seed 1 --size 10x10 -o out.xml
try 1 out.cfg generate -j 1 --seed 1 --size 20x16 --fair --stats -o out.cfg
try "$step" out.map generate -j 1 --seed 1 --size 20x16 --players 2 -o out.map

try "$step" out.png swatch "${rules[@]}" Ww -o out.png

# The library's calls allocate in many places only once, so a sample would miss most.
program=$TOP_BUILD/tests/robust/failing_library try 1 out.map out.map

mkdir -p add-ons/Trek-main
cp -r Addon add-ons
cp a.map add-ons/Trek-main
echo dependencies=Addon >add-ons/Trek-main/_server.pbl
printf '%s\n' '[campaign]' id=trek define=TREK '[/campaign]' '#ifdef TREK' '{~add-ons/Trek/one.cfg}' \
    '#endif' >add-ons/Trek-main/_main.cfg
printf '%s\n' '[scenario]' id=one map_file=a.map "$(plain_rule lost.png)" '[/scenario]' \
    >add-ons/Trek-main/one.cfg
try "$step" out.png render --bare --no-cache -j 1 add-ons/Trek-main/one.cfg -o out.png
try "$step" unused list scenarios --bare -j 1 --addon add-ons/Trek-main
try "$step" unused info --bare --no-cache -j 1 add-ons/Trek-main/one.cfg --json
try "$step" out.png render "${rules[@]}" a.map --minimap -o out.png

try "$step" out.png render --bare --no-cache -j 1 add-ons/Trek-main/one.cfg --show all -o out.png
try 1 out.png render --bare --no-cache -j 1 a.map --show starts -o out.png
for list in terrains macros times; do
    try "$step" unused list "$list" "${rules[@]}"
done
mkdir -p home/wesnoth/1.18/data game/data
cp -r add-ons home/wesnoth/1.18/data
touch game/data/_main.cfg
for list in addons games; do
    XDG_DATA_HOME=$PWD/home TERRAC_GAME=game try 1 unused list "$list" --game
done
try "$step" unused list campaigns --bare -j 1 --addon add-ons/Trek-main
for name in EDGE Ww Addon/rules/a.cfg:25 missing-image; do
    try "$step" unused show "${rules[@]}" "$name"
done
try "${EVERY:-53}" unused check "${rules[@]}" --format sarif
try "${EVERY:-29}" unused cut -j 1 Addon/images/terrain/a.png --variations 1 -o made/a
try "${EVERY:-199}" unused new -j 1 --no-cache made --kind village --code ^Vz

PYTHONPATH=$TOP_SOURCE/tests/lsp /usr/bin/python3 -B - >messages <<'END'
import sys
from client import frame, uri

path = "Addon/rules/a.cfg"
document = {"textDocument": {"uri": uri(path), "version": 1, "text": open(path).read()}}
place = {"line": 24, "character": 3}
asked = {**document, "position": place, "range": {"start": place, "end": place}}
messages = [{"id": 0, "method": "initialize"}, {"method": "textDocument/didOpen", "params": document}]
for question in "codeAction", "hover", "completion", "definition", "signatureHelp":
    messages.append({"id": 0, "method": f"textDocument/{question}", "params": asked})
sys.stdout.buffer.writelines(map(frame, [*messages, {"id": 0, "method": "shutdown"}, {"method": "exit"}]))
END
INPUT=messages try "$step" unused lsp --bare --no-cache -j 1

# The file `unused` stands in for the site, whose mechanism file_sets.sh tests.
mkdir leaflet
touch leaflet/leaflet.{js,css}
TERRAC_LEAFLET=leaflet try "$step" unused gallery -q "${rules[@]}" --format png a.map add-ons/Trek-main -o site

testing 'the bundle is found from a program with a long path'
deep=$(printf '%0200d/' 1 2 3)
mkdir -p "$deep" bundle/{macros,data/terrain-graphics}
cp "$program" "$deep/terrac"
echo "$PWD/bundle" >"$deep/bundle-path"
program=$deep/terrac
unset TERRAC_BUNDLE
expect_exit 0 "$program" resolve --no-cache a.map
try 1 unused resolve --no-cache -j 1 a.map
