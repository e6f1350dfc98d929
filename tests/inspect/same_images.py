"""same_images.py STEP ARGUMENT...: on every STEPth hex, explain gives what resolve gives."""
import json
import subprocess
import sys


def terrac(command, *more):
    return json.loads(subprocess.check_output(["terrac", command, "--json", *sys.argv[2:], *more]))


hexes = terrac("resolve")["hexes"][:: int(sys.argv[1])]
assert sum(len(hex["images"]) for hex in hexes) > len(hexes)
for hex in hexes:
    told = terrac("explain", f"{hex['x']},{hex['y']}")
    images = [{"path": image["path"], "layer": image["layer"]} for image in told["images"]]
    assert images == hex["images"], hex
    assert [flag["flag"] for flag in told["flags"]] == hex["flags"], hex
print(len(hexes), "hexes agree")
