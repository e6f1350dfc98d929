#!/usr/bin/env bash
# --scale and --fit, against an exact area average of the full picture.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/common.sh"

# scale_all PREFIX 'SCALE...' COMMAND...
scale_all() {
    local prefix=$1 scales=$2 scale
    shift 2
    for scale in $scales; do "$@" --scale "$scale" -o "$prefix-${scale/\//_}.png"; done
}
SMALL='1/2 1/3 0.3 1/4 0.2 1/6 0.13 1/9 0.074 1/18 0.02'

testing 'without reduced pieces there is only rounding'
render small.map -o full.png
scale_all large '0.97 0.75 0.4' render small.map
pictures near-average full.png 0.35 1 large-*.png

testing 'where cells are the pixels, only the blending differs, spilling pieces and background included'
scale_all whole '1/2 1/3 1/6 1/9 1/18' render small.map
pictures near-average full.png 0.5 10 whole-*.png

testing 'the tolerance that the manual states, on real art'
map_of 16 12 Gg Gg Ww Wo Hh Mm Gs^Fp Gg^Vh Ch Dd Aa Rr >land.map
terrac render land.map -o land.png
scale_all land "$SMALL" terrac render land.map
pictures near-average land.png 4 48 land-*.png

testing 'one colour stays one colour, so no seam shows'
map_of 9 7 Gg >flat.map
render flat.map -o flat.png
scale_all flat "$SMALL 0.0001" render flat.map
pictures near-average flat.png 0.001 0.001 flat-*.png
expect_equal "$(size_of flat-0.0001.png)" 1x1

testing 'percentages, a scale of 1, and --fit'
expect_equal "$(size_of full.png)" 612x612
render small.map --scale 50% -o percent.png
cmp percent.png whole-1_2.png
render small.map --scale 1 -o one.png
cmp one.png full.png
render flat.map --fit 100x1000 -o fit.png
expect_equal "$(size_of fit.png)" 100x104
render flat.map --fit 1000X52 -o fit.png
expect_equal "$(size_of fit.png)" 50x52
render flat.map --fit 5000x5000 -o fit.png
cmp fit.png flat.png

testing 'wrong command lines'
for bad in 0 -1 1.5 1/0 half nan 3/2 %; do
    expect_exit 2 render small.map --scale "$bad" -o bad.png
    expect_in err '--scale takes'
done
for bad in 100 0x5 5x 5x5x5; do expect_exit 2 render small.map --fit "$bad" -o bad.png; done
expect_exit 2 render small.map --fit 9x9 --scale 0.5 -o bad.png
[[ ! -e bad.png ]]
