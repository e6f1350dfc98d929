#!/usr/bin/env bash
# How add-ons are found and named, and how they find each other. It needs no game.
# shellcheck source=tests/rules/common.sh
source "$(dirname "$0")/common.sh"

make_game g16 1.16
make_game g18 1.18
installed=$HOME/.config/wesnoth-1.18/data/add-ons

testing "--addon NAME takes the player's own, of the game's release, unless a folder has that name"
make_addon "$installed/Mine" Mine installed
expect_layers 'installed game-1.18' --game=g18 --addon Mine a.map
expect_layers installed --bare --addon Mine a.map
expect_error 'installed for Wesnoth 1.18, not 1.16; give --game=1.18' \
    terrac resolve --game=g16 --addon Mine a.map
expect_error "'terrac list addons'" terrac resolve --bare --addon Nobody a.map
expect_error "did you mean 'Mine'?" terrac resolve --bare --addon mine a.map
make_addon Mine Mine here
expect_layers here --bare --addon Mine a.map

testing 'list addons, from each kind of user folder'
make_addon "$HOME/.local/share/wesnoth/1.16/data/add-ons/Old" Old old
make_addon "$HOME/.var/app/org.wesnoth.Wesnoth/data/wesnoth/1.18/data/add-ons/Flat" Flat flat
make_addon xdg/wesnoth/1.18/data/add-ons/Xdg Xdg xdg
expect_listed 'item["name"] + ":" + item["release"]' 'Old:1.16 Mine:1.18 Flat:1.18' addons
XDG_DATA_HOME=$PWD/xdg expect_listed 'item["name"]' 'Mine Xdg Flat' addons --game=g18
XDG_DATA_HOME=xdg expect_listed 'item["name"]' 'Mine Flat' addons --game=g18

testing 'an add-on that is included is loaded, in the order of its name, with what it needs in turn'
make_addon Pond Pond pond '{~add-ons/Kit/rules.cfg}'
expect_error 'the add-on Kit is not installed; name its folder with --with' \
    terrac resolve --bare --addon Pond a.map
make_addon Kit Kit kit '{~add-ons/Mine/macros.cfg}'
put Kit/rules.cfg "$(layer shared)"
put_image Kit/images/terrain/shared.png
put "$installed/Mine/macros.cfg" ''
expect_error 'name its folder with --with' terrac resolve --bare --addon Pond a.map
expect_layers 'kit installed pond shared' --bare --addon Pond --with Kit a.map
cp -r Kit "$installed"
for _ in fresh cached; do expect_layers 'kit installed pond shared' --bare --addon Pond a.map; done
rm -r "$installed/Kit"
expect_error 'name its folder with --with' terrac resolve --bare --addon Pond a.map

testing 'or from beside it, in a folder called add-ons; but no link there leads elsewhere'
mkdir add-ons
cp -r Pond Kit add-ons
expect_layers 'kit installed pond shared' --bare --addon add-ons/Pond a.map
(cd add-ons/Pond && expect_layers 'kit installed pond shared' --bare --addon . ../../a.map)
rm -r add-ons/Kit
ln -s ../Kit add-ons/Kit
expect_error 'name its folder with --with' terrac resolve --bare --addon add-ons/Pond a.map
ln -s "$PWD/Kit" "$installed/Kit"
expect_layers 'kit installed pond shared' --bare --addon add-ons/Pond a.map
rm "$installed/Kit"

testing 'dependencies in _server.pbl and _info.cfg, as people save them'
make_addon Needy Needy needy
printf '\xEF\xBB\xBFtitle="A #1 {add-on}"\r\n# note\r\ndependencies=Absent, Flat,../x\r\n' \
    >Needy/_server.pbl
expect_layers 'flat needy' --bare --addon Needy a.map
expect_empty err
printf 'title=A\rdependencies=Flat\r' >Needy/_server.pbl
expect_layers 'flat needy' --bare --addon Needy a.map
put Needy/_server.pbl 'passphrase secret!' 'dependencies=Flat'
expect_layers needy --bare --addon Needy a.map
expect_in err '_server.pbl is not valid WML'
expect_not_in err secret
echo dependencies=Flat | iconv -t UTF-16 >Needy/_server.pbl
expect_layers needy --bare --addon Needy a.map
expect_in err 'it is UTF-16; save it as UTF-8'
rm Needy/_server.pbl
put Needy/_info.cfg '[info]' 'dependencies="Flat"' '[/info]'
expect_layers 'flat needy' --bare --addon Needy a.map

