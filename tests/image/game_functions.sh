#!/usr/bin/env bash
# Image paths over the game's art give the pixels that the game itself gave.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/game/common.sh
source "$TOP_SOURCE/tests/game/common.sh"

describe_results() {
    /usr/bin/python3 - <<'END'
import hashlib
import numpy
from PIL import Image

for number, line in enumerate(open("expected")):
    image = Image.open(f"{number}.png")
    pixels = numpy.array(image)
    pixels[pixels[:, :, 3] == 0] = 0
    print(line.split("\t")[0], "%dx%d" % image.size, hashlib.sha256(pixels.tobytes()).hexdigest(), sep="\t")
END
}

compare_paths() {
    local number=0 path lists=("$TOP_SOURCE/tests/image/functions.tsv")
    [[ $GAME_RELEASE == 1.16 ]] || lists=("$TOP_SOURCE/tests/image/functions-$GAME_RELEASE.tsv" "${lists[@]}")
    testing "each path of functions.tsv, in $GAME_RELEASE"
    awk -F'\t' '!/^#/ && !seen[$1]++' "${lists[@]}" >expected
    while IFS=$'\t' read -r path _; do
        terrac image -q --game "$path" -o "$((number++)).png"
    done <expected
    describe_results | diff expected -
    echo "$number paths have the pixels of $GAME_RELEASE"
    ((number > 100))
}

for_each_game compare_paths
