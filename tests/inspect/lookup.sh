#!/usr/bin/env bash
# list terrains, list macros and show.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

# value EXPRESSION: of the JSON in `out`, which is `it`.
value() {
    /usr/bin/python3 -c 'import json, sys; it = json.load(open("out")); print(eval(sys.argv[1]))' "$1"
}

flat_png images/terrain/a.png 308030
for name in a2 a4 a-n b; do cp images/terrain/a.png "images/terrain/$name.png"; done
cat >my.cfg <<'END'
#########
# Paints one thing.
#define PAINT WHAT STEM
    # wmllint: ignore
    # It "varies".
#arg Z
5#endarg
#arg A
#endarg
    # This is about the tag.
    [terrain_graphics]
        [tile]
            x,y=0,0
            type={WHAT}
            [image]
                name={STEM}@V.png
                variations=";2;3;4;5"
            [/image]
        [/tile]
    [/terrain_graphics]
#enddef
#define OLD
#deprecated 3 2.0 use PAINT
#enddef
#define WRAPS_OLD
{OLD}#enddef
#undef WRAPS_OLD
#define TYPE CODE NAME
[terrain_type]
    string={CODE}
    name=_"{NAME}"
[/terrain_type]
#enddef
{TYPE Za Heath}
{TYPE Zb Bog}
{TYPE ^Zc Cairn}
{PAINT Za
       a}
{PAINT *^Zc b}
{PAINT Za lost}
{NEW:TRANSITION Za (Zb,Ww) -100 a}
END
mine=(--rules my.cfg --images images)

testing 'a macro has its comment, its parameters as they are written, and its place'
expect_exit 0 terrac show "${mine[@]}" PAINT
expect_equal "$(cat out)" '{PAINT WHAT STEM [Z=5] [A=]}

Paints one thing.
It "varies".

Defined at my.cfg:3'
expect_exit 0 terrac show "${mine[@]}" PAINT --json
expect_equal "$(value '[tuple(p.values()) for p in it["parameters"]], it["line"], it["deprecated"]')" \
    "([('WHAT', None), ('STEM', None), ('Z', '5'), ('A', '')], 3, False)"

testing 'a macro is deprecated if one that it calls is'
expect_exit 0 terrac show "${mine[@]}" OLD
expect_in out 'It is deprecated, and will be removed in 2.0: use PAINT'
expect_exit 0 terrac show "${mine[@]}" WRAPS_OLD
expect_in out 'It calls OLD, which is deprecated'

testing 'lists take a pattern, and terrains are found by title where no code fits'
expect_exit 0 terrac list macros "${mine[@]}" '*OLD' --json
expect_equal "$(value '[(m["name"], m["terrain"], m["deprecated"]) for m in it["items"]]')" \
    "[('OLD', False, True), ('WRAPS_OLD', False, True)]"
expect_equal "$(terrac list macros "${mine[@]}" 'PAINT*')" 'PAINT  WHAT STEM'
expect_equal "$(terrac list terrains "${mine[@]}" 'Z*' | xargs)" 'Za Heath Zb Bog'
expect_exit 0 terrac list terrains "${mine[@]}" cairn --json
expect_equal "$(value '[(t["name"], t["file"], t["line"]) for t in it["items"]]')" "[('^Zc', 'my.cfg', 36)]"

testing 'a terrain has its type, its rules, and what it draws over and under'
expect_exit 0 terrac show "${mine[@]}" Za --json
expect_equal "$(value 'it["types"][0]["keys"]')" "{'string': 'Za', 'name': 'Heath'}"
expect_equal "$(value '[(r["role"], r["rule"]["line"]) for r in it["rules"]]')" \
    "[('draws', 37), ('edges', 41), ('dropped', 40)]"
expect_equal "$(value '[t["name"] for t in it["over"]], "Zb" in [t["name"] for t in it["under"]]')" \
    "(['Ww', 'Zb'], False)"
expect_exit 0 terrac show "${mine[@]}" Zb
expect_in out 'Drawn by: no rule of its own'
expect_in out 'Draws over: nothing'
sed -n '/^Lies under:/,$p' out >under
expect_in under ' Za'
expect_exit 0 terrac show "${mine[@]}" 'Za^Zc' --json
expect_equal "$(value '[t["title"] for t in it["types"]]')" "['Heath', 'Cairn']"
expect_exit 0 terrac show "${mine[@]}" '*^Zc' --json
expect_equal "$(value '[r["image"] for r in it["rules"]]')" "['b.png']"

testing 'a call has every name that it looks for, from any of its lines'
expect_exit 0 terrac show "${mine[@]}" my.cfg:38 --json
expect_equal "$(value '" ".join(i["state"] + " " + i["name"][8:] for i in it["images"])')" \
    'found a.png found a2.png stranded a4.png missing a3.png'
expect_exit 0 terrac show my.cfg:41
grep -q 'found  *terrain/a-n.png' out
grep -q 'missing  *terrain/a-sw-nw-n.png' out
mv out plain
mkdir old-mac
tr '\n' '\r' <my.cfg >old-mac/my.cfg
cp -r images old-mac
env -C old-mac terrac show my.cfg:41 | diff plain -

testing 'an unknown name gets the nearest, and broken sources their error'
expect_error "did you mean 'PAINT'?" terrac show "${mine[@]}" PAIN
expect_error 'add --game [unknown-name]' terrac show AMLA_DEFAULT
expect_error 'the nearest line with one is' terrac show "${mine[@]}" my.cfg:1
echo '{OOPS}' >>my.cfg
expect_error 'my.cfg:42: error: OOPS' terrac show "${mine[@]}" PAINT
expect_error 'my.cfg:42: error: OOPS' terrac list macros "${mine[@]}"
