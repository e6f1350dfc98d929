# shellcheck shell=bash
# shellcheck source=tests/lib.sh
source "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

# Runs the Python on standard input, which can import hexes.py and Pillow.
run_python() {
    PYTHONDONTWRITEBYTECODE=1 PYTHONPATH=$TOP_SOURCE/tests/bundle /usr/bin/python3 - "$@"
}

# expect_covered CODES: a map of the codes in that file draws without a warning, and the background
# shows nowhere. Each code lies beside many others.
expect_covered() {
    mkdir -p backdrop/terrain/off-map
    run_python "$1" <<'PYTHON'
import random, sys
from PIL import Image
from hexes import write_map
codes = open(sys.argv[1]).read().split()
side = int(len(codes) ** 0.5) + 4
pile = (codes * side)[:side * side]
random.Random(1).shuffle(pile)
write_map("codes.map", side, side, lambda x, y: pile[y * side + x])
Image.new("RGB", (72, 72), "magenta").save("backdrop/terrain/off-map/background.png")
PYTHON
    expect_exit 0 terrac render codes.map -o dark.png
    expect_empty err
    terrac render codes.map --images backdrop -o magenta.png
    expect_same_pixels dark.png magenta.png
}
