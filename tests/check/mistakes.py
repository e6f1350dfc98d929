"""mistakes.py CASES GAME: `check` must find each case's mistake, and pass its correction.

A case's sound add-on is common/ with its good/ laid over that, less the files in "good_lacks". The
faulty one is that again with its bad/ laid over, less "bad_lacks". A warning or an error must be at
one of its "places". The cases in cases.json are model-labelled.
"""
import json
import shutil
import subprocess
import sys
from pathlib import Path

CASES = Path(sys.argv[1])
ADDON = Path("Mossy_Vale")


def lay(folder, lacks=()):
    for source in folder.rglob("*"):
        if source.is_file():
            copy = ADDON / source.relative_to(folder)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, copy)
    for name in lacks:
        (ADDON / name).unlink()


def check(status):
    done = subprocess.run(["terrac", "check", f"--game={sys.argv[2]}", "--addon", ADDON, "--json"],
                          capture_output=True, text=True)
    assert done.returncode == status, done
    return [finding for finding in json.loads(done.stdout)["findings"] if finding["severity"] != "note"]


def fits(finding, place):
    return (finding["file"].endswith(place["file"]) and place["mentions"] in finding["message"]
            and (not place["lines"] or finding["line"] in place["lines"]))


passed = set()
for name, case in json.loads((CASES / "cases.json").read_text()).items():
    print(f"{name}: {case['mistake']}", flush=True)
    shutil.rmtree(ADDON, ignore_errors=True)
    lay(CASES / "common")
    lay(CASES / name / "good", case.get("good_lacks", ()))
    contents = frozenset((path, path.read_bytes()) for path in ADDON.rglob("*") if path.is_file())
    assert contents in passed or not check(0)
    passed.add(contents)
    lay(CASES / name / "bad", case.get("bad_lacks", ()))
    findings = check(1)
    assert any(fits(finding, place) for finding in findings for place in case["places"]), findings
