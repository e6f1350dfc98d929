#!/usr/bin/env bash
# Image paths over the game's art give the pixels that the game itself gave.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
need_game

mapfile -t colours < <(awk -F= '
    /\[color_range\]/ { kind = "range" }
    /\[color_palette\]/ { kind = "palette" }
    { gsub(/[ \t\r"]/, "") }
    kind == "range" && $1 == "id" { id = $2 }
    kind == "range" && $1 == "rgb" { print "range:" id "=" $2 }
    kind == "palette" && NF == 2 { print "palette:" $1 "=" $2 }
' "$GAME/data/core/team-colors.cfg")

testing 'each path of functions.tsv'
grep -v '^#' "$TOP_SOURCE/tests/image/functions.tsv" >expected
awk -F'\t' '{ print NR ".png\t" $1 }' expected >list
expect_exit 0 "$TOP_BUILD/tests/image/convert" "$(realpath "$GAME/data/core/images")" \
    "${colours[@]}" <list

/usr/bin/python3 - >actual <<'END'
import hashlib
import numpy
from PIL import Image

for line in open("list"):
    output, path = line.rstrip("\n").split("\t")
    image = Image.open(output)
    pixels = numpy.array(image)
    pixels[pixels[:, :, 3] == 0] = 0
    print(path, "%dx%d" % image.size, hashlib.sha256(pixels.tobytes()).hexdigest(), sep="\t")
END
[[ -s actual ]] || fail "there are no cases"
diff expected actual
