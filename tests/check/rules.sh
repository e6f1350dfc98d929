#!/usr/bin/env bash
# The findings about rules and terrain: each planted mistake, then its clean twin.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

# edge_rule NEIGHBOURS_FLAG
edge_rule() {
    cat <<WML
[terrain_graphics]
    rotations=n,ne,se,s,sw,nw
    [tile]
        x,y=0,1
        type=Ww
        set_no_flag=rim-@R0
        [image]
            name=my/rim-@R0.png
        [/image]
    [/tile]
    [tile]
        x,y=0,0
        type=Aa
        set_no_flag=$1
    [/tile]
[/terrain_graphics]
WML
}

testing 'one-sided-claim: no claim, or one in the wrong direction'
for flag in "" rim-@R2; do
    edge_rule "$flag" | given
    edges my/rim
    finds "one-sided-claim my.cfg:1"
    expect_in out "does not claim rim-s,"
done
edge_rule 'rim-@R[0~3]' >my.cfg
finds "one-sided-claim my.cfg:1"
expect_in out "gives @R00"
edge_rule rim-@R3 >my.cfg
is_clean

testing 'a flag that is set and not tested is a claim only if other rules treat it as an edge'
edge_rule "" | sed s/set_no_flag=rim/set_flag=rim/ >my.cfg
is_clean
sed -i s/=rim-/=transition-/ my.cfg
finds "one-sided-claim my.cfg:1"
sed -i 's/set_no_flag=$/set_flag=transition-@R3/' my.cfg
is_clean

testing 'dead-rule'
given <<<$'{TERRAIN_BASE G* my/grass}\n{TERRAIN_BASE Gg my/meadow}'
tile my/grass my/meadow
finds "dead-rule my.cfg:2"
expect_in out "my.cfg:1 has taken the flag 'base' first; move my.cfg:2 above my.cfg:1"
tac my.cfg >swapped.cfg
mv swapped.cfg my.cfg
is_clean
printf '%s\n' '{TERRAIN_BASE_P G* 90 my/grass}' '{TERRAIN_BASE Gg my/meadow}' >my.cfg
is_clean

testing 'moving a line is no cure for a precedence, nor in a scenario'
rule "type=Gg no_flag=base" name=my/meadow.png precedence=10 | given
tile my/meadow
finds "dead-rule my.cfg:1"
expect_in out "give my.cfg:1 a precedence= below 0"
sed -i s/=10/=-1/ my.cfg
is_clean
printf '%s\n' '[scenario]' 'map_data="Gg, Gg, Gg' 'Gg, Gg, Gg' 'Gg, Gg, Gg"' \
    '{TERRAIN_BASE Gg grass/dry}' '[/scenario]' >late.cfg
expect_exit 1 terrac check late.cfg
expect_in out "give late.cfg:5 precedence=-1, since a scenario's rules are matched last"

testing 'a transition is dead only if all its edges are taken'
given <<'WML'
{TRANSITION_COMPLETE_L A* (!,A*) -171 my/frost}
{TRANSITION_COMPLETE_L Aa (Ww,Wo) -172 my/drift}
WML
edges my/frost
edges my/drift
tile my/drift-n-ne
finds "dead-rule my.cfg:2"
rm art/terrain/my/frost-s.png
is_clean

testing 'duplicate-rule'
given <<<$'{TERRAIN_BASE Gg my/meadow}\n\n{TERRAIN_BASE Gg my/meadow}'
tile my/meadow
finds "duplicate-rule my.cfg:3"
expect_in out "repeats my.cfg:1"
sed -i 3s/Gg/Gs/ my.cfg
is_clean

testing 'flag-never-set: a slip, then the wrong order'
{ rule "type=Gg set_flag=damp" && rule "type=Gg has_flag=dmap" name=my/moss.png; } | given
tile my/moss
finds "flag-never-set my.cfg:9"
expect_in out "did you mean 'damp'?"
sed -i s/dmap/damp/ my.cfg
is_clean
{ rule "type=Gg has_flag=damp" name=my/moss.png && rule "type=Gg set_flag=damp"; } >my.cfg
finds "flag-never-set my.cfg:1"
expect_in out "too late, by my.cfg:12"
rule "type=Gg has_flag=_border" name=my/moss.png >my.cfg
is_clean

