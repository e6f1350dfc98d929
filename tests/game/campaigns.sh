#!/usr/bin/env bash
# Each installed campaign's scenarios render. EVERY=1 takes them all, as `make check-game` does.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

# Prints the id of each top-level TAG that has a key fitting PATTERN.
ids_of() {
    awk -v tag="$1" -v pattern="$2" '
        $0 ~ "^\\[(" tag ")\\]$" {inside = 1; id = ""; fits = 0}
        inside && /^\tid=/ {id = substr($0, 5); gsub(/"/, "", id)}
        inside && $0 ~ pattern {fits = 1}
        inside && /^\[\// {if (fits) print id; inside = 0}'
}

draw_scenarios() {
    local number=0 rendered=0 campaigns campaign scenarios scenario
    testing "listing the campaigns of $GAME_RELEASE"
    mapfile -t campaigns < <(terrac preprocess -q --game "$GAME/data/_main.cfg" | ids_of campaign '^\tid=')
    for campaign in "${campaigns[@]}"; do
        ((number++ % ${EVERY:-6} == 0)) || continue
        testing "the scenarios of $campaign, in $GAME_RELEASE"
        terrac preprocess -q --game --campaign "$campaign" "$GAME/data/_main.cfg" >campaign.cfg
        mapfile -t scenarios < <(ids_of 'scenario|tutorial|multiplayer' '^\tmap_(data|file)="[^"]' <campaign.cfg |
            sed -n "1~${EVERY:-12}p")
        for scenario in "${scenarios[@]}"; do
            expect_exit 0 terrac render --game --campaign "$campaign" --scenario "$scenario" -o out.png
            rendered=$((rendered + 1))
        done
    done
    echo "$rendered scenarios of $GAME_RELEASE were drawn"
    ((rendered > 2))

    testing "each kind of scenario of $GAME_RELEASE loads by its id or its file alone"
    local file
    for scenario in multiplayer_Hamlets 02_The_Chase high_xp_attack; do
        file=$(grep -rlE --include='*.cfg' "^ *id=\"?$scenario\"?$" "$GAME"/data/{multiplayer,campaigns/Two_Brothers,ai}/scenarios)
        terrac resolve --game --scenario "$scenario" >by-id
        terrac resolve --game "$file" >by-file
        cmp by-id by-file
    done

    testing "a scenario's own rules are drawn"
    # Only this scenario's own rules draw this image.
    expect_exit 0 terrac resolve --game --campaign Under_the_Burning_Suns --scenario 11_Battle_for_Zocthanol_Isle
    expect_in out terrain/citadel_zocthanol.png
}

for_each_game draw_scenarios
