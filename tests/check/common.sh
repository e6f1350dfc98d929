# shellcheck shell=bash
# Sourced by the tests of `check`, after lib.sh.

# paint WIDTHxHEIGHT NAME...: opaque images under art/terrain/.
paint() {
    /usr/bin/python3 - "$@" <<'PYTHON'
import os, sys
from PIL import Image
size = tuple(map(int, sys.argv[1].split("x")))
for name in sys.argv[2:]:
    path = f"art/terrain/{name}.png"
    os.makedirs(os.path.dirname(path), exist_ok=True)
    Image.new("RGBA", size, (200, 40, 40, 255)).save(path)
PYTHON
}

# tile NAME...: the same at 72x72, without starting Python each time.
tile() {
    [[ -f tile.png ]] || flat_png tile.png c82828
    local name
    for name; do
        mkdir -p "$(dirname "art/terrain/$name")"
        cp tile.png "art/terrain/$name.png"
    done
}

# edges STEM: the six images of a transition.
edges() {
    tile "$1"-{n,ne,se,s,sw,nw}
}

# Starts a case: no art, and my.cfg from standard input.
given() {
    rm -rf art
    mkdir -p art/terrain
    cat >my.cfg
}

# check_finds "CODE FILE:LINE"... -- ARGUMENT...: exactly these findings, in this order, and exit 1.
check_finds() {
    local wanted=()
    while (($#)) && [[ $1 != -- ]]; do
        wanted+=("$1")
        shift
    done
    expect_exit $((${#wanted[@]} > 0)) terrac check --strict "${@:2}"
    local found
    found=$(sed -nE 's/^([^ ]+): (note|warning|error): .* \[([a-z-]+)\]$/\3 \1/p' out)
    expect_equal "findings: $found" "findings: $(printf '%s\n' "${wanted[@]}")"
}

# The same for my.cfg with its art, and for the add-on Vale.
finds() {
    [[ " $* " == *' -- '* ]] || set -- "$@" --
    check_finds "$@" --rules my.cfg --images art
}

addon_finds() {
    check_finds "$@" --addon Vale
}

# is_clean ARGUMENT...
is_clean() {
    finds -- "$@"
    expect_empty out err
}

# rule TILE_KEYS [IMAGE_KEYS [RULE_KEYS]]: a rule of one hex. Blanks separate the keys.
rule() {
    local tile_keys image_keys rule_keys
    read -ra tile_keys <<<"$1"
    read -ra image_keys <<<"${2:-}"
    read -ra rule_keys <<<"${3:-}"
    printf '%s\n' '[terrain_graphics]' "${rule_keys[@]}" '[tile]' x=0 y=0 "${tile_keys[@]}"
    [[ -z ${2:-} ]] || printf '%s\n' '[image]' "${image_keys[@]}" '[/image]'
    printf '%s\n' '[/tile]' '[/terrain_graphics]'
}

terrain_type() {
    printf '%s\n' '[terrain_type]' "string=$1" "${@:2}" '[/terrain_type]'
}

# json EXPRESSION: holds for the report `j` in `out`, whose list is `findings`.
json() {
    /usr/bin/python3 -c "import json; j = json.load(open('out')); findings = j.get('findings'); assert $1, j"
}
