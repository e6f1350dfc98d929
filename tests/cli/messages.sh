#!/usr/bin/env bash
# The table of message codes, and what is made from it: list, show and the index in the manual.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

testing 'the index in the manual is up to date'
terrac list codes --json >codes.json
"$TOP_SOURCE/tools/messages-page" <codes.json >messages.md
diff "$TOP_SOURCE/docs/messages.md" messages.md || fail "docs/messages.md is out of date: see its first lines"

testing 'each code is reported somewhere, at least once with its usual severity, and has its two texts'
/usr/bin/python3 - "$TOP_SOURCE/src" <<'PYTHON'
import json, pathlib, re, sys

statements = [part for path in pathlib.Path(sys.argv[1]).rglob("*.[ch]") for part in path.read_text().split(";\n")]
items = json.load(open("codes.json"))["items"]
assert len({item["name"] for item in items}) == len(items) >= 75
for item in items:
    identifier = "CODE_" + item["name"].upper().replace("-", "_")
    uses = [part for part in statements if identifier in part and re.search(identifier + r"\b", part)]
    assert uses, f"{identifier} is not used"
    other = "error" if item["severity"] == "warning" else "warning"
    assert not all(f"_{other}" in use.lower() and f"_{item['severity']}" not in use.lower() for use in uses), \
        f"{identifier} is always reported as {other}"
    assert item["meaning"].endswith(".") and item["fix"].endswith("."), item
PYTHON

testing 'list codes'
expect_exit 0 terrac list codes
expect_equal "$(wc -l <out)" "$(grep -c '^| `' messages.md)"
expect_exit 0 terrac list codes macro
expect_equal "$(cut -d ' ' -f 1 out | xargs)" 'unknown-macro macro-arguments macro-redefined deprecated-macro'
expect_exit 0 terrac list codes 'macro-r*'
expect_equal "$(cat out)" 'macro-redefined  warning  A macro is defined a second time.'
expect_exit 0 terrac list codes nothing-like-it --json
expect_equal "$(cat out)" '{"items": []}'
expect_exit 2 terrac list code
expect_in err "did you mean 'codes'?"

testing 'show CODE'
expect_exit 0 terrac show no-grid
expect_in out 'severity: warning'
expect_in out 'fix: Use a larger'
expect_exit 0 terrac show dead-rule --json
/usr/bin/python3 -c 'import json
shown = json.load(open("out"))
assert (shown["name"], shown["kind"]) == ("dead-rule", "finding")
assert shown in json.load(open("codes.json"))["items"]'
expect_error "did you mean 'dead-rule'? [unknown-name]" terrac show dead-rul