# twins CODE LINE MISTAKE FIX: my.cfg has the mistake, and is clean once that is replaced.
twins() {
    finds "$1 my.cfg:$2"
    local text
    text=$(<my.cfg)
    echo "${text/"$3"/"$4"}" >my.cfg
    is_clean
}

testing 'mistakes in keys and values'
rule "type=Gg set_flg=damp" name=my/moss.png >my.cfg
twins unknown-key 2 set_flg set_flag
rule "type=Gg pos=2" name=my/moss.png map=1,. >my.cfg
twins bad-anchor 3 pos=2 pos=1
rule type=Gg name=my/moss.png rotations=n,s >my.cfg
twins bad-rotations 1 n,s n,skip,skip,s,skip,skip
rule "type=Gg set_flag=a[1~2]b[1~3]" name=my/moss.png >my.cfg
twins bad-brackets 1 1~3 1~2
rule "type=Gg set_flag=f-@R0" name=my/moss.png mod_x=1 >my.cfg
twins bad-rotations 1 mod_x=1 rotations=n,ne,se,s,sw,nw
rule "type=Gg set_flag=f-@R7" name=my/moss.png rotations=n,ne,se,s,sw,nw >my.cfg
twins bad-rotations 1 @R7 @R6
rule type=Gg "name=my/moss.png layer=ice" >my.cfg
twins bad-value 6 ice -1.5
rule type=Gg "name=my/moss.png base=36" >my.cfg
twins bad-value 6 36 36,36
for key in probability precedence mod_x mod_y; do
    rule type=Gg name=my/moss.png "$key=half" >my.cfg
    twins bad-value 1 half 50
done
rule type=Gg name=my/moss.png x=3 >my.cfg
twins bad-value 1 x=3 x,y=3,4

testing 'an overlay without its star'
echo '{OVERLAY ^Fp my/moss}' >my.cfg
finds "unknown-terrain my.cfg:1"
expect_in out "did you mean '*^Fp'?"
twins unknown-terrain 1 ^Fp '*^Fp'

testing 'probability-zero'
echo '{TERRAIN_BASE_P Gg 0 my/moss}' >my.cfg
twins probability-zero 1 ' 0 ' ' 1 '

testing 'unknown-terrain in a rule: a base, an overlay, and no code at all'
for list in Gg,Zz 'Gg^Zz*' Gg.Gs; do
    echo "{TERRAIN_BASE $list my/moss}" >my.cfg
    twins unknown-terrain 1 "$list" 'Gg,G*^F*,*^Vh'
done

testing 'uncovered-terrain, for a type and for an overlay'
terrain_type Zz | given
finds "uncovered-terrain my.cfg:1"
echo '{TERRAIN_BASE Zz my/moss}' >>my.cfg
tile my/moss
is_clean
terrain_type ^Zz >>my.cfg
finds "uncovered-terrain my.cfg:5"
echo '{OVERLAY *^Zz my/moss}' >>my.cfg
is_clean

testing 'in a map, an unknown and an uncovered terrain do not hide each other'
{ terrain_type Gg && terrain_type Ww && rule type=Gg name=my/moss.png; } >my.cfg
printf '%s\n' 'Gg, Gg, Gg' 'Gg, Gh, Gg' 'Gg, Ww, Ww' >my.map
finds "unknown-terrain my.map:2" "uncovered-terrain my.cfg:4" -- --bare my.map
expect_in out "column 5, hex 1,1: no [terrain_type] has the code 'Gh'; did you mean 'Gg'?"
expect_in out "in 2 places; also at my.map:3"
terrac compile -q --bare --rules my.cfg --images art -o my.xml
expect_exit 1 terrac check --tables my.xml --images art my.map
expect_in out "on 2 hexes, first at 1,2"
sed -i s/Gh/Gg/ my.map
rule type=Ww name=my/moss.png >>my.cfg
is_clean --bare my.map

testing 'a scenario brings rules and a map'
cat >scenario.cfg <<'WML'
[multiplayer]
    id=mine
    map_data="Gg, Gg, Gg
Gg, Zz, Gg
Gg, Gg, Gg"
    {TERRAIN_BASE Gg my/nothing}
[/multiplayer]
WML
expect_exit 1 terrac check scenario.cfg
expect_in out "no [terrain_type] has the code 'Zz'"
expect_in out "scenario.cfg:6: error: terrain/my/nothing.png is missing"
