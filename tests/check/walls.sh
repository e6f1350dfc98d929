#!/bin/bash
# check finds the gaps in walls: a missing piece, and two walls that do not join.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

cat >walls.cfg <<'END'
#define PIECE ONE TWO THREE NAME
    [terrain_graphics]
        map="2
             , 3
             1"
        rotations=tr,r,br,bl,l,tl
        [tile]
            pos,set_no_flag=1,wall-@R0
            type={ONE}
        [/tile]
        [tile]
            pos,set_no_flag=2,wall-@R2
            type={TWO}
        [/tile]
        [tile]
            pos,set_no_flag=3,wall-@R4
            type={THREE}
        [/tile]
        [image]
            name={NAME}-@R0.png
            center=63,72
        [/image]
    [/terrain_graphics]
#enddef
#define WALL TERRAIN OUTSIDE STEM
    {PIECE {TERRAIN} {OUTSIDE} {OUTSIDE} {STEM}-convex}
    {PIECE {OUTSIDE} {TERRAIN} {TERRAIN} {STEM}-concave}
#enddef
#define JOINT TERRAIN OTHER OUTSIDE STEM
    {PIECE {TERRAIN} {OTHER} {OUTSIDE} {STEM}-cw}
    {PIECE {TERRAIN} {OUTSIDE} {OTHER} {STEM}-ccw}
#enddef
END
{
    terrain_type Ya
    terrain_type Yb
    echo '{TERRAIN_BASE Y* grass/dry}'
} >>walls.cfg

# given_walls LINE...: my.cfg, whose calls start on line 2, and two whole sets.
given_walls() {
    printf '%s\n' '{./walls.cfg}' "$@" | given
    tile {fort,keep}-{convex,concave}-{tr,r,br,bl,l,tl}
}
quiet=(--ignore unused-image)

testing 'a whole set, and each way to lack a piece'
given_walls '{WALL Ya (!,Y*) fort}'
is_clean "${quiet[@]}"
rm art/terrain/fort-concave-bl.png art/terrain/fort-convex-r.png
finds 'missing-corner my.cfg:2' -- "${quiet[@]}"
expect_in out 'terrain/fort-convex-r.png and fort-concave-bl.png are missing from the set, so the wall has a gap'
given_walls '{WALL Ya (!,Y*) fort}'
rm art/terrain/fort-concave-*
finds 'missing-corner my.cfg:2' -- "${quiet[@]}"

testing "a set may be partial, if the author's next call stands in"
given_walls '{WALL Ya (!,Y*) keep}' '{WALL Y* (!,Y*) fort}'
rm art/terrain/keep-concave-bl.png
is_clean "${quiet[@]}"

testing 'a piece with a wrong name gets its right one'
given_walls '{WALL Ya (!,Y*) fort}'
rm art/terrain/keep*
mv art/terrain/fort-{concave-bl,concave-sw}.png
mv art/terrain/fort-{convex-tr,tr-convex}.png
expect_exit 1 terrac check --rules my.cfg --images art
grep -q 'fort-concave-sw.png is never drawn.*name it fort-concave-bl.png' out || fail "$(cat out)"
grep -q 'fort-tr-convex.png is never drawn.*name it fort-convex-tr.png' out || fail "$(cat out)"

testing 'two walls that both leave out the other'
both=('{WALL Ya (!,Y*) fort}' '{WALL Yb (!,Y*) keep}')
given_walls "${both[@]}"
finds 'wall-gap my.cfg:3' --
expect_in out 'the wall of Yb has a gap beside Ya: where they meet Gg'

testing 'a joint closes the gap, but not half of one'
given_walls "${both[@]}" '{JOINT Ya Yb (!,Y*) fort}'
tile fort-{cw,ccw}-{tr,r,br,bl,l,tl}
is_clean
given_walls "${both[@]}" '{PIECE Ya Yb (!,Y*) fort-cw}'
tile fort-cw-{tr,r,br,bl,l,tl}
finds 'wall-gap my.cfg:3' --

testing 'so does a wall that takes the other for its outside, or one set for both'
given_walls '{WALL Ya (!,Ya) fort}' '{WALL Yb (!,Y*) keep}'
is_clean
given_walls '{WALL Y* (!,Y*) fort}'
is_clean "${quiet[@]}"

testing 'a wall against water and one against land must meet at the shore'
given_walls '{WALL Ya W* keep}' '{WALL Ya (!,Y*,W*) fort}'
finds 'wall-gap my.cfg:3' --
expect_in out 'meets Gg outside it, since neither this nor my.cfg:2 takes a corner with both'
given_walls '{WALL Ya W* keep}' '{WALL Ya (!,Y*) fort}'
is_clean

testing "the game's macros, beside its castles and walls"
need_game
# given_castle LINE: as given_walls, for a castle of that call.
given_castle() {
    { echo "$1" && echo '{NEW:BASE Cey,Xoy flat/dirt}' && terrain_type Cey && terrain_type Xoy; } | given
    paint 126x180 fort-{convex,concave}-{tr,r,br,bl,l,tl}
}
given_castle '{NEW:CASTLEWALL Cey (!,C*,K*,Xu*,Xo*) (!,Ket,!,C*,Ke*) fort}'
is_clean --game="$GAME"
given_castle '{NEW:CASTLEWALL Cey (!,C*,K*,Xu*,Xo*) Cey fort}'
finds 'wall-gap my.cfg:1' -- --game="$GAME"
expect_in out ' Ch,'
given_castle '{NEW:WALL Xoy (!,Xu*,Xo*) fort}'
is_clean --game="$GAME"
rm art/terrain/fort-{convex-tl,concave-l}.png
finds 'missing-corner my.cfg:1' -- --game="$GAME"
expect_in out 'fort-concave-l.png are missing from the set, so a piece from'
