#!/usr/bin/env bash
# Tables are stable, give what their sources give, and combine with further sources.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/tables/fixture.sh
source "$TOP_SOURCE/tests/tables/fixture.sh"
need_program xmllint

testing 'tables are valid and stable'
terrac compile "${OWN[@]}" -o my.xml --json >summary
expect_equal "$(json summary '[it[key] for key in ("tags", "rotated", "dropped", "rules", "images")]')" \
    '[4, 10, 6, 4, 9]'
validate my.xml
# Under Wine the path starts with a drive.
expect_equal "$(grep -F "$SCRATCH" my.xml | tr -d ' ' | sed 's|"Z:|"|')" "<rootpath=\"$SCRATCH/art\"/>"
(cd src && terrac compile --bare --rules "$PWD/my.cfg" --images ../art --no-cache -j 1 -o -) | cmp - my.xml
terrac compile --tables my.xml -o - | cmp - my.xml

# same_answer COMMAND...: from the sources, from the tables, and from the cache of the tables.
same_answer() {
    terrac "$@" "${OWN[@]}" >expected
    [[ -s expected ]] || fail "no answer from $*"
    for _ in 1 2; do terrac "$@" --tables my.xml | cmp - expected; done
}

testing 'tables give what their sources give'
same_answer render my.map --time dusk -o -
same_answer render my.map --at 80 -o -
same_answer resolve my.map --json

testing 'explain differs only in its advice'
# Only the advice and the owner differ, since the tables' rules are the base's.
terrac explain "${OWN[@]}" my.map 2,1 --json | sed 's|src/||g; s|"yours": true|"yours": false|g' >expected
terrac explain --tables my.xml my.map 2,1 --json >actual
without_advice='it["images"], it["flags"], [{**lost, "fix": None} for lost in it["lost"]]'
expect_equal "$(json actual "$without_advice")" "$(json expected "$without_advice")"
expect_in actual terrain/foam-ne.png

testing 'a rule that comes first in matching adds its own lines, and renumbers nothing'
cp src/my.cfg before.cfg
cover Ds grass.png precedence=-1 >>src/my.cfg
terrac compile "${OWN[@]}" -q -o more.xml
expect_equal "$({ diff my.xml more.xml || true; } | grep '^<' | awk '{ print $2 }' | xargs)" '<rules <checksum'

testing "added rules go before the tables' and a scenario's after them, but precedence counts first"
{ cat src/macros.cfg && cover Gg,Ds water.png; } >extra.cfg
cat >scenario.cfg <<END
{./src/macros.cfg}
[scenario]
    map_file=my.map
    [time]
        id=dusk
        blue=90
    [/time]
    $(cover Ww grass.png)
[/scenario]
END
terrac resolve --tables more.xml --rules extra.cfg my.map >stacked
expect_equal "$(grep -A1 -e '^1,1 ' -e '^1,2 ' stacked | grep -o 'terrain/.*' | xargs)" 'terrain/water.png terrain/grass.png'
terrac render -q --tables more.xml scenario.cfg --time dusk -o from-tables.png
terrac render -q "${OWN[@]}" scenario.cfg --time dusk -o from-sources.png
cmp from-tables.png from-sources.png
terrac compile --tables more.xml --rules extra.cfg -q -o both.xml
expect_equal "$(grep -c built-in both.xml)" 1

testing 'the cache notices new tables under the old name'
terrac resolve --tables my.xml my.map >first
cp more.xml my.xml
terrac resolve --tables my.xml my.map >second
expect_exit 1 cmp first second

testing 'any bytes survive in names, and a warning is given again without its folder'
odd=$'caf\xe9 \\ <&\x01>'
cp art/terrain/sand.png "art/terrain/${odd//\\/}.png"
cat >src/my.cfg <<END
#define TWICE
#enddef
#define TWICE
x,y=0,0
#enddef
[terrain_graphics]
    [tile]
        {TWICE}
        set_flag="$odd,f(a,b)"
        [image]
            name="${odd//\\/}.png"
        [/image]
    [/tile]
[/terrain_graphics]
END
expect_exit 0 terrac compile --bare --rules "$PWD/src/my.cfg" --images art -o my.xml
expect_in err TWICE
validate my.xml
expect_equal "$(grep -cF "$SCRATCH" my.xml)" 1
ln -s src linked
terrac compile -q --bare --rules "$PWD/linked/my.cfg" --images art -o - | cmp - my.xml
same_answer resolve -q my.map
expect_in expected 'caf\xe9'
for _ in 1 2; do
    expect_exit 0 terrac resolve --tables my.xml my.map
    expect_in err 'my.cfg:3: warning'
done

testing 'make rebuilds after a change to an included file or a new image, and not otherwise'
cp before.cfg src/my.cfg
mv art 'my #$ art'
cat >Makefile <<'END'
made.xml:
	terrac compile -q --bare --rules src/my.cfg --images 'my #$$ art' -o $@ --depfile made.d
-include made.d
END
unset MAKEFLAGS
stale_after() {
    find . -exec touch -d '1 minute ago' {} +
    expect_exit 0 make -q
    "$@"
    expect_exit 1 make -q
    make -s
    expect_exit 0 make -q
}
make -s
stale_after touch src/macros.cfg
stale_after cp my\ */terrain/foam-n.png 'my #$ art/terrain/foam-s.png'
expect_in made.xml '<rule rotation="3"'
: >src/my.cfg
stale_after rm src/macros.cfg

testing 'a refusal leaves the old tables'
expect_exit 2 terrac compile
expect_exit 2 terrac compile -o - --json
expect_exit 2 terrac compile -o same --depfile same
cp my.xml kept.xml
echo '{NOWHERE}' >bad.cfg
expect_error NOWHERE terrac compile --bare --rules bad.cfg -o my.xml
cmp my.xml kept.xml
