#!/usr/bin/env bash
# A scenario is loaded in the way that the game would play it. It needs no game.
# shellcheck source=tests/rules/common.sh
source "$(dirname "$0")/common.sh"

campaign() {
    printf '%s\n' '[campaign]' "id=$1" "name=_\"The $1\"" "define=${1^^}" "${@:2}" '[/campaign]'
}
# scenario TAG ID [LINE...]
scenario() {
    printf '%s\n' "[$1]" "id=$2" 'map_file=a.map' "${@:3}" "[/$1]"
}
# only SYMBOL LINE...
only() {
    printf '%s\n' "#ifdef $1" "${@:2}" '#endif'
}

make_game game 1.18
put Saga/_main.cfg "$(binary_path Saga)" "$(campaign north)" "$(campaign south)" \
    "$(only EDITOR "$(layer editor)")" \
    "$(only NORTH "$(layer north)" '#define COLD' '#enddef' '{./north}' '{./both.cfg}')" \
    "$(only SOUTH "$(layer south)" '{./south.cfg}' '{./both.cfg}')" \
    "$(only MULTIPLAYER "$(layer multi)" '{./duel.cfg}')" "$(only DUEL_LOAD "$(layer duel)")"
put Saga/north/ice.cfg '#define TURNS' '#enddef' "$(scenario scenario ice '{COLD}' '{TURNS}')" \
    '#undef COLD'
put Saga/south.cfg "$(scenario scenario sand)" '[scenario]' id=dunes map_generation=lua '[/scenario]'
put Saga/both.cfg "$(scenario scenario pass)"
put Saga/duel.cfg "$(scenario multiplayer duel define=DUEL_LOAD)"
put_image Saga/images/terrain/{editor,north,south,multi,duel}.png
mkdir Saga/maps
cp a.map Saga/maps
saga=(--game=game --addon Saga)

testing 'by its id or its file, and with neither EDITOR nor the symbols of another way'
for _ in fresh cached; do
    expect_layers 'north game-1.18' "${saga[@]}" --scenario ice
    expect_layers 'north game-1.18' "${saga[@]}" Saga/north/ice.cfg
    expect_empty err
done
expect_layers 'south game-1.18' "${saga[@]}" --scenario sand
expect_layers 'multi duel game-1.18' "${saga[@]}" --scenario duel
expect_layers 'multi duel game-1.18' "${saga[@]}" Saga/duel.cfg
expect_layers 'multi duel game-1.18' "${saga[@]}" -D MULTIPLAYER Saga/duel.cfg
expect_layers 'editor game-1.18' "${saga[@]}" a.map
expect_layers 'multi game-1.18' "${saga[@]}" -D MULTIPLAYER a.map

testing 'the add-on around the file need not be named'
expect_layers 'north game-1.18' --game=game Saga/north/ice.cfg
(cd Saga/north && expect_layers 'north game-1.18' --game=../../game ice.cfg)

testing 'several campaigns are listed'
expect_error 'choose with --campaign north or --campaign south [ambiguous-scenario]' \
    terrac resolve "${saga[@]}" --scenario pass
expect_error '--campaign north or --campaign south' terrac resolve "${saga[@]}" Saga/both.cfg
expect_layers 'south game-1.18' "${saga[@]}" --campaign south Saga/both.cfg

testing "the user's scenario comes before the game's, and multiplayer's before a campaign's"
cp a.map game/data
put game/data/campaigns/Old/_main.cfg "$(campaign old)" \
    "$(only OLD "$(scenario scenario ice)" "$(scenario scenario ruin)")"
echo '{campaigns}' >>game/data/_main.cfg
expect_layers 'north game-1.18' "${saga[@]}" --scenario ice
expect_layers game-1.18 "${saga[@]}" --scenario ruin
expect_layers game-1.18 --game=game --scenario ice
cp -r Saga Saga-copy
scenario multiplayer sand >>Saga-copy/duel.cfg
expect_layers 'multi game-1.18' --game=game --addon Saga-copy --scenario sand
expect_in err 'for another, give --campaign south'

testing 'the cache notices a change in a way that was not taken'
expect_layers 'south game-1.18' "${saga[@]}" --scenario sand
scenario scenario sand >Saga/north/more.cfg
expect_error ambiguous-scenario terrac resolve "${saga[@]}" --scenario sand
rm Saga/north/more.cfg

