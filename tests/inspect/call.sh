#!/bin/bash
# Text, JSON and findings name one line for a rule: the one that its author would edit.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/inspect/lake.sh
source "$TOP_SOURCE/tests/inspect/lake.sh"

testing 'explain, contention and check name the call inside a macro of the user'
# The ice on line 3 always loses to the snow on line 2. Both are in a macro that line 5 calls.
printf '%s\n' '#define SHORES' "$SNOW" "$ICE" '#enddef' '{SHORES}' >my.cfg
ice="{'file': 'my.cfg', 'line': 3}"

expect_exit 0 terrac explain --rules my.cfg lake.map 2,2 --rule my.cfg:3
expect_in out 'my.cfg:5 SHORES > my.cfg:3 TRANSITION_COMPLETE_L'
expect_exit 0 terrac explain --rules my.cfg lake.map 2,2 --rule my.cfg:3 --json
expect_equal "$(from_json "j['lost'][0]['rule']['call'], j['lost'][0]['rule']['line']")" "$ice 5"
expect_equal "$(from_json "j['lost'][0]['winner']['call']['line']")" 2
expect_equal "$(from_json "all(i['rule']['call']['line'] > 0 for i in j['images'])")" True

expect_exit 0 terrac contention --rules my.cfg lake.map --rule my.cfg:3 --json
expect_equal "$(from_json "j['contests'][0]['loser']['call']")" "$ice"

expect_exit 1 terrac check --rules my.cfg
expect_in out 'my.cfg:3: warning: this never applies: wherever it fits, my.cfg:2 has taken'
expect_exit 1 terrac check --rules my.cfg --json
expect_equal "$(from_json "[(f['line'], f['call']) for f in j['findings']]")" "[(3, $ice)]"

testing 'diff names the outermost call'
# Tables do not say which files were the user's, so there it is the outermost call.
echo "$SNOW" >old.cfg
terrac compile -q --rules old.cfg -o old.xml
terrac compile -q --rules my.cfg -o new.xml
expect_exit 1 terrac diff old.xml new.xml
expect_in out 'my.cfg:5 SHORES'
expect_exit 1 terrac diff old.xml new.xml --json
expect_equal "$(from_json "{change['new']['call']['line'] for change in j['added']}")" '{5}'

testing 'two rules from one line of a macro are told apart by the calls of that macro'
printf '%s\n' '#define SHORE LAND STEM' '{TRANSITION_COMPLETE_L {LAND} Ww -170 {STEM}}' '#enddef' \
    '{SHORE (Aa,Ha) hills/snow-to-water}' '{SHORE Aa frozen/ice-to-water}' >my.cfg
expect_exit 0 terrac explain --rules my.cfg lake.map 2,2
expect_in out 'fix: move my.cfg:5 above my.cfg:4'
expect_exit 1 terrac check --rules my.cfg
expect_in out 'my.cfg:5: warning: this never applies: wherever it fits, my.cfg:4 has taken'
expect_in out 'move my.cfg:5 above my.cfg:4'

testing "a misspelt name is reported where it is written, and 'call' is still the rule's"
sed -i 's,frozen/ice-to-water,frozen/nonesuch,' my.cfg
expect_exit 1 terrac check --rules my.cfg --json
expect_equal "$(from_json "[(f['code'], f['line'], f['call']['line']) for f in j['findings']]")" \
    "[('missing-image', 5, 2)]"
