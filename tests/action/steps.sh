#!/usr/bin/env bash
# The GitHub action's steps, on a shallow checkout such as a runner has.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
need_program git
export TOP_SOURCE RUNNER_TEMP=$SCRATCH/temp GIT_CONFIG_GLOBAL=/dev/null
export GIT_{AUTHOR,COMMITTER}_NAME=Test GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.invalid
summary=temp/summary.md

# A game with two terrains keeps each run short.
mkdir -p game/data/core
cat >game/data/_main.cfg <<WML
[binary_path]
path=data/core
[/binary_path]
$(printf '[terrain_type]\nid=%s\nstring=%s\n[/terrain_type]\n' grass Gg water Ww)
$(plain_rule grass.png type=Gg)
$(plain_rule water.png type=Ww)
WML
flat_png game/data/core/images/terrain/grass.png 00ff00
flat_png game/data/core/images/terrain/water.png 0000ff

# write_map NAME CODE: grass, with CODE on one hex.
write_map() {
    printf '%s\n' Gg,Gg,Gg,Gg "Gg,$2,Gg,Gg" Gg,Gg,Gg,Gg >"origin/Moor/maps/$1"
}

git init -q origin
mkdir -p origin/Moor/maps
cat >origin/Moor/_main.cfg <<WML
[binary_path]
path=data/add-ons/Moor
[/binary_path]
$(printf '[terrain_type]\nid=heath\nstring=Gh\n[/terrain_type]\n')
$(plain_rule heath.png type=Gh)
WML
flat_png origin/Moor/images/terrain/heath.png ff00ff
write_map heath.map Gh
write_map lake.map Ww

commit() {
    git -C origin add -A
    git -C origin commit -q --allow-empty -m change
}

# run_action STATUS [INPUT=VALUE...]: commits what has changed, and runs the action on that commit.
run_action() {
    local base
    base=$(git -C origin rev-parse HEAD)
    commit
    rm -rf temp workspace
    mkdir temp
    git clone -q --depth=1 "file://$SCRATCH/origin" workspace
    expect_exit "$1" env -C workspace /usr/bin/python3 "$TOP_SOURCE/tests/action/run_action.py" \
        addon=Moor terrac=terrac game="$SCRATCH/game" base="$base" "${@:2}"
    expect_not_in err Traceback
}

# expect_pictures NAME...
expect_pictures() {
    expect_equal "$(find temp/artifact/ -name '*.png' -printf '%P\n' | sort && echo .)" "$(printf '%s\n' "$@" .)"
}

commit
testing 'a sound add-on passes, and the checkout stays as it was'
run_action 0
expect_in "$summary" 'No map has changed'
expect_in temp/artifact/findings.sarif '"runs"'
expect_pictures
git -C workspace status --porcelain >changes
expect_empty changes

testing 'an edited map is compared and a new one is drawn, whatever its name'
write_map lake.map Gh
printf '%s\n' Ww,Ww,Ww Ww,Ww,Ww Ww,Ww,Ww >'origin/Moor/maps/-a <b> & c.map'
run_action 0
expect_in "$summary" 'maps/lake.map</code></td><td>edited; 1 hex differs'
expect_in "$summary" 'maps/-a &lt;b&gt; &amp; c.map</code></td><td>new'
expect_pictures 'maps/-a %3Cb%3E & c.map.png' maps/lake.map.png
expect_exit 1 terrac diff --game=game --addon origin/Moor <(git -C origin show HEAD^:Moor/maps/lake.map) \
    origin/Moor/maps/lake.map -o expected.png
expect_same_pixels expected.png temp/artifact/maps/lake.map.png

testing 'retouched art shows in just the maps that use it'
flat_png origin/Moor/images/terrain/heath.png 800080
git -C origin mv Moor/maps/lake.map Moor/maps/moved.map
run_action 0
expect_in "$summary" 'maps/heath.map</code></td><td>the rules or the art changed'
expect_in "$summary" 'maps/moved.map</code></td><td>edited or renamed, but no hex differs'
expect_pictures maps/heath.map.png

testing 'a map that cannot be drawn fails the job, and the commit that mends it passes'
write_map moved.map Zz
run_action 1
expect_in out '::error::Moor/maps/moved.map:2: error'
expect_in "$summary" 'cannot be drawn'
write_map moved.map Ww
run_action 0
expect_in "$summary" 'the old version cannot be drawn'
expect_pictures maps/moved.map.png

testing 'so does a change of the rules that breaks a map'
sed -i 's/=Gh$/=Gx/' origin/Moor/_main.cfg
run_action 1
expect_in "$summary" 'maps/heath.map</code></td><td>cannot be drawn'
sed -i 's/=Gx$/=Gh/' origin/Moor/_main.cfg
run_action 0
expect_in "$summary" 'the old rules cannot draw it'

testing 'a finding fails the job, at its path in the workspace, and the maps are still compared'
plain_rule absent.png type=Ww >>origin/Moor/_main.cfg
rm origin/Moor/maps/moved.map
run_action 1
expect_in out '::error file=Moor/_main.cfg,'
expect_in "$summary" '[missing-image]'
expect_in temp/artifact/findings.sarif missing-image
expect_in "$summary" 'maps/moved.map</code></td><td>removed'

testing 'options reach check, with their patterns matched'
run_action 0 'check-options=--ignore "missing-image" Moor/maps/h*.map' base=0000000000000000000000000000000000000000
expect_in "$summary" 'no earlier commit'

testing 'a wrong input fails the job, and says why'
run_action 1 check-options=--nonsense base=no-such-branch
expect_in out '--nonsense'
expect_in out '::error::git fetch failed'
run_action 1 game=Moor
expect_in out "::error::'game' is Moor"
run_action 1 terrac=./nothing
expect_in out "::error::'terrac' is ./nothing"

need_game
[[ $GAME == /usr/share/games/wesnoth/* ]] || skip "the game is not where apt puts it"
testing 'a release stands for its installed data'
rm -r origin/Moor/images
echo '# No terrain.' >origin/Moor/_main.cfg
run_action 0 game="$GAME_RELEASE" base=
expect_in "$summary" "<code>$GAME</code>"
