#!/usr/bin/python3
"""compare.py TILED.png RENDER.png: prints the largest difference in a channel, once Tiled's
picture is cut to the game's. A pixel that Tiled left translucent counts as a difference."""
import sys

import numpy
from PIL import Image

tiled, ours = (numpy.asarray(Image.open(path).convert("RGBA"), "int16") for path in sys.argv[1:3])
tiled = tiled[36:-36, 27:-27]
if tiled.shape != ours.shape:
    sys.exit(f"the sizes differ: {tiled.shape} and {ours.shape}")
print(abs(tiled - ours).max())
