#!/bin/bash
# check finds wildcards that change the base's own terrain.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/check/common.sh
source "$TOP_SOURCE/tests/check/common.sh"

# given_rules LINE...: those lines, and then the types Gym and ^Fyb with their rules.
given_rules() {
    {
        printf '%s\n' "$@" '{NEW:BASE Gym moss FLAG=own}' '{NEW:OVERLAY *^Fyb buds FLAG=tree}'
        terrain_type Gym
        terrain_type ^Fyb
    } | given
    tile moss
    edges moss
    cp small.png art/terrain/buds.png
}
paint 20x20 small
mv art/terrain/small.png .
only=(--ignore 'unused-image,dead-rule,covered-image,unmasked-image,uncovered-terrain')

reaches() {
    given_rules "${@:2}"
    finds 'side-effect my.cfg:1' -- "${only[@]}"
    expect_in out "$1"
}

is_meant() {
    given_rules "$@"
    is_clean "${only[@]}"
}

testing 'a wildcard for ground, an overlay or a transition names the terrains that change'
reaches "'G*' also fits the base's own terrain, so on every map this changes the look of Gg, " '{NEW:BASE G* moss}'
expect_in out "for yours alone write 'Gym'"
expect_not_in out Ww
reaches '^Fp' '{NEW:OVERLAY *^F* buds}'
expect_in out "write '*^Fyb'"
reaches Gg '{NEW:TRANSITION G* (!,G*) -240 moss}'
reaches Gg '{NEW:TRANSITION (Gym,G*) Ww -240 moss}'
reaches Gg '{TERRAIN_BASE_P G* 1 moss}'

testing 'the wildcard may be on the side that a transition is drawn on'
reaches "'G*' also" '{NEW:TRANSITION A* G* -240 moss}'
reaches "'G*' also" '{NEW:TRANSITION (!,G*) G* -240 moss}'

testing "a rule that only takes flags removes the base's images"
reaches Gg '{DISABLE_BASE_TRANSITIONS G*}'

testing 'a list that leaves out only your terrain, and a tile without a type'
reaches "'!,Gym'" '{NEW:BASE (!,Gym) moss}'
reaches 'without type=' "$(rule set_no_flag=buds name=buds.png)"

testing 'a flag that is set too widely is blamed, if a later rule draws by it'
reaches Gg "$(rule 'type=G* set_flag=damp')" "$(rule 'type=* has_flag=damp' name=buds.png)"
is_meant "$(rule 'type=G* set_flag=damp')" "$(rule 'type=Gym has_flag=damp' name=buds.png)"

testing 'what is meant'
is_meant '{NEW:BASE Gy* moss}'
is_meant '{NEW:BASE (Gym,Gg) moss}'
is_meant '{NEW:BASE W* moss}'
is_meant '{NEW:TRANSITION Gym (!,Gym) -240 moss}'
is_meant '{NEW:TRANSITION Gym G* -240 moss}'
is_meant '{NEW:TRANSITION Ww G* -240 moss}'
is_meant '{NEW:TRANSITION A* W* -240 moss}'
is_meant '{NEW:OVERLAY Gym^* buds}'
is_meant '{NEW:OVERLAY * buds FLAG=haze}'
is_meant '# terrac: ignore side-effect' '{NEW:BASE G* moss}'

testing "the game's macros that only hold edges"
need_game
for call in 'G* Ww' 'G* (!,G*)' 'W* G*'; do
    given_rules "{NEW:DISABLE_TRANSITION $call}"
    finds 'side-effect my.cfg:1' -- --game="$GAME" "${only[@]}"
done
given_rules '{NEW:DISABLE_TRANSITION Ww G*}' '{NEW:FOREST *^Fp (C*,G*) buds}'
is_clean --game="$GAME" "${only[@]}"
