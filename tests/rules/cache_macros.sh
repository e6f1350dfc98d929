#!/usr/bin/env bash
# A base whose macros come from the cache gives what reading it gives, and is never stale.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

mkdir -p base/macros base/data/terrain-graphics Addon
for colour in ff0000 00ff00 0000ff; do flat_png "base/images/terrain/$colour.png" "$colour"; done
export TERRAC_BUNDLE=$PWD/base
write_macros() {
    printf '%s\n' '#define GROUND NAME' '#arg LAYER' '-5#endarg' '#deprecated 1 Use another.'
    plain_rule '{NAME}.png' | sed '/^\[image/a layer={LAYER}'
    printf '%s\n' '#enddef' '#define COLOUR' "$1#enddef" '#undef GONE'
}
write_macros ff0000 >base/macros/a.cfg
printf '%s\n' '[terrain_type]' 'string=Gg' 'name=_"Gr" + "ass"' '[/terrain_type]' '{GROUND 0000ff}' \
    >base/data/terrain-graphics/a.cfg
printf 'Gg,Gg,Gg\nGg,Gg,Gg\nGg,Gg,Gg\n' >a.map
edit_addon() { printf '# %s\n#ifndef GONE\n{GROUND {COLOUR}}\n#endif\n%s\n' "$RANDOM" "${1:-}" >Addon/_main.cfg; }

# Each edit makes the cached rule set stale, so the add-on is read with the kept macros.
expect_as_uncached() {
    edit_addon "${2:-}"
    for how in --no-cache ''; do
        terrac compile -q -D GONE --addon Addon $how -o "tables$how.xml" --depfile "depends$how" >/dev/null
    done
    cmp tables.xml tables--no-cache.xml
    expect_equal "$(tr -s ' ' '\n' <depends | grep base/ | sort -u)" "$(tr -s ' ' '\n' <depends--no-cache | grep base/ | sort -u)"
    edit_addon "${2:-}"
    terrac render -q -D GONE --addon Addon a.map -o out.png
    expect_equal "$(colour_at out.png 60 60)" "$1"
}
macros_inode() { stat -c %i "$XDG_CACHE_HOME"/terrac/*.macros; }

testing 'the macros are kept once'
sleep 3 # so that the base is judged by its status alone
expect_as_uncached ff0000
written=$(macros_inode)
expect_as_uncached ff0000
expect_equal "$(macros_inode)" "$written"

testing "the add-on may include one of the base's files again"
expect_as_uncached ff0000 '{macros/a.cfg}'

testing "the base's compiled rules have gone, and its macros have not"
rm "$XDG_CACHE_HOME"/terrac/*.rules
expect_as_uncached ff0000
expect_equal "$(macros_inode)" "$written"

testing 'a macro is rewritten with the same size and time'
touch -r base/macros/a.cfg stamp
write_macros 00ff00 >base/macros/a.cfg
touch -r stamp base/macros/a.cfg
expect_as_uncached 00ff00

testing 'a new file defines it anew, and goes again'
printf '#undef COLOUR\n#define COLOUR\nff0000#enddef\n' >base/macros/b.cfg
expect_as_uncached ff0000
rm base/macros/b.cfg
expect_as_uncached 00ff00

testing 'a damaged file'
macros=$(echo "$XDG_CACHE_HOME"/terrac/*.macros)
expect_in "$macros" 00ff00
sed -i 's/00ff00/ff0000/' "$macros"
expect_as_uncached 00ff00
truncate -s 100 "$macros"
expect_as_uncached 00ff00
