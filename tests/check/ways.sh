#!/usr/bin/env bash
# An add-on in the editor, in multiplayer and in each campaign.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

mkdir -p Vale/images/terrain
flat_png Vale/images/terrain/moss.png 2c8a2c
terrain_type Zym symbol_image=moss >Vale/types.cfg
echo '{NEW:BASE Zym moss}' >Vale/rules.cfg
printf '%s\n' '[binary_path]' path=data/add-ons/Vale '[/binary_path]' >Vale/path.cfg
printf '%s\n' 'Gg, Gg, Gg' 'Gg, Zym, Gg' 'Gg, Gg, Gg' >Vale/a.map
for tag in scenario multiplayer; do
    printf '%s\n' "[$tag]" "id=$tag" 'map_data="{./a.map}"' "[/$tag]" >"Vale/$tag.cfg"
done
all='path types rules'

# under SYMBOL FILES
under() {
    local file
    echo "#ifdef $1"
    for file in $2; do
        echo "{./$file.cfg}"
    done
    echo '#endif'
}

# loads EDITOR_FILES CAMPAIGN_FILES MULTIPLAYER_FILES
loads() {
    printf '%s\n' '[campaign]' id=vale define=VALE first_scenario=scenario '[/campaign]'
    under EDITOR "$1"
    under VALE "$2 scenario"
    under MULTIPLAYER "$3 multiplayer"
} >Vale/_main.cfg

testing 'all ways have all'
loads "$all" "$all" "$all"
addon_finds --

testing 'a type that one way lacks'
loads "$all" "$all" 'path rules'
addon_finds 'way-mismatch Vale/types.cfg:1' --
expect_in out "error: 'Zym' is defined in the editor but not in multiplayer, which needs it for Vale/a.map:2"
addon_finds -- --campaign vale
loads 'path rules' "$all" "$all"
addon_finds 'way-mismatch Vale/types.cfg:1' --
expect_in out 'warning:'
expect_in out 'but not in the editor'

testing 'rules that one way lacks'
loads "$all" 'path types' "$all"
addon_finds 'way-mismatch Vale/types.cfg:1' --
expect_in out "'Zym' is not drawn in the campaign vale: its rule at Vale/rules.cfg:1"
loads 'path types' "$all" "$all"
addon_finds 'way-mismatch Vale/types.cfg:1' --
expect_in out 'is not drawn in the editor'

testing 'a [binary_path] that one way lacks'
loads "$all" "$all" 'types rules'
addon_finds 'missing-image Vale/rules.cfg:1' --
expect_in out 'load a [binary_path] with path=data/add-ons/Vale'
expect_in out '(in multiplayer)'

testing 'a file that is included twice'
loads "$all" "$all rules" "$all"
addon_finds 'duplicate-rule Vale/rules.cfg:1' --
expect_in out 'this is loaded twice; include its file only once (in the campaign vale)'

testing 'a file that nothing includes, and one behind another symbol'
loads "$all" "$all" "$all"
printf '%s\n' '# {NEW:BASE Gs moss}' '{NEW:BASE Gd moss}' >Vale/more.cfg
echo '[unit_type][/unit_type]' >Vale/units.cfg
addon_finds 'not-included Vale/more.cfg:2' --
expect_in out 'warning: nothing includes this file'
under SNOWY more >>Vale/_main.cfg
addon_finds 'not-included Vale/more.cfg:2' --
expect_in out 'note:'
rm Vale/more.cfg

testing 'a campaign whose symbol is misspelt'
loads "$all" "$all" "$all"
sed -i s/define=VALE/define=VAIL/ Vale/_main.cfg
addon_finds 'way-mismatch Vale/_main.cfg:3' --
expect_in out 'note: the campaign vale loads no scenario'

testing "a scenario's own rules"
loads "$all" "$all" "$all"
sed -i '$i {NEW:OVERLAY Zym mos}' Vale/multiplayer.cfg
addon_finds 'missing-image Vale/multiplayer.cfg:4' --
sed -i 4d Vale/multiplayer.cfg

need_game 1.18

testing "the title screen has none of the game's terrain macros"
loads 'path types' 'path types' 'path types'
echo '{./rules.cfg}' >>Vale/_main.cfg
addon_finds 'way-mismatch Vale/rules.cfg:1' -- --game="$GAME"
expect_in out 'title screen'
loads "$all" "$all" "$all"
addon_finds -- --game="$GAME"
