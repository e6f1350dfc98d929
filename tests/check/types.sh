#!/usr/bin/env bash
# The keys and the codes of [terrain_type] tags.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

need_game

# typed CODE KEY...: a type that is drawn. Its keys start on line 3.
typed() {
    { terrain_type "$@" && echo '{NEW:BASE Zy* moss}'; } | given
    tile moss
}

testing 'a sound type'
typed Zym symbol_image=moss editor_image=grass/green aliasof=Gt mvt_alias=-,Gt,Ht editor_group=flat heals=8
is_clean --game="$GAME"

testing 'each key that can be wrong'
typed Zym alias_of=Gt symbol_image=moss.png editor_image=mos def_alias=Gt,Hx mvt_alias=_bas \
    editor_group=flatt submerge=half hidden=maybe
finds 'unknown-key my.cfg:3' 'missing-image my.cfg:4' 'missing-image my.cfg:5' 'unknown-terrain my.cfg:6' \
    'bad-value my.cfg:7' 'unknown-group my.cfg:8' 'bad-value my.cfg:9' 'bad-value my.cfg:10' -- --game="$GAME"
expect_in out "did you mean 'aliasof'?"
expect_in out 'the game adds .png itself'
expect_in out "did you mean 'terrain/moss.png'?"
expect_in out "in def_alias=, no [terrain_type] has the code 'Hx'"
expect_in out "did you mean 'flat'?"

testing 'codes that are taken, or that no map may have'
typed Zy2
number=0
for code in Zyoooo Gg Zym Zym; do
    number=$((number + 1))
    terrain_type "$code" "id=$number" >>my.cfg
done
finds 'bad-code my.cfg:6' 'bad-code my.cfg:2' 'duplicate-terrain my.cfg:10' 'duplicate-terrain my.cfg:18' \
    -- --game="$GAME"
expect_in out "'Zy2' has a '2'"
expect_in out "'Zym' is already defined at my.cfg:13"

testing 'a copy for one more group is allowed'
typed Zym editor_group=flat
terrain_type Zym editor_group=rough >>my.cfg
is_clean --game="$GAME"