testing 'a scenario that only another difficulty has'
put Steep/_main.cfg "$(binary_path Steep)" \
    "$(campaign steep '[difficulty]' define=EASY '[/difficulty]' '[difficulty]' define=HARD '[/difficulty]')" \
    "$(only STEEP '{./foot.cfg}' "$(only EASY "$(layer easy)")" "$(only HARD "$(layer hard)" '{./peak.cfg}')")"
put Steep/foot.cfg "$(scenario scenario foot)"
put Steep/peak.cfg "$(scenario scenario peak)"
put_image Steep/images/terrain/{easy,hard}.png
cp a.map Steep
steep=(--game=game --addon Steep)
for campaign in --jobs=1 --campaign=steep; do
    expect_layers 'easy game-1.18' "${steep[@]}" "$campaign" --scenario foot
    expect_layers 'hard game-1.18' "${steep[@]}" "$campaign" --scenario peak
    expect_layers 'hard game-1.18' "${steep[@]}" "$campaign" Steep/peak.cfg
    expect_error "no scenario 'summit'" terrac resolve "${steep[@]}" "$campaign" --scenario summit
done
expect_equal "$(terrac list scenarios "${steep[@]}" | cut -d' ' -f1 | xargs)" 'foot peak'

testing 'a difficulty that is given replaces the default'
expect_layers 'hard game-1.18' "${steep[@]}" -D HARD --scenario foot
expect_error "no scenario 'peak'" terrac resolve "${steep[@]}" -D EASY --scenario peak

testing 'a scenario of multiplayer gets the symbols of the modifications that it forces'
put Mods/_main.cfg "$(binary_path Mods)" "$(only SNOW "$(layer snow)")" \
    "$(only MULTIPLAYER '[modification]' id=snow define=SNOW '[/modification]' \
        "$(scenario multiplayer cold 'force_modification=absent, snow')" "$(scenario multiplayer mild)")"
put_image Mods/images/terrain/snow.png
cp a.map Mods
expect_layers 'snow game-1.18' --game=game --addon Mods --scenario cold
expect_layers 'game-1.18' --game=game --addon Mods --scenario mild

testing 'a file that nothing includes is read after the editor, or after the way that has its macros'
scenario scenario draft >Saga/draft.cfg
expect_layers 'editor game-1.18' "${saga[@]}" Saga/draft.cfg
scenario scenario draft '{TURNS}' >Saga/draft.cfg
expect_layers 'north game-1.18' "${saga[@]}" Saga/draft.cfg
expect_exit 0 terrac preprocess "${saga[@]}" Saga/draft.cfg
expect_in out 'id="draft"'

testing 'a mistake is reported as what it is'
expect_error "did you mean 'sand'" terrac resolve "${saga[@]}" --scenario snad
expect_error 'there are duel, ice, pass' terrac resolve "${saga[@]}" --scenario elsewhere
scenario scenario thaw '{COLD}' '{WARMTH}' >Saga/north/a.cfg
expect_error 'WARMTH is neither' terrac resolve "${saga[@]}" --scenario thaw
expect_error 'WARMTH is neither' terrac resolve "${saga[@]}" Saga/north/a.cfg
expect_layers 'south game-1.18' "${saga[@]}" --scenario sand
expect_exit 0 terrac list scenarios "${saga[@]}"
expect_in err 'the scenarios of the campaign north are left out: Saga/north/a.cfg:5: WARMTH'
rm Saga/north/a.cfg

testing 'a generated map is called that'
expect_error '(map_generation=lua)' terrac resolve "${saga[@]}" --scenario dunes
put random.cfg '[multiplayer]' scenario_generation=default '[/multiplayer]'
expect_error generated-map terrac resolve --bare random.cfg

testing 'list campaigns, scenarios and times'
expect_listed 'item["name"] + ":" + item["title"]' 'north:The north south:The south' \
    campaigns "${saga[@]}"
expect_listed 'item["name"]' old campaigns --game=game
expect_listed '"%(campaign)s/%(name)s" % item' \
    'None/duel north/ice north/pass south/sand south/dunes south/pass' scenarios "${saga[@]}"
