#!/usr/bin/python3
"""Prints each picture's size and the SHA-256 of its RGB bytes, as a decoder other than ours sees it."""
import hashlib
import sys

from PIL import Image

Image.MAX_IMAGE_PIXELS = None
for path in sys.argv[1:]:
    picture = Image.open(path).convert("RGB")
    print(f"{picture.width}x{picture.height}\t{hashlib.sha256(picture.tobytes()).hexdigest()}")
