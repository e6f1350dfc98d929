"""lay_halves.py RENDER.png [ENLARGEMENT]: checks the files of draw_parts against what `terrac render` drew.

It prints the largest difference of a channel once the halves are laid over each other, and the mean in thousandths.
"""
import sys

import numpy
from PIL import Image


def read_part(name):
    with open(name, "rb") as file:
        size = tuple(map(int, file.readline().split()))
        return Image.frombytes("RGBA", size, file.read())


expected = Image.open(sys.argv[1]).convert("RGBA")
factor = int(sys.argv[2]) if sys.argv[2:] else 1
expected = expected.resize((expected.width * factor, expected.height * factor), Image.NEAREST)
whole, background, foreground = map(read_part, ["whole", "background", "foreground"])
assert whole.size == expected.size and whole.tobytes() == expected.tobytes(), "the whole is not the render"
assert background.getchannel("A").getextrema() == (255, 255), "the background has holes"
assert foreground.getchannel("A").getextrema() == (0, 255), "the foreground is empty, or hides all"
assert background.tobytes() != whole.tobytes(), "the background has the foreground in it"
differences = abs(numpy.asarray(Image.alpha_composite(background, foreground), int) - numpy.asarray(expected, int))
print(differences.max(), round(1000 * differences[:, :, :3].mean()))
