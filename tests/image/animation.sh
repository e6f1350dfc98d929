#!/usr/bin/env bash
# Another program sees the frames, the durations and the endless loop that were written.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

for file in loop.png loop.webp; do
    for channels in rgb rgba; do
        testing "$file in $channels"
        "$TOP_BUILD/tests/image/animate" "$file" "$channels" >durations
        /usr/bin/python3 - "$file" <<'END'
import sys
from PIL import Image

durations = [int(line) for line in open("durations")]
animation = Image.open(sys.argv[1])
assert animation.n_frames == len(durations) > 1
assert animation.info["loop"] == 0
for number, duration in enumerate(durations):
    animation.seek(number)
    expected = Image.open(f"{number}.png").convert("RGBA")
    assert animation.convert("RGBA").tobytes() == expected.tobytes(), (sys.argv, number)
    assert animation.info["duration"] == duration, (sys.argv, number)
END
    done
done

testing 'an animated JPEG is refused'
expect_exit 1 "$TOP_BUILD/tests/image/animate" loop.jpg rgb
[[ ! -e loop.jpg ]] || fail "a refused animation left a file"
