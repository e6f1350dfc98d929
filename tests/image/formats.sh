#!/usr/bin/env bash
# Pillow reads the JPEG and WebP files that we write, and we read Pillow's as it does.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

convert() {
    printf '%s\t%s\n' "$@" | "$TOP_BUILD/tests/image/convert" "$(pwd -P)"
}

/usr/bin/python3 - <<'END'
import numpy
from PIL import Image

y, x = numpy.mgrid[:200, :131]
art = Image.fromarray(numpy.dstack([x * 1.9, y * 1.2, 255 - y, 255 - x]).astype("uint8"))
art.save("art.png")
solid = art.convert("RGB")
solid.save("baseline.jpg")
solid.save("progressive.jpg", progressive=True, subsampling=0)
solid.convert("L").save("grey.jpg")
solid.save("lossy.webp")
art.save("alpha.webp")
art.save("lossless.webp", lossless=True)
END

testing 'Pillow reads what we write'
convert out.jpg art.png small.jpg art.png out.webp art.png small.webp art.png small.png art.png
/usr/bin/python3 - <<'END'
import numpy
from PIL import Image

def pixels(name):
    return numpy.array(Image.open(name)).astype(float)

art = pixels("art.png")
assert (pixels("small.png") == art).all()
for name in "out.jpg", "small.jpg":
    assert abs(pixels(name) - art[:, :, :3] * art[:, :, 3:] / 255).mean() < 2, name
for name in "out.webp", "small.webp":
    assert abs(pixels(name) - art).mean() < 2, name
END

testing 'we read what Pillow writes, whatever its name'
for file in baseline.jpg progressive.jpg grey.jpg lossy.webp alpha.webp lossless.webp; do
    cp "$file" misnamed.png
    convert "$file.png" misnamed.png
done
/usr/bin/python3 - ./*.jpg.png ./*.webp.png <<'END'
import sys
from PIL import Image

for name in sys.argv[1:]:
    assert Image.open(name).tobytes() == Image.open(name[:-4]).convert("RGBA").tobytes(), name
END

testing 'files that are cut short'
head -c 200 baseline.jpg >cut.jpg
head -c 200 lossy.webp >cut.webp
expect_error "cannot decode the image $(pwd -P)/cut.jpg" convert out.png cut.jpg
expect_error "cannot decode the image $(pwd -P)/cut.webp" convert out.png cut.webp

testing 'a JPEG that lacks only its last rows is drawn, with a warning'
head -c -300 baseline.jpg >short.jpg
expect_exit 0 convert out.png short.jpg
expect_in err '[damaged-image]'
