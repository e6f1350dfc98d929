#!/usr/bin/env bash
# What every command owes its user: help, hints, clear errors, and no half-written file.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

testing 'the version, and help with an example for each command'
expect_exit 0 terrac --version
grep -qE '^terrac [0-9]+\.[0-9]+\.[0-9]+$' out
expect_exit 2 terrac
terrac --help | awk '/^Commands:/ {on = 1; next} /^$/ {on = 0} on {print $1}' >commands
expect_equal "$(wc -l <commands)" 22
while read -r command; do
    expect_exit 0 terrac "$command" --help
    sed -n '/^Examples:/,$p' out | grep -q "terrac $command" || fail "$command has no example"
done <commands

testing 'a wrong command line gets a hint'
expect_exit 2 terrac rendre
expect_in err "did you mean 'render'?"
expect_exit 2 terrac render --ouptut x.png
expect_in err 'did you mean --output?'
expect_exit 2 terrac render a.map -o
expect_exit 2 terrac render a.map -o x.png -j 0
expect_exit 2 terrac resolve a.map b.map

testing 'errors name the file and the cause'
printf 'Gg, Gg, Gg\nGg, gG, Gg\nGg, Gg, Gg\n' >a.map
expect_error "a.map:2: error: column 5, hex 1,1: no [terrain_type] has the code 'gG'; did you mean 'Gg'?" \
    terrac render a.map -o out.png
expect_error 'none.map: error: cannot read this file: No such file' terrac render none.map -o out.png
expect_error 'this is a folder; name a map' terrac render . -o out.png
sed -i s/gG/Gg/ a.map
expect_error 'nowhere/out.png: error: cannot write' terrac render a.map -o nowhere/out.png
expect_error 'No space left on device' terrac resolve a.map -o /dev/full

testing 'an output replaces neither the input nor a log'
expect_exit 2 terrac resolve a.map -o ./a.map
expect_in err 'would replace the input'
echo first >log
terrac resolve a.map -o /dev/stdout >>log
expect_equal "$(head -n 2 log | xargs)" 'first 0,0 Gg'

testing '--game with its folder after a blank'
mkdir -p Wesnoth/data
touch Wesnoth/data/_main.cfg
expect_exit 2 terrac resolve --game Wesnoth a.map
expect_in err 'write --game=Wesnoth'

testing 'a damaged image is named once, with the rule that wanted it, and the old output stays'
mkdir -p kept
echo precious >kept/out.png
flat_png art/terrain/whole.png 123456
head -c 80 art/terrain/whole.png >art/terrain/cut.png
plain_rule cut.png >rules.cfg
expect_error 'terrain/cut.png' terrac render --bare --rules rules.cfg --images art a.map -o kept/out.png
expect_equal "$(grep -c error err)" 1
expect_equal "$(ls -A kept) $(cat kept/out.png)" 'out.png precious'

testing 'a closed pipe gives no message'
terrac generate --seed 1 --size 60x40 -o big.map
terrac resolve big.map 2>err | head -n 1 >out || true
expect_empty err

testing 'terminal codes in the input are escaped'
printf '#error \033[2Jgone\n' >escape.cfg
expect_error '\x1b[2Jgone' terrac preprocess --bare escape.cfg
on_terminal() {
    /usr/bin/python3 -c 'import os, pty, sys
sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))' env TERM=xterm "$@" </dev/null
}

testing 'colour on a terminal, and NO_COLOR'
expect_exit 1 on_terminal NO_COLOR= terrac resolve none.map
expect_in out $'\033[31m'
expect_exit 1 on_terminal NO_COLOR=1 terrac resolve none.map
expect_in out 'error:'
expect_not_in out $'\033['

testing 'resolve as JSON'
terrac resolve --json a.map | /usr/bin/python3 -c 'import json, sys
answer = json.load(sys.stdin)
middle = answer["hexes"][4]
assert (answer["width"], answer["height"], len(answer["hexes"])) == (3, 3, 9)
assert (middle["x"], middle["y"], middle["terrain"]) == (1, 1, "Gg")
assert {"base", "_board"} <= set(middle["flags"]) and middle["images"][0]["layer"] == -1000'
