#!/usr/bin/env bash
# The codes that scenarios use, and tags that are nearly about terrain.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

mkdir -p Vale/maps
printf '%s\n' 'Gg, Gg, Gg' 'Gg, Zq, Gg' 'Gg, Gg, Gg' >Vale/maps/bad.map
sed s/Zq/Ww/ Vale/maps/bad.map >Vale/maps/good.map

# event LINE...: these become an event, from line 5 on.
event() {
    printf '%s\n' '[multiplayer]' id=one map_file=good.map '[event]' "$@" '[/event]' '[/multiplayer]' \
        '{NEW:BASE Gd grass/green}' >Vale/_main.cfg
}

# uses PLACE LINE...: with the code Zq these give one finding, and with Ww none.
uses() {
    event "${@:2}"
    addon_finds "unknown-terrain $1" --
    expect_in out "Zq'"
    sed -i 's/Zq/Ww/; s/bad.map/good.map/' Vale/_main.cfg
    addon_finds --
}

testing 'actions'
uses Vale/_main.cfg:6 '[terrain]' terrain=Zq '[/terrain]'
uses Vale/maps/bad.map:2 '[replace_map]' map_file=bad.map '[/replace_map]'

testing 'the argument of a macro is blamed'
uses Vale/_main.cfg:10 '#define PUT CODE' '[terrain]' 'terrain={CODE}' '[/terrain]' '#enddef' '{PUT Zq}'

testing 'masks'
uses Vale/_main.cfg:7 '[terrain_mask]' 'mask="_f, _s' '_f, Zq"' '[/terrain_mask]'
uses Vale/_main.cfg:6 '[terrain_mask]' 'mask="_f, Zq"' '[/terrain_mask]'
uses Vale/_main.cfg:7 '[terrain_mask]' 'mask="_f' 'Zq"' '[/terrain_mask]'
uses Vale/maps/bad.map:2 '[terrain_mask]' mask_file=bad.map '[/terrain_mask]'
uses Vale/maps/bad.map:2 '[terrain_mask]' 'mask="{./maps/bad.map}"' '[/terrain_mask]'
uses Vale/_main.cfg:7 '[terrain_mask]' '[rule]' old=Gg,Zq '[/rule]' '[/terrain_mask]'

testing 'filters'
uses Vale/_main.cfg:6 '[store_locations]' 'terrain=!,G*,Zq' '[/store_locations]'
uses Vale/_main.cfg:7 '[filter_location]' '[not]' terrain=Zq '[/not]' '[/filter_location]'

testing 'an overlay that is written in the wrong form'
event '[filter_location]' terrain=^Vh '[/filter_location]' '[terrain]' 'terrain=Vh' '[/terrain]'
addon_finds 'unknown-terrain Vale/_main.cfg:9' 'unknown-terrain Vale/_main.cfg:6' --
expect_in out "did you mean '*^Vh'?"
expect_in out "write '^Vh' with layer=overlay"

testing 'what is no code, or is not known yet'
# shellcheck disable=SC2016 # a variable of WML
event '[terrain]' 'terrain=$old' '[/terrain]' '[terrain]' terrain=^ layer=overlay '[/terrain]' \
    '[set_variables]' '[terrain]' terrain=Zq '[/terrain]' '[/set_variables]'
addon_finds --

testing 'a word in the place of a code'
event '[terrain]' terrain=Grassland '[/terrain]'
addon_finds 'unknown-terrain Vale/_main.cfg:6' --
expect_in out "'Grassland' is no terrain code"

testing 'outside a scenario, a code is known if any way knows it'
{
    printf '%s\n' '[era]' id=era '[event]' '[terrain]' terrain=Zq '[/terrain]' '[/event]' '[/era]'
    printf '%s\n' '[multiplayer]' id=one map_file=good.map '[/multiplayer]' '{NEW:BASE Gd grass/green}'
} >Vale/_main.cfg
addon_finds 'unknown-terrain Vale/_main.cfg:5' --
printf '%s\n' '#ifdef MULTIPLAYER' "$(terrain_type Zq)" '{NEW:BASE Zq grass/green}' '#endif' >>Vale/_main.cfg
addon_finds --

testing 'one unknown code is one finding'
event '[terrain]' terrain=Zq '[/terrain]' '[have_location]' terrain=Zq '[/have_location]'
addon_finds 'unknown-terrain Vale/_main.cfg:6' --
expect_in out 'in 2 places; also at Vale/_main.cfg:9'

testing 'tags that are misspelt or misplaced'
event '[terain]' terrain=Gg '[/terain]' '[terrain_graphics]' '[/terrain_graphics]' '[message]' '[/message]'
addon_finds 'unknown-tag Vale/_main.cfg:5' 'unknown-tag Vale/_main.cfg:8' --
expect_in out 'did you mean [terrain]?'
expect_in out '[terrain_graphics] is ignored inside [event]'
event
rule type=Gg | sed s/tile]/tiles]/ >>Vale/_main.cfg
addon_finds 'unknown-key Vale/_main.cfg:9' --

testing 'a misspelt [terrain_type] is the cause of its unknown code'
event '[terrain]' terrain=Zq '[/terrain]'
terrain_type Zq | sed s/type]/types]/ >>Vale/_main.cfg
addon_finds 'unknown-tag Vale/_main.cfg:11' --
expect_in out 'error: the game ignores [terrain_types]; did you mean [terrain_type]?'
