# shellcheck shell=bash
# A small rule set with all that scaling and animation must cope with, and a map for it.
# shellcheck source=tests/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

pictures() {
    "$TOP_SOURCE/tests/render/pictures.py" "$@"
}

# rule CODE LAYER IMAGE [MORE KEYS]
rule() {
    printf '[terrain_graphics]\n[tile]\nx,y=0,0\ntype=%s\n' "$1"
    printf '[image]\nlayer=%s\nname="%s"\n%s\n[/image]\n' "$2" "$3" "${4-}"
    printf '[/tile]\n[/terrain_graphics]\n'
}

pictures paint art/terrain
{
    rule Gg,Ff,Bb,Sp,Ra -9 green.png
    rule Ww -9 'water[1~3].png:100' random_start=no
    rule Bb 1 'blink[1~2].png:[150,50]' random_start=no
    rule Ra 1 'blink[1~2].png:[4000,3001]'
    rule Ff 1 haze.png
    rule Hh 1 haze.png
    rule Sp 2 'wide[1~2].png:300' random_start=no
} >small.cfg

# map_of WIDTH HEIGHT CODE...: the codes, scattered.
map_of() {
    pictures map "$@"
}

map_of 12 9 Gg Ww Bb Ff Hh Sp Gg >small.map

render() {
    terrac render --bare --rules small.cfg --images art "$@"
}

size_of() {
    digest "$1" | cut -f 1
}
