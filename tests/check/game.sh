#!/usr/bin/env bash
# The game's own rules: the known flaw is found, and sound rules raise no alarm.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

need_game

testing 'the known flaw is found, and sound rules raise no alarm'
expect_exit 1 terrac check --game="$GAME" --all
expect_in out "terrain/swamp/water-plant@V.png is missing"
absent=(variation-gap case-mismatch unmasked-image bad-image uncovered-terrain)
# 1.18 no longer calls the flawed macros, and has some rules that do repeat or never apply.
if [[ $GAME_RELEASE == 1.16 ]]; then
    grep -A1 'internal-border.cfg.*one-sided-claim' out >claims
    expect_in claims "in {BORDER_RESTRICTED5_PLFB}"
    expect_in claims "in {BORDER_RESTRICTED6_PLFB}"
    expect_not_in claims "in {BORDER_RESTRICTED_PLFB}"
    expect_not_in claims "in {BORDER_RESTRICTED2_PLFB}"
    absent+=(dead-rule duplicate-rule flag-never-set)
fi
for code in "${absent[@]}"; do
    expect_not_in out "[$code]"
done

testing 'the end of a bridge is no transition'
expect_not_in out 'claims stonebridge'

testing 'a type that only a campaign defines is no unknown one'
expect_not_in out GtcS

testing 'images that the game uses are not called unused'
# A symbol_image, a mask, and what the game draws by name.
for used in mountains/basic-tile.png masks/long-concave-2-bl.png light/light.png; do
    [[ -f $GAME/data/core/images/terrain/$used ]] || fail "the game has no $used"
    expect_not_in out "terrain/$used"
done

testing "the flaw is in the game's macro, so it is not held against a call"
given <<<'{TRANSITION_COMPLETE_L Aa Ww -171 my/drift}'
edges my/drift
is_clean --game="$GAME" --ignore deprecated-macro "$GAME/data/multiplayer/maps/2p_The_Freelands.map"

testing "the game's stand-in for any terrain is no ground for a new type"
terrain_type Zz | given
finds "uncovered-terrain my.cfg:1" -- --game="$GAME"
echo '{NEW:BASE Zz grass/green}' >>my.cfg
is_clean --game="$GAME"

need_game 1.18
[[ -d $GAME/data/campaigns/Secrets_of_the_Ancients ]] || exit 0

testing "a code in a campaign's macro that nothing defines"
expect_exit 1 terrac check --all --game="$GAME" --campaign 'Secrets of the Ancients'
grep sota-utils.cfg out >utils
expect_in utils "no [terrain_type] has the code '^Zrlp'"

testing 'an image that only multiplayer draws is not unused beside a campaign'
[[ -d $GAME/data/core/images/terrain/map-specific/isar-waterfall ]] || fail 'the game has no such folder'
expect_not_in out isar-waterfall
