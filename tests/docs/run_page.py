#!/usr/bin/python3
"""run_page.py PAGE.md: runs the commands of a page of the manual, in the current folder.

A ```console block has commands after "$ ", each followed by lines that its output must hold, in that
order; "..." stands for anything. A command must exit with 0, or with N if it ends in "# exit N".
A block after the line <!-- file: NAME --> is written to that file.
"""
import re
import subprocess
import sys
from pathlib import Path

BLOCK = re.compile(r"^(?:<!-- file: (\S+) -->\n+)?```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def check(command, shown):
    done = subprocess.run(["bash", "-eo", "pipefail", "-c", command], stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
                          stderr=subprocess.STDOUT, text=True, errors="replace")
    wanted = re.search(r"# exit (\d+)$", command)
    if done.returncode != (int(wanted[1]) if wanted else 0):
        sys.exit(f"$ {command}\nexited with {done.returncode}:\n{done.stdout[:3000]}")
    lines = iter(done.stdout.splitlines())
    for line in shown:
        pattern = ".*".join(re.escape(part) for part in line.strip().split("..."))
        if line.strip() not in ("", "...") and not any(re.fullmatch(pattern, actual.strip()) for actual in lines):
            sys.exit(f"$ {command}\ndid not print, in its turn:\n{line}\nIt printed:\n{done.stdout[:3000]}")


count = 0
for name, language, text in BLOCK.findall(Path(sys.argv[1]).read_text()):
    if name:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text)
    elif language == "console":
        for step in re.split(r"^\$ ", text.replace("\\\n", ""), flags=re.MULTILINE)[1:]:
            command, *shown = step.splitlines()
            check(command, shown)
            count += 1
print(f"{Path(sys.argv[1]).name}: {count} commands")
