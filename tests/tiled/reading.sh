#!/usr/bin/env bash
# Every way in which Tiled saves a map, and what a person may paint in it.
# shellcheck source=tests/tiled/common.sh
source "$(dirname "$0")/common.sh"

testing 'a map comes back unchanged'
terrac convert small.map -o small.tmx
expect_equal "$(terrac convert small.tmx -o -)" "$(cat small.map)"
terrac render small.tmx -o from-tmx.png
terrac render small.map -o from-map.png
expect_same_pixels from-tmx.png from-map.png

reads_alike() {
    edit small.tmx edited.tmx "$@"
    expect_exit 0 terrac convert edited.tmx -o -
    cmp -s out small.map || fail "misread after $*:"$'\n'"$(cat out)"
    [[ ! -s err ]] || fail "after $*: $(cat err)"
}

testing 'every encoding and layout'
for encoding in csv base64 zlib gzip zstd elements; do
    reads_alike flip "encode:$encoding"
    reads_alike infinite:-7:-3 "encode:$encoding"
done
reads_alike infinite:10:-21
reads_alike group
reads_alike codes_as:type
reads_alike codes_as:class
mkdir sets
reads_alike separate:sets/terrain.tsx

testing 'a byte order mark and CRLF'
{ printf '\xef\xbb\xbf\n' && sed 's/$/\r/' small.tmx; } >windows.TMX
expect_same_map windows.TMX small.map

testing 'an overlay joins the base under it, and a base hides all that is under it'
edit small.tmx painted.tmx paint:terrain:0:2:Hh paint:overlay:1:0:^Vh paint:overlay:2:2:0 \
    paint:overlay:0:3:Ww add_layer:mine paint:mine:3:1:^Fp paint:mine:0:0:Dd
sed -i 's|name="1" type="start" x="[0-9]*" y="[0-9]*"|name=" 3 " x="166.5" y="262"|' painted.tmx
sed -i 's|name="2" type="start" x="[0-9]*" y="[0-9]*"|name="2" gid="1" x="0" y="108" width="72" height="72"|' \
    painted.tmx
cat >painted.map <<'END'
2 Dd, Gg^Vh, Ww, Ww, Wo, Wo, _off^_usr
Gg, Kh, Ch, Ww^Fp, Ww, Ds, Dd
Hh^Fp, Ch, Gg, Re, ford <&"é> Wwf, Hh, Mm
Ww, Gg, 3 Ss, Re, Ce, Ke, Mm^Xm
Aa, Ai, Ss, Re, Gg, Ce, Hh
END
expect_same_map painted.tmx painted.map

testing 'empty cells'
edit small.tmx holes.tmx paint:terrain:0:0:0 paint:terrain:1:0:0
expect_exit 0 terrac convert holes.tmx -o -
expect_in out "_off^_usr, _off^_usr, Ww"
expect_in err "2, the first at 0,0 [empty-cell]"

testing 'unknown codes'
printf '^Fp, Gg^Zz\nZz, a^b\n' >odd.map
terrac convert --bare odd.map -o odd.tmx
expect_same_map odd.tmx odd.map

testing 'a map made by hand, with small tiles from a sheet, and no border'
cat >own.tmx <<'END'
<map orientation="hexagonal" width="2" height="2" tilewidth="32" tileheight="28" hexsidelength="16"
     staggeraxis="x" staggerindex="odd">
 <tileset firstgid="1" tilecount="4"><image source="sheet.png"/>
  <tile id="0"><properties><property name="Terrain" value=" Gg "/></properties></tile>
  <tile id="1" type="Hh"><properties><property name="terrain" value="Ww"/></properties>
   <objectgroup><object name="shape" type="start"/></objectgroup></tile>
  <tile id="2" type="Tree"/>
  <tile id="9"><properties><property name="terrain" value="Xu"/></properties></tile>
 </tileset>
 <tileset firstgid="5" tilecount="9"/>
 <layer name="ground" width="2" height="2"><data encoding="csv">1,2,1,1</data></layer>
 <layer name="decor" width="2" height="2"><data encoding="csv">3,0,10,4</data></layer>
 <objectgroup name="things"><object name="1" class="start" x="30" y="46" width="20" height="20"/>
  <object name="a chest" x="5" y="5"/></objectgroup>
</map>
END
expect_equal "$(terrac convert own.tmx -o -)" "Gg, Gg, Ww, Ww
Gg, Gg, Ww, Ww
Gg, Gg, 1 Gg, Gg
Gg, Gg, Gg, Gg"

testing 'maps that Tiled itself saved'
need_program tiled
edit small.tmx compressed.tmx encode:zstd infinite:-7:-3
for name in small compressed; do
    tiled --export-map tmx "$name.tmx" saved.tmx
    expect_in saved.tmx tiledversion
    expect_same_map saved.tmx small.map
done