expect_listed 'item["generated"]' 'False True False' scenarios "${saga[@]}" --campaign south
expect_listed '"%(file)s:%(line)d" % item' Saga/north/ice.cfg:3 scenarios "${saga[@]}" 'i*'
put times.cfg '[editor_times]' '[time]' id=eve red=-20 '[/time]' '[time]' id=eve '[/time]' \
    '[/editor_times]'
expect_listed '"%(name)s:%(red)d" % item' eve:-20 times --bare --rules times.cfg

testing "a scenario that 1.18's editor saved is drawn as the editor does, unless EDITOR is left out"
put Drawn/_main.cfg "$(binary_path Drawn)" "$(only EDITOR "$(layer editor)")" \
    "$(only MULTIPLAYER "$(layer multi)" '{~add-ons/Drawn/scenarios}')"
put Drawn/scenarios/isle.cfg '[multiplayer]' id=isle map_file=elsewhere/isle.map \
    '[time]' id=dusk red=20 '[/time]' '[time]' id=noon '[/time]' \
    '[event]' name=prestart id=editor_event-prestart '[/event]' '[/multiplayer]'
put_image Drawn/images/terrain/{editor,multi}.png
put Drawn/maps/isle.map Gg,Gg,Gg Gg,Gg,Gg Gg,Gg,Gg
expect_layers 'editor game-1.18' --game=game Drawn/scenarios/isle.cfg
expect_layers 'multi game-1.18' --game=game -U EDITOR Drawn/scenarios/isle.cfg
terrac render --game=game Drawn/scenarios/isle.cfg -o out.png
expect_equal "$(colour_at out.png 60 60)" 786464

testing 'it is drawn too if its add-on does not load, or is not there'
echo '{NO_SUCH_MACRO}' >>Drawn/_main.cfg
expect_layers game-1.18 --game=game Drawn/scenarios/isle.cfg
expect_in err 'the add-on Drawn is left out'
rm Drawn/_main.cfg
expect_layers game-1.18 --game=game Drawn/scenarios/isle.cfg

testing 'a scenario in _main.cfg itself, and one that only the tests load'
make_addon Tiny Tiny tiny "$(only MULTIPLAYER "$(scenario multiplayer tiny)")" \
    "$(only TEST "$(layer trial)" '{./trial.cfg}')"
scenario test try >Tiny/trial.cfg
put_image Tiny/images/terrain/trial.png
cp a.map Tiny
expect_layers 'tiny game-1.18' --game=game Tiny/_main.cfg
expect_layers 'tiny trial game-1.18' --game=game Tiny/trial.cfg
expect_layers 'tiny trial game-1.18' --game=game --addon Tiny --scenario try

testing 'a file is taken for an id or an add-on, and a path is written for Windows'
for name in south south.cfg Saga/south.cfg; do
    expect_error "the one in Saga/south.cfg has the id 'sand'" terrac resolve "${saga[@]}" --scenario $name
done
expect_error 'an add-on is a folder' terrac resolve --addon Saga/_main.cfg a.map
put slash.cfg '[scenario]' 'map_file=maps\a.map' '[/scenario]'
expect_error 'it holds a backslash' terrac resolve --bare slash.cfg

testing 'there is no choice between generated maps'
printf '%s\n' '[scenario]' id=random map_generation=lua '[/scenario]' >>Saga/both.cfg
expect_error generated-map terrac resolve "${saga[@]}" --scenario random

testing 'a plain map is told which options define its terrain'
terrain() {
    printf '%s\n' '[terrain_type]' "string=$1" '[/terrain_type]'
}
put Zoo/_main.cfg "$(campaign east)" "$(campaign west)" "$(terrain Za)" \
    "$(only MULTIPLAYER "$(terrain Zm)")" "$(only WEST "$(terrain Zw)")"
for code in Za Zm Zw Zz; do put Zoo/maps/$code.map "Gg,$code,Gg" Gg,Gg,Gg Gg,Gg,Gg; done
expect_error 'known with --addon Zoo [' terrac resolve Zoo/maps/Za.map
expect_error 'known with --addon Zoo --campaign west [' terrac resolve Zoo/maps/Zw.map
expect_error 'known with -D MULTIPLAYER [' terrac resolve --addon Zoo Zoo/maps/Zm.map
expect_exit 0 terrac resolve --addon Zoo -D MULTIPLAYER Zoo/maps/Zm.map
expect_error unknown-terrain terrac resolve Zoo/maps/Zz.map
expect_not_in err 'known with'
