#!/usr/bin/env bash
# Formats, standard input and output, and early refusals.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/common.sh"

testing 'each format holds the same picture'
render small.map -o full.png
render small.map -o a.JPG
render small.map -o a.webp
render small.map --lossless -o lossless.webp
render small.map --compression small -o small.png
render - --format jpg -o - <small.map >piped.jpg
expect_equal "$(pictures format a.JPG a.webp piped.jpg)" 'JPEG WEBP JPEG'
pictures near-average full.png 4 255 a.JPG a.webp
expect_same_pixels full.png lossless.webp
expect_same_pixels full.png small.png
expect_at_most "$(wc -c <small.png)" $(($(wc -c <full.png) - 1))
render - -o - <small.map | cmp - full.png
render small.map -o /dev/null

testing '--json'
expect_exit 0 render small.map --scale 0.5 --json -o half.png
expect_in out '"output": "half.png", "written": true, "width": 306, "height": 306'

testing 'wrong command lines'
expect_exit 2 render small.map
expect_exit 2 render -o bad.png
expect_exit 2 render small.map -o bad.gif
expect_in err 'or in / for a folder'
expect_exit 2 render small.map --format jpg -o bad.png
expect_exit 2 render small.map --lossless -o bad.jpg
expect_exit 2 render small.map --compression smal -o bad.png
expect_in err "did you mean 'small'"
expect_exit 2 render small.map --json -o -
expect_error 'cannot write' render small.map -o nowhere/bad.png

testing 'a picture too large for its format is refused before the rules are read'
map_of 1300 3 Gg >wide.map
echo kept >wide.webp
for name in wide.webp wide.jpg; do
    expect_error 'use --scale or --pyramid' terrac render --rules absent.cfg wide.map -o $name
    expect_not_in err absent.cfg
done
expect_equal "$(cat wide.webp)" kept
expect_error 'limit for an animation' render wide.map --animate -o bad.png
render wide.map --scale 0.1 -o wide.webp
expect_equal "$(size_of wide.webp)" 7016x18
[[ ! -e bad.png && ! -e wide.jpg ]]
