#!/usr/bin/env bash
# A starting position is on the hex where Tiled draws it, and none is lost in silence.
# shellcheck source=tests/tiled/common.sh
source "$(dirname "$0")/common.sh"

# map_with OBJECTS [MORE_LAYERS]: writes maps/a.tmx, whose tile 2 has the class `start`.
mkdir maps templates
map_with() {
    cat >maps/a.tmx <<END
<map orientation="hexagonal" width="2" height="2" tilewidth="72" tileheight="72" hexsidelength="36" staggeraxis="x" staggerindex="even">
<tileset firstgid="1"><tile id="0" type="Gg"/><tile id="1" type="start"/></tileset>
<layer name="terrain"><data encoding="csv">1,1,1,1</data></layer>
<objectgroup name="things">$1</objectgroup>
${2:-}</map>
END
}
convert=(terrac convert maps/a.tmx -o -)

testing 'a template gives the name and the class, once its folder is allowed'
echo '<template><object name="1" type="start"><point/></object></template>' >templates/keep.tx
map_with '<object template="../templates/keep.tx" x="90" y="36"/><object template="../templates/keep.tx" name="2" x="36" y="72"/>'
expect_exit 0 "${convert[@]}" --allow templates
expect_in out '2 Gg, 1 Gg'
expect_empty err

testing 'a template that cannot be read is a warning if it may hide a start, and an error if it does'
expect_exit 0 "${convert[@]}"
expect_in err 'a.tmx:4: warning: if this object is a starting position, it is left out'
expect_in err "add --allow $(realpath templates) [unclear-tmx]"
expect_equal "$(wc -l <err)" 1
map_with '<object template="gone.tx" type="start" name="1"/>'
expect_error "a.tmx:4: error: cannot read the template 'gone.tx'" "${convert[@]}"
map_with '<object template="gone.tx" type="tree"/>'
expect_exit 0 "${convert[@]}"
expect_empty err

testing 'a bad template'
map_with '<object template="bad.tx"/>'
echo '<tileset/>' >maps/bad.tx
expect_error 'bad.tx:1: error: a Tiled template starts with <template>' "${convert[@]}"
echo '<template><object gid="1"/></template>' >maps/bad.tx
expect_error 'in no tileset of its template' "${convert[@]}"

testing 'a start without a name, or with a bad outline'
map_with '<object gid="2" x="90" y="36"/>'
expect_error 'a.tmx:4: error: this starting position has no name' "${convert[@]}"
map_with '<object type="start" name="1"><polygon points="0,0 5"/></object>'
expect_error 'each point of this polygon must be two numbers' "${convert[@]}"

testing 'a start that is painted as a tile'
map_with '' '<layer name="flags"><data encoding="csv">0,2,2,0</data></layer>'
expect_exit 0 "${convert[@]}"
expect_in err "cell 1,0 of the layer 'flags' is not read as a starting position"

testing 'a layer that is drawn on other hexes than the one under it'
map_with '' '<layer offsety="-12"><data encoding="csv">1,0,0,0</data></layer>'
expect_exit 0 "${convert[@]}"
expect_empty err
sed -i 's/-12/-72/' maps/a.tmx
expect_exit 0 "${convert[@]}"
expect_in err 'a.tmx:5: warning: an offset draws this layer on other hexes'

testing "with an odd side, Tiled's tiles and its grid lines part"
map_with '<object type="start" name="1" x="53.2" y="36"/>'
sed -i 's/hexsidelength="36"/hexsidelength="35"/' maps/a.tmx
expect_exit 0 "${convert[@]}"
expect_in err "read as on cell 0,0, where Tiled draws it, but Tiled's grid has it on 1,0"

testing 'objects of every kind, on grids of every shape, in XML and in JSON'
need_program tiled
need_program tmxrasterizer
mkdir drawn
cd drawn
"$HELPERS/starts.py"