testing 'one that is only tested for, or gives images, is mounted and not read'
put Asking/_main.cfg "$(binary_path Flat)" '#ifhave ~add-ons/Late/_main.cfg' "$(layer flat)" '#endif'
expect_layers game-1.18 --game=g18 --addon Asking a.map
make_addon "$installed/Late" Late late
expect_layers 'flat game-1.18' --game=g18 --addon Asking a.map

testing 'one that was found and has an error is left out, and one that was named is not'
put "$installed/Late/_main.cfg" '{NO_SUCH_MACRO}'
put Needy/_server.pbl 'dependencies=Late'
expect_layers needy --bare --addon Needy a.map
expect_in err 'the add-on Late is left out: NO_SUCH_MACRO'
expect_error NO_SUCH_MACRO terrac resolve --bare --addon Needy --with Late a.map

testing 'nothing is said of an add-on that is only needed'
make_addon Sloppy Sloppy sloppy "$(layer lost)"
expect_exit 0 terrac render --bare --with Sloppy a.map -o out.png
expect_empty err
expect_exit 0 terrac check --bare --addon Mine --with Sloppy
expect_exit 1 terrac check --bare --addon Mine --addon Sloppy

testing "a checkout has the name that its paths use, and comes before an installed copy"
make_addon Mine-master Mine zipped
expect_layers zipped --bare --addon Mine-master a.map
put repository/_main.cfg '{./inner}'
put repository/inner/all.cfg "$(binary_path Mine)" '{~add-ons/Mine/rules.cfg} # add-ons/repository'
put repository/rules.cfg "$(layer cloned)"
put_image repository/images/terrain/cloned.png
expect_layers cloned --bare --addon repository a.map
make_addon wesnoth-my-moss My_Moss moss
mkdir wesnoth-my-moss/.git
expect_layers moss --bare --addon wesnoth-my-moss a.map
for folder in my-moss My_Moss_v2 owner-My_Moss-3fa9c1d anything-main; do
    make_addon $folder My_Moss moss
    expect_layers moss --bare --addon $folder a.map
done
put Hidden-main/_main.cfg '#define ME' 'Hidden#enddef' "$(binary_path '{ME}')" '{~add-ons/{ME}/r.cfg}'
put Hidden-main/r.cfg "$(layer hidden)"
put_image Hidden-main/images/terrain/hidden.png
expect_layers hidden --bare --addon Hidden-main a.map
put Lib-1.2/rules.cfg "$(layer user)"
make_addon User User user '{~add-ons/Lib/rules.cfg}'
expect_layers 'user user' --bare --addon User --with Lib-1.2 a.map

testing "but an add-on is not taken for one that it needs"
put Twin/_main.cfg '{~add-ons/Kit/rules.cfg}'
put Twin/rules.cfg '#error the wrong rules'
expect_layers 'kit installed shared' --bare --addon Twin --with Kit a.map
make_addon My_Moss_Music My_Moss moss
expect_exit 0 terrac render --bare --addon My_Moss_Music a.map -o out.png
expect_in err 'My_Moss_Music/_main.cfg:1: warning: there is no add-on My_Moss; if this one is meant'

testing 'a folder with no _main.cfg that nothing could include'
make_addon Outer/Inner Inner inner
expect_error 'did you mean --addon Outer/Inner?' terrac resolve --bare --addon Outer a.map
expect_error 'if this is a library' terrac resolve --bare --addon Lib-1.2 a.map

testing 'a path in other capitals is named as it is on disk'
put Case/_Main.cfg '{./utils/A.cfg}'
expect_error 'it is spelled _Main.cfg on disk' terrac resolve --bare --addon Case a.map
mv Case/_Main.cfg Case/_main.cfg
put Case/Utils/a.cfg ''
expect_error 'it is spelled Case/Utils/a.cfg on disk' terrac resolve --bare --addon Case a.map
put Case/_main.cfg '{~add-ons/case/Utils}'
expect_error 'the add-on is spelled Case' terrac resolve --bare --addon Case a.map
put Case/_main.cfg '[multiplayer]' id=one map_file=A.map '[/multiplayer]'
put Case/Maps/a.map Gg,Gg Gg,Gg
expect_error 'it is spelled Maps/a.map on disk' terrac resolve --bare --addon Case --scenario one
