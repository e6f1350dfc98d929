#!/usr/bin/env bash
# --lenient draws a map whose codes are not all known.
# shellcheck source=tests/rules/common.sh
source "$(dirname "$0")/common.sh"

put good.map Gg,Gg,Gg,Gg,Gg,Gg Gg,Gg,Gg,Gg,Gg,Gg Gg,Gg,Gg,Gg,Gg,Gg
sed '2s/^Gg,Gg/Gg,Gg^Zzq/' good.map >bad.map
terrac render good.map -o good.png

testing 'an unknown code is an error, and with --lenient a warning'
expect_error "'Gg^Zzq'" terrac render bad.map -o bad.png
expect_exit 0 terrac render --lenient bad.map -o bad.png
expect_in err "bad.map:2: warning: column 4, hex 1,1: no [terrain_type] has the code 'Gg^Zzq'"
expect_exit 0 terrac resolve --lenient bad.map
expect_in out '1,1 Gg^Zzq'

# marked PICTURE: the box around its magenta pixels, as fractions of the picture, in tenths.
marked() {
    /usr/bin/python3 -c 'import sys, numpy; from PIL import Image
pixels = numpy.asarray(Image.open(sys.argv[1]).convert("RGB")).astype(int)
ys, xs = numpy.nonzero((pixels[..., 0] > 200) & (pixels[..., 1] < 60) & (pixels[..., 2] > 200))
height, width = pixels.shape[:2]
print(*(round(10 * v) for v in (xs.min() / width, xs.max() / width, ys.min() / height, ys.max() / height)))' "$1"
}

testing 'its hex is marked at any scale, and the others are as they were'
expect_equal "$(marked bad.png)" '1 3 2 6'
terrac render -q --lenient bad.map --scale 0.5 -o half.png
expect_equal "$(marked half.png)" '1 3 2 6'
terrac render good.map --region 110,0,100,100 -o good-part.png
terrac render -q --lenient bad.map --region 110,0,100,100 -o bad-part.png
cmp good-part.png bad-part.png

testing 'a good map looks the same, and a malformed one is still refused'
expect_exit 0 terrac render --lenient good.map -o same.png
expect_empty err
cmp good.png same.png
put ragged.map Gg,Gg Gg
expect_exit 1 terrac render --lenient ragged.map -o out.png
