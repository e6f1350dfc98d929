#!/usr/bin/python3
"""change_addon.py SEED FOLDER: writes an add-on whose scenario changes its terrain in random ways.
When the game plays it as a unit test, it prints the map that results."""
import random
import sys
from pathlib import Path

BASES = "Gg Hh Mm Ww Rr Ch Aa".split()
OVERLAYS = ["^Fp", "^Vh", "^Bw|"]
PATTERNS = ["G*", "G*^*", "*^F*", "!,W*,W*^*", "Hh,Mm", "*^*", "R*,A*^*", "*", "*^", "Hh^*,Mm^", "^Fp"]
WIDTH, HEIGHT = 20, 16

rng = random.Random(int(sys.argv[1]))
folder = Path(sys.argv[2])


def sometimes(chance, text):
    return text if rng.random() < chance else ""


def tag(name, *parts):
    return f"[{name}]\n{''.join(parts)}[/{name}]\n"


def code():
    return rng.choice(BASES) + sometimes(0.3, rng.choice(OVERLAYS))


def rows(width, height, make):
    return "".join(", ".join(make() for _ in range(width)) + "\n" for _ in range(height))


def ranges(count, size, longest):
    starts = [rng.randrange(size) for _ in range(count)]
    return ",".join(f"{start}{sometimes(0.6, f'-{start + rng.randrange(longest)}')}" for start in starts)


def places(longest):
    count = rng.randint(1, 3)
    return f"x={ranges(count, WIDTH, longest)}\ny={ranges(count, HEIGHT, longest)}\n"


def neighbours():
    return tag("filter_adjacent_location", f"terrain={rng.choice(PATTERNS)}\n", sometimes(0.5, "count=2-4\n"),
               sometimes(0.4, "adjacent=n,se,-ne,nw\n"))


def narrowing():
    name = rng.choice(["and", "not", "or"])
    return tag(name, places(4) if name == "or" else "", f"terrain={rng.choice(PATTERNS)}\n",
               sometimes(0.2, "radius=1\n"), sometimes(0.2, neighbours()))


def placing():
    layer = rng.choice(["both", "both", "base", "overlay"])
    choices = [code(), code(), rng.choice(OVERLAYS), "^"] if layer == "overlay" else [code()]
    return f"terrain={rng.choice(choices)}\n" + sometimes(layer != "both", f"layer={layer}\n")


def terrain():
    limit = sometimes(0.5, tag("filter_radius", f"terrain={rng.choice(PATTERNS)}\n"))
    return tag("terrain", placing(), places(5), sometimes(0.15, "include_borders=no\n"),
               sometimes(0.3, f"radius={rng.randint(1, 2)}\n{limit}"), sometimes(0.2, neighbours()),
               *(narrowing() for _ in range(rng.choice([0, 0, 1, 2]))))


def rule():
    return tag("rule", sometimes(0.7, f"old={rng.choice(PATTERNS)}\n"), sometimes(0.7, f"new={rng.choice(PATTERNS)}\n"),
               rng.choice(["use_old=yes\n", placing(), "layer=base\n", "layer=overlay\n"]))


def mask():
    text = rows(rng.randint(3, 6), rng.randint(3, 5), lambda: rng.choice([code(), code(), code(), "_f", "_s"]))
    alignment = rng.choice(["", "", "border=no", "border=yes", "alignment=odd", "alignment=even", "alignment=raw"])
    return tag("terrain_mask", f'x={rng.randint(1, WIDTH - 2)}\ny={rng.randint(1, HEIGHT - 2)}\nmask="{text}"\n',
               f"{alignment}\n", *(rule() for _ in range(rng.randint(0, 2))))


def event(name, *more):
    return tag("event", f"name={name}\n", *(rng.choice([terrain, mask])() for _ in range(8)), *more)


report = tag("lua", 'code=<<std_print("MAP\\n" .. wesnoth.current.map.data .. "\\nEND")>>\n')
ending = tag("endlevel", "result=victory\ntest_result=pass\nlinger_mode=no\n")
scenario = tag("test", f'id=changes\nmap_data="{rows(WIDTH, HEIGHT, code)}"\nis_unit_test=yes\n',
               tag("side", "side=1\ncontroller=human\nno_leader=yes\n"),
               event("start", tag("fire_event", "name=later on\n"), report, ending),
               event("later_on"), event("prestart"))
folder.mkdir(exist_ok=True)
(folder / "_main.cfg").write_text("{./changes.cfg}\n")
(folder / "changes.cfg").write_text(scenario)
