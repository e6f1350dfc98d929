# shellcheck shell=bash
# shellcheck source=tests/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

judge() {
    "$TOP_SOURCE/tests/atlas/judge.py" "$@"
}

draw() {
    "$TOP_SOURCE/tests/atlas/draw.py" "$@"
}

# rule CODES LAYER IMAGE
rule() {
    printf '[terrain_graphics]\n[tile]\nx,y=0,0\ntype=%s\n' "$1"
    printf '[image]\nlayer=%s\nname="%s"\n[/image]\n[/tile]\n[/terrain_graphics]\n' "$2" "$3"
}

need_validator() {
    /usr/bin/python3 -c 'import jsonschema' || skip 'python3-jsonschema is not installed'
}

# expect_drawn_exactly INDEX NAME still|MS ARGUMENT...: as render draws it with those arguments.
expect_drawn_exactly() {
    local at=${3#still}
    draw exact "$1" "$2" drawn.png ${at:+"$at"}
    terrac render "${@:4}" ${at:+--at "$at"} -o rendered.png
    judge near drawn.png rendered.png 0
}

# expect_world_drawn OPTION...: a generated map, which is 40x30 with EVERY=1.
expect_world_drawn() {
    local size=10x10 at
    [[ -z ${EVERY:-} ]] || size=40x30
    terrac generate --seed 1 --size "$size" -o world.map
    terrac atlas "$@" world.map -o world.json
    for at in still 7777; do expect_drawn_exactly world.json world "$at" "$@" world.map; done
    # The game's blend loses up to 2 levels in each layer.
    draw usual world.json world usual.png 7777
    judge near usual.png rendered.png 12
}
