#!/usr/bin/python3
"""Copies tables from standard input with the checksum that docs/tables.md defines, as a forger would."""
import re
import sys
import zlib
from xml.etree import ElementTree

text = sys.stdin.buffer.read()
parser = ElementTree.XMLPullParser(["start", "end"])
parser.feed(text)
checksum = 0
for event, element in parser.read_events():
    if element.tag == "checksum":
        break
    checksum = zlib.crc32(element.tag.encode() if event == "start" else b"/", checksum)
    if event == "start":
        checksum = (checksum + sum(zlib.crc32(f"{name}={value}".encode()) for name, value in element.items())) % 2**32
sys.stdout.buffer.write(re.sub(rb'<checksum value="\d+"', b'<checksum value="%d"' % checksum, text))
