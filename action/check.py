"""The action's step that checks the add-on. It annotates the code, and keeps the findings as text and SARIF."""
import sys

from job import ADDON, GAME, RESULTS, escaped, quoted, refuse, sources, summarise, terrac


def main() -> int:
    summarise(f"## Terrain check\n\n<p>With the game's data in <code>{escaped(GAME)}</code>.</p>")
    check = ["check", *sources(ADDON), "--format"]
    text = terrac(*check, "text")
    if text.returncode not in (0, 1):
        refuse(text.stderr or f"terrac check ended with status {text.returncode}.")
    report = text.stderr + text.stdout
    summarise(quoted(report) if report else "Nothing was found.")
    (RESULTS / "findings.txt").write_text(report, encoding="utf-8")
    (RESULTS / "findings.sarif").write_text(terrac(*check, "sarif").stdout, encoding="utf-8")
    annotations = terrac(*check, "github")
    print(annotations.stderr + annotations.stdout, end="")
    return text.returncode


sys.exit(main())
