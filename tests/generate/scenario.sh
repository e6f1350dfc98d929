#!/usr/bin/env bash
# A .cfg output is a multiplayer scenario, which terrac reads back and the game plays.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

world=(--seed 3 --size 30x24 --players 3 --fair)

testing 'terrac reads the scenario back as its map'
terrac generate "${world[@]}" -o trio.cfg -o trio.map
expect_exit 0 terrac convert trio.cfg -o -
cmp out trio.map
expect_empty err
expect_in trio.cfg 'id=trio_seed_3'
expect_equal "$(grep -c '\[side\]' trio.cfg)" 3

testing 'a scenario needs players, and need not be fair'
expect_exit 2 terrac generate --seed 3 -o none.cfg
expect_in err 'add --fair or --players'
terrac generate --seed 3 --size 30x24 --players 2 -o plain.cfg -o plain.map
terrac convert plain.cfg -o - | cmp - plain.map
expect_not_in plain.cfg 'same number'

testing "a file's name and the settings' codes stay text"
# shellcheck disable=SC2016 # The dollar is part of the name.
odd='a "b" {C} <<d>> #e [f] + $g é'
echo '<generator-settings version="2"><codes><lane>"{&lt;&lt;</lane><road>#>>}</road></codes></generator-settings>' >odd.xml
terrac generate "${world[@]}" --settings odd.xml -o "$odd"$'\n\xFE.cfg' -o odd.map
mv a*.cfg odd.cfg
terrac preprocess --bare --json odd.cfg >odd.json
/usr/bin/python3 - "$odd" <<'EOF'
import json
import sys

[scenario] = json.load(open("odd.json"))["children"]
keys = scenario["keys"]
assert keys["name"].lower() == f"3p — {sys.argv[1]}\\x0a\\xfe".lower(), keys["name"]
assert keys["map_data"] == open("odd.map").read() and '"{<<' in keys["map_data"]
assert keys["id"].isidentifier() and [child["tag"] for child in scenario["children"]] == ["side"] * 3
EOF

testing '1.18 plays it, with its name, its schedule, its villages and a leader on each keep'
need_game 1.18
addon=home/data/add-ons/Trio
mkdir -p "$addon"
terrac generate "${world[@]}" -o "$odd.cfg" --json >stats.json
mv a*.cfg "$addon/trio.cfg"
cat >"$addon/_main.cfg" <<'WML'
#ifdef MULTIPLAYER
{./trio.cfg}
[+multiplayer]
    [event]
        name=start
        [lua]
            code=<<
                std_print("seen " .. wesnoth.scenario.name)
                std_print("seen " .. wesnoth.current.schedule.time_of_day)
                std_print("seen " .. #wesnoth.map.find{gives_income = true})
                for _, unit in ipairs(wesnoth.units.find_on_map{canrecruit = true}) do
                    std_print(("seen %d %d %d"):format(unit.side, unit.x, unit.y))
                end
            >>
        [/lua]
        [endlevel]
        [/endlevel]
    [/event]
[/multiplayer]
#endif
WML
SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy timeout 180 /usr/games/wesnoth-1.18 --nosound --nogui \
    --userdata-dir "$PWD/home" --userconfig-dir "$PWD/home" --multiplayer --exit-at-end \
    --scenario "$(sed -n 's/^ *id=//p' "$addon/trio.cfg")" --controller 1:ai --controller 2:ai --controller 3:ai \
    >game.log 2>&1 || fail "the game did not play the scenario: $(tail -n 5 game.log)"
/usr/bin/python3 - "$odd" >expected <<'EOF'
import json
import sys

stats = json.load(open("stats.json"))
print(f"3p — {sys.argv[1]}", "dawn", stats["villages"], sep="\n")
for start in stats["starts"]:
    print(start["player"], start["x"], start["y"])
EOF
sed -n 's/^seen //p' game.log | diff - expected || fail "$(tail -n 20 game.log)"
# The game's music is a package of its own.
sed -i '/error audio/d' game.log
expect_not_in game.log ' error '
