"""The action's step that draws each map whose look has changed since the commit $BASE.

An edited map is compared with its old self, under today's rules. If rules or art were edited, each other
map is compared under the old and the new ones. Only what is wrong today fails the step, so that the commit
which mends a fault passes.
"""
import json
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from history import changed_files, find_commit, tracked_files, write_old_addon
from job import ADDON, RESULTS, annotate_error, escaped, sources, summarise, terrac

RULES_AND_ART = {".cfg", ".png", ".webp", ".jpg", ".jpeg"}


class Row(NamedTuple):
    path: Path
    change: str
    error: str = ""


def picture_of(path: Path) -> Path:
    """An artifact cannot hold these characters in a name."""
    name = str(path).translate({ord(character): f"%{ord(character):02X}" for character in '%":<>|*?\\\r\n'})
    picture = RESULTS / f"{name}.png"
    picture.parent.mkdir(parents=True, exist_ok=True)
    return picture


def compare(path: Path, *words: str | Path) -> int | None:
    """Draws a difference, and counts its hexes. diff exits with 1 for bad input too, but then gives no JSON."""
    done = terrac("diff", "--json", "-o", picture_of(path), *words)
    count = int(json.loads(done.stdout)["maps"][0]["count"]) if done.stdout and done.returncode in (0, 1) else None
    if not count:
        picture_of(path).unlink(missing_ok=True)
    return count


def draw_alone(path: Path, change: str) -> Row:
    done = terrac("render", *sources(ADDON), "-o", picture_of(path), "--", ADDON / path)
    if done.returncode != 0:
        return Row(path, "cannot be drawn", done.stderr or f"terrac render ended with status {done.returncode}.")
    return Row(path, change)


def hexes_differ(count: int) -> str:
    return "1 hex differs" if count == 1 else f"{count} hexes differ"


def edited_map(old_file: Path, path: Path) -> Row:
    count = compare(path, *sources(ADDON), "--", old_file, ADDON / path)
    if count is None:
        return draw_alone(path, "edited; the old version cannot be drawn, so only the new one is")
    return Row(path, f"edited; {hexes_differ(count)}" if count else "edited or renamed, but no hex differs")


def redrawn_maps(old_addon: Path, paths: list[Path], scratch: Path) -> Iterator[Row]:
    old_pack, new_pack = scratch / "old-pack", scratch / "new-pack"
    compiled = terrac("compile", "-q", *sources(ADDON), "--pack", new_pack)
    if compiled.returncode != 0:
        yield Row(ADDON, "the rules cannot be loaded", compiled.stderr or "terrac compile failed.")
        return
    if terrac("compile", "-q", *sources(old_addon), "--pack", old_pack).returncode != 0:
        yield Row(ADDON, "the old rules cannot be loaded, so the maps that were not edited are not compared")
        return
    for path in paths:
        count = compare(path, "--", old_pack, new_pack, ADDON / path)
        if count:
            yield Row(path, f"the rules or the art changed; {hexes_differ(count)}")
        elif count is None:
            row = draw_alone(path, "the old rules cannot draw it, so only the new ones do")
            is_old_fault = row.error and terrac("resolve", "--tables", old_pack, "--", ADDON / path).returncode != 0
            yield Row(path, "neither the old rules nor the new can draw it") if is_old_fault else row


def changes_since(commit: str, scratch: Path) -> Iterator[Row]:
    changes = changed_files(commit)
    old_addon = write_old_addon(commit, scratch)
    for old, new in changes:
        if new and new.suffix == ".map":
            yield edited_map(old_addon / old, new) if old else draw_alone(new, "new")
        elif old and old.suffix == ".map":
            yield Row(old, "removed")
    touched = {path for change in changes for path in change if path}
    other_maps = [path for path in tracked_files() if path.suffix == ".map" and path not in touched]
    if other_maps and any(path.suffix.lower() in RULES_AND_ART for path in touched):
        yield from redrawn_maps(old_addon, other_maps, scratch)


def table(rows: list[Row]) -> str:
    lines = [f"<tr><td><code>{escaped(row.path)}</code></td><td>{row.change}"
             + (f"<pre>{escaped(row.error[:500])}</pre>" if row.error else "") + "</td></tr>" for row in rows]
    return "\n".join(["<table>", "<tr><th>Map</th><th>Change</th></tr>", *lines, "</table>"])


def main() -> int:
    summarise("## Changed maps")
    # GitHub names a commit of zeros as the one before a branch's first push.
    if not os.environ["BASE"].strip("0"):
        summarise("There is no earlier commit to compare with. The input `base` can name one.")
        return 0
    commit = find_commit(os.environ["BASE"])
    with tempfile.TemporaryDirectory() as scratch:
        rows = list(changes_since(commit, Path(scratch)))
    if not rows:
        summarise(f"No map has changed since {commit}.")
        return 0
    summarise(f"Since {commit}. The run's artifact has the pictures: before, after and difference, side by side.")
    summarise(table(rows))
    for row in rows:
        if row.error:
            annotate_error(row.error)
    return int(any(row.error for row in rows))


sys.exit(main())
