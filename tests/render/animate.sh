#!/usr/bin/env bash
# An animation's frames, decoded by Pillow, are the pictures of --at for their moments.
# shellcheck source=tests/render/common.sh
source "$(dirname "$0")/common.sh"

# check_frames ANIMATION START OPTION...: leaves the frames' moments, and the end, in $moments.
check_frames() {
    local animation=$1 start=$2 moment list
    shift 2
    rm -rf frames stills
    mkdir stills
    moments=$(pictures split-frames "$animation" frames)
    read -ra list <<<"${moments% *}"
    for moment in "${list[@]}"; do
        render "$@" --at $((start + moment)) -o "stills/$moment.png"
    done
    expect_equal "$(digest frames/*)" "$(digest stills/*)"
}

testing 'a seamless loop'
# Loops of 300, 200 and 600 ms; one frame is clear, and one image spills.
expect_exit 0 render small.map --animate -o loop.png
expect_not_in err warning
check_frames loop.png 0 small.map
expect_equal "$moments" '0 100 150 200 300 350 400 500 550 600'
expect_equal "$(digest stills/* | sort -u | wc -l)" 9
render small.map --at 600 -o - | cmp - stills/0.png
render small.map --at 99 -o - | cmp - stills/0.png

testing 'a scaled region, from --at for --duration'
VIEW=(small.map --scale 0.3 --grid --coords --region '11,21,150,121')
render "${VIEW[@]}" --animate --at 1030 --duration 400 -o part.webp
check_frames part.webp 1030 "${VIEW[@]}"
expect_equal "$moments" '0 70 120 170 270 320 400'

testing '--frame-ms'
render small.map --scale 0.6 --animate --frame-ms 200 -o slow.png
check_frames slow.png 0 small.map --scale 0.6
expect_equal "$moments" '0 200 400 600'

testing 'a loop that is too long is cut'
# Ra starts at random and repeats after 7001 ms, so the loop is cut where the water repeats.
map_of 9 6 Ww Ra >long.map
expect_exit 0 render long.map --scale 1/6 --animate --frame-ms 300 --json -o long.png
expect_in err 'cut to 2100 ms'
expect_in out '"frames": 7, "duration_ms": 2100, "seamless": false'
check_frames long.png 0 long.map --scale 1/6

testing 'a map without motion'
map_of 4 4 Gg Ff >still.map
expect_exit 0 render still.map --animate -o still.png
expect_in err '[no-motion]'
render still.map -o plain.png
expect_same_pixels still.png plain.png

testing 'wrong command lines'
expect_exit 2 render small.map --animate -o bad.jpg
expect_exit 2 render small.map --duration 5 -o bad.png
expect_exit 2 render small.map --animate --duration 0 -o bad.png
expect_exit 2 render small.map --at -1 -o bad.png
