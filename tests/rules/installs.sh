#!/usr/bin/env bash
# Where games are found. The ones here are a few lines each, and hide behind any that is installed.
# shellcheck source=tests/rules/common.sh
source "$(dirname "$0")/common.sh"

# A changelog makes a game 1.19, which no system has installed.
make_newest() {
    make_game "$1" 1.19
    put "$1/changelog.md" '## Version 1.19.7'
}

testing 'each kind of install'
export XDG_DATA_HOME=$PWD/xdg ProgramFiles=$PWD/programs
flatpak=flatpak/app/org.wesnoth.Wesnoth/current/active/files/share/wesnoth
steam=steamapps/common/wesnoth
expect_error 'cannot find Wesnoth 1.19' terrac resolve --game=1.19 a.map
for folder in "$HOME/.steam/steam/$steam" "$HOME/.steam/debian-installation/$steam" \
    "xdg/Steam/$steam" "xdg/$flatpak" "$HOME/.local/share/$flatpak" \
    "$HOME/snap/steam/common/.local/share/Steam/$steam" 'programs/Battle for Wesnoth 1.19.7' \
    "$HOME/Applications/The Battle for Wesnoth.app/Contents/Resources"; do
    make_newest "$folder"
    expect_layers game-1.19 --game=1.19 a.map
    rm -r "$folder"
done

testing "Steam's other libraries, in both formats of its list"
make_newest "big disk/$steam"
list=$HOME/.steam/steam/steamapps/libraryfolders.vdf
put "$list" '"libraryfolders"' '{' '"1"' '{' "\"path\" \"$PWD/big disk\"" '"label" "a \" b"' '}' '}'
expect_layers game-1.19 --game=1.19 a.map
put "$list" '"LibraryFolders"' '{' '"1" "/nowhere"' "\"2\" \"$PWD/big disk\"" '}' '"cut short'
expect_listed 'item["version"] + ":" + item["folder"]' "1.19.7:$(pwd -P)/big disk/$steam" games 1.19

testing 'the game of TERRAC_GAME comes first, and a folder may have the name of a release'
make_game chosen 1.18
TERRAC_GAME=chosen expect_layers game-1.18 --game a.map
TERRAC_GAME=chosen expect_layers game-1.18 --game=1.18 a.map
TERRAC_GAME=chosen expect_layers game-1.19 --game=1.19 a.map
TERRAC_GAME=1.19 expect_layers game-1.19 --game a.map
TERRAC_GAME=chosen expect_listed 'item["default"]' False games 1.19
expect_exit 2 terrac resolve --game 1.19 a.map
expect_in err 'write --game=1.19'
make_game 1.18 1.16
expect_layers game-1.16 --game=1.18 a.map

testing 'a bare --game speaks of the others, but only on a terminal'
make_game "$HOME/.steam/steam/$steam" 1.16
on_terminal() {
    /usr/bin/python3 -c 'import pty, sys; sys.exit(pty.spawn(sys.argv[1:]) != 0)' "$@" </dev/null
}
expect_exit 0 on_terminal terrac list addons --game
expect_in out 'is installed too, and --game='
expect_exit 0 on_terminal terrac list addons --game=1.19
expect_not_in out 'installed too'
expect_exit 0 terrac list addons --game
expect_empty err

testing 'tables may use the images of a game that is named'
mkdir tables
terrac compile --game=chosen -q -o tables/t.xml
expect_error 'name that game with --game=DIR' terrac render --tables tables/t.xml a.map -o out.png
terrac render --game=chosen a.map -o game.png
terrac render --tables tables/t.xml --game=chosen a.map -o named.png
TERRAC_GAME=chosen terrac render --tables tables/t.xml a.map -o set.png
cmp game.png named.png
cmp game.png set.png
expect_exit 2 terrac render --tables tables/t.xml --game a.map -o out.png
