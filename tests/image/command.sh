#!/usr/bin/env bash
# terrac image, as a user runs it.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

mkdir -p art/terrain
/usr/bin/python3 - <<'END'
from PIL import Image

Image.frombytes("RGBA", (2, 1), bytes([255, 0, 255, 200, 1, 2, 3, 0])).save("art/terrain/a.png")
END
cat >colours.cfg <<'END'
[color_palette]
    pink=FF00FF
[/color_palette]
[color_range]
    id=sea
    rgb=004080,FFFFFF,000000,0000FF
[/color_range]
END

image() {
    terrac image --bare --images art "$@"
}

expect_bytes() {
    expect_equal "$(/usr/bin/python3 -c 'import sys; from PIL import Image
print(Image.open(sys.argv[1]).tobytes().hex())' "$1")" "$2"
}

testing 'functions, to each kind of output'
image 'terrain/a.png~FL()~O(50%)' -o out.png
expect_bytes out.png 01020300ff00ff64
image 'terrain/a.png~FL()~O(50%)' -o - | cmp - out.png
image 'terrain/a.png~CROP(0,0,1,1)' -o out.webp
expect_bytes out.webp ff00ffc8
image --rules colours.cfg 'terrain/a.png~RC(pink>sea)' -o out.png
expect_bytes out.png 004080c801020300

testing 'a skipped function is a warning'
expect_exit 0 image 'terrain/a.png~XBRZ(2)' -o out.png
expect_in err "warning: ~XBRZ is skipped"

testing 'a bad image leaves the old output'
cp out.png before.png
head -c 50 art/terrain/a.png >art/terrain/cut.png
expect_error "terrain/cut.png: the file is cut short" image terrain/cut.png -o out.png
expect_error "there is no image 'a.png' in $(pwd -P)/art" image 'a.png~GS()' -o out.png
expect_in err '[missing-image]'
cmp before.png out.png

testing 'wrong command lines'
expect_exit 2 image terrain/a.png
expect_exit 2 image terrain/a.png -o out.gif
