#!/usr/bin/env bash
# --region is a crop of the whole picture, whatever else is asked for; --grid and --coords.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/common.sh"

for options in '' '--scale 0.7 --grid --coords' '--scale 1/3 --at 350' '--fit 130x130 --coords'; do
    testing "a region is a crop, with the options '$options'"
    read -ra words <<<"$options"
    render small.map "${words[@]}" -o whole.png
    for region in 0,0,1,1 17,23,101,77 100,3,30,127; do
        render small.map "${words[@]}" --region $region -o $region.png
    done
    pictures same-crop whole.png ./*,*.png
done

testing 'a region that leaves the picture, or is malformed'
expect_exit 0 render small.map --region 600,500,100,100 -o edge.png
expect_in err 'the region is cut to 600,500,12,100'
expect_equal "$(size_of edge.png)" 12x100
expect_error 'outside the picture, which is 612x612' render small.map --region 612,0,5,5 -o bad.png
for bad in 1,2,3 -1,0,5,5 0,0,0,5 a,b,c,d 0,0,5,99999999999; do
    expect_exit 2 render small.map --region "$bad" -o bad.png
done
[[ ! -e bad.png ]]

testing '--grid and --coords'
# Hex 1,1 has its upper edge at y = 36, and its middle at 63,72.
map_of 5 5 Gg >flat.map
GREEN='37 201 90'
render flat.map --grid -o grid.png
on_edge=$(pictures pixel grid.png 63 36)
[[ $on_edge != "$GREEN" ]] || fail 'the edge has no line'
expect_equal "$(pictures pixel grid.png 63 40)" "$GREEN"
render flat.map --coords -o coords.png
expect_equal "$(pictures pixel coords.png 63 36)" "$GREEN"
expect_equal "$(pictures pixel coords.png 57 71)" '255 255 255'

testing 'a tiny picture gets no grid'
render flat.map --scale 0.05 -o plain.png
expect_exit 0 render flat.map --scale 0.05 --grid -o tiny.png
expect_in err '[no-grid]'
cmp plain.png tiny.png
