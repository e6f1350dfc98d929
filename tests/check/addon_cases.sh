#!/usr/bin/env bash
# What check once got wrong on public add-ons, each cut down to a few lines.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

need_game

# on CASE STATUS ARGUMENT...
on() {
    expect_exit "$2" env -C "$TOP_SOURCE/tests/check/cases/$1" terrac check --game="$GAME" "${@:3}"
}

testing 'an anchor in the cell that an indented row skips'
on anchor-in-skipped-cell 1 --addon Pair
expect_in out 'comma'

testing 'an add-on that is only needed is not reported on'
on dependency-findings 0 --strict --addon Pond --with Pond_Kit
expect_empty out
on dependency-findings 0 --addon Pond --addon Pond_Kit
expect_in out 'spare.png: note:'

testing 'an overlay that only the editor marks is meant to be invisible'
on invisible-overlay 0 --strict --addon Trek --campaign trek a.map
on invisible-overlay 0 --strict --addon Trek a.map

testing "an overlay that a scenario's rule draws"
on overlay-named-by-scenario 0 --strict --addon Duel --scenario duel
on overlay-named-by-scenario 0 --strict --addon Duel

testing 'an edge flag that no rule tests on the other side'
on private-edge-flag 0 --strict --addon Ivy

testing 'the rules of every scenario are checked'
on scenario-rules-unchecked 1 --addon Trek --campaign trek
expect_in out '[missing-image]'
on scenario-rules-unchecked 1 --addon Trek
expect_in out '[missing-image]'

testing 'a macro that reaches no terrain'
on unrelated-macro-warning 0 --strict --addon Pond
expect_empty out

testing 'the editor and multiplayer are never loaded as one'
on ../../rules/cases/editor-and-multiplayer 0 --strict --addon Duel --scenario duel
