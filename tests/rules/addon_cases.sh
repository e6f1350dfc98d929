#!/usr/bin/env bash
# Faults that public add-ons showed, each cut down to a few lines in cases/.
# shellcheck source=tests/rules/common.sh
source "$(dirname "$0")/common.sh"

need_game
cp -r "$TOP_SOURCE"/tests/rules/cases/* .
chmod -R u+w .

testing "a campaign's file needs no --campaign"
cd "$SCRATCH/campaign-file-needs-id"
terrac render --game --addon Trek Trek/one.cfg -o out.png
terrac render --game --addon Trek --campaign trek --scenario one -o named.png
cmp out.png named.png

testing 'a multiplayer file needs no -D MULTIPLAYER'
cd "$SCRATCH/multiplayer-file-hint"
terrac render --game --addon Duel Duel/duel.cfg -o out.png
terrac render --game --addon Duel Duel/maps/a.map -o map.png
cmp out.png map.png

testing 'rules under both EDITOR and MULTIPLAYER are read once'
cd "$SCRATCH/editor-and-multiplayer"
terrac render --game --addon Duel --scenario duel -o out.png
terrac render --game --addon Duel Duel/maps/a.map -o map.png
cmp out.png map.png
expect_exit 0 terrac check --game --addon Duel --scenario duel
expect_not_in out duplicate-rule

testing 'a generated map is no broken scenario'
cd "$SCRATCH/generated-map"
expect_error "the game generates this scenario's map" \
    terrac render --game --addon Trek --campaign trek --scenario one -o out.png

testing 'a library has no _main.cfg'
cd "$SCRATCH/library-without-main"
expect_exit 0 terrac resolve --game --addon Pond --with Pond_Kit a.map
expect_equal "$(grep -c terrain/dot.png out)" 2
if has_game 1.16; then
    terrac render --game="$GAME_1_16" --addon Pond --addon Pond_Kit a.map -o out.png
    expect_equal "$(digest out.png)" \
        $'233x252\t3ff028117baac8c2a1e6ff9ee0959597ef1d97d1b865b4bd712f7a409815e395'
fi

testing 'an add-on that tests for 1.18 sees it'
cd "$SCRATCH/version-on-1.18"
expect_exit 0 terrac resolve --game --release 1.18 --addon Pond a.map
expect_in out terrain/dot.png
expect_exit 0 terrac resolve --game --release 1.16 --addon Pond a.map
expect_not_in out terrain/dot.png

if has_game 1.18; then
    testing "a scenario of 1.18's editor equals the game's screenshot"
    cd "$SCRATCH/editor-scenario"
    terrac render --game="$GAME_1_18" Ed/scenarios/isle.cfg -o out.png
    expect_equal "$(digest out.png)" \
        $'233x252\t0e4746eebf5cdb1aed2332a64d35155afb4cacb8ba5e3513b83b9656b34896e9'
fi
