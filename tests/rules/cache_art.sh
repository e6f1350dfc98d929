#!/usr/bin/env bash
# Decoded art in the cache is used, and is never stale.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

printf 'Gg,Gg,Gg\nGg,Gg,Gg\nGg,Gg,Gg\n' >a.map
for name in plain rewritten hidden under; do flat_png "back/terrain/$name.png" ff0000; done
flat_png back/terrain/over.png 00ff00
flat_png blue.png 0000ff
mkdir -p front/terrain
cp blue.png waiting.png
# Bytes after its end do not matter to a PNG, so all can have one size.
truncate -s 2000 back/terrain/* blue.png
sleep 3 # only files that have settled are cached

expect_colour() {
    plain_rule "$1" >rules.cfg
    terrac render --bare --rules rules.cfg --images front --images back a.map -o out.png "${@:3}" 2>warnings
    expect_equal "$(colour_at out.png 60 60)" "$2"
}
art_bytes() { stat -c %s "$XDG_CACHE_HOME"/terrac/*.art; }

testing 'an image is added once, and not with --no-cache'
expect_colour plain.png ff0000 --no-cache
[[ ! -e $XDG_CACHE_HOME/terrac ]] || fail "--no-cache wrote a cache"
expect_colour plain.png ff0000
once=$(art_bytes)
expect_at_most $((72 * 72 * 4)) "$once"
expect_colour plain.png ff0000
expect_equal "$(art_bytes)" "$once"

testing 'its functions tell it from others'
expect_colour 'plain.png~NEG()' 00ffff

testing 'a warning is given in every run'
for _ in 1 2; do
    expect_colour 'plain.png~NO_SUCH()' ff0000
    expect_in warnings NO_SUCH
done

testing 'a damaged cache'
art=$(echo "$XDG_CACHE_HOME"/terrac/*.art)
head -c 10000 /dev/zero | dd of="$art" bs=10000 seek=$((once - 15000)) oflag=seek_bytes conv=notrunc status=none
expect_colour plain.png ff0000
for bytes in $((once - 1)) 1000 0; do
    truncate -s "$bytes" "$art"
    expect_colour plain.png ff0000
done
yes | head -c "$once" >"$art" || true
expect_colour plain.png ff0000

testing 'a full cache starts anew'
truncate -s 128M "$art"
expect_colour 'plain.png~GS()~O(1)~CS(255,255,255)' ffffff
[[ ! -e $art ]] || fail "the file grew past its bound"

testing 'an image that is rewritten with the same size and time, also as an argument'
expect_colour rewritten.png ff0000
expect_colour 'under.png~BLIT(terrain/over.png)' 00ff00
for name in rewritten over; do
    touch -r "back/terrain/$name.png" stamp
    cat blue.png >"back/terrain/$name.png"
    touch -r stamp "back/terrain/$name.png"
done

expect_colour hidden.png ff0000
mv waiting.png front/terrain/hidden.png
for when in 'at once' 'once it has settled' 'from the cache'; do
    testing "a rewritten image, and one that hides another, are seen $when"
    expect_colour rewritten.png 0000ff
    expect_colour 'under.png~BLIT(terrain/over.png)' 0000ff
    expect_colour hidden.png 0000ff
    [[ $when != 'at once' ]] || sleep 3
done
rm front/terrain/hidden.png
expect_colour hidden.png ff0000
