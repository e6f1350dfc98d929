"""What the action's steps share: their inputs, running terrac, and writing for GitHub."""
import glob
import html
import os
import shlex
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ADDON = Path(os.environ["ADDON"])
GAME = Path(os.environ["GAME"])
RESULTS = Path(os.environ["RESULTS"])
# GitHub drops a step's summary if it passes 1 MiB, and escaping can make text six times as long.
MOST_QUOTED_CHARACTERS = 100_000


def terrac(*words: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run([os.environ["TERRAC"], *words], capture_output=True, encoding="utf-8", errors="replace")


def sources(addon: Path) -> list[str]:
    """The options that load an add-on. The user's own are split and matched with files as a shell would."""
    try:
        words = shlex.split(os.environ["OPTIONS"])
    except ValueError as error:
        refuse(f"The options cannot be read: {error}.")
    options = [match for word in words for match in sorted(glob.glob(word, recursive=True)) or [word]]
    return [f"--game={GAME}", f"--addon={addon}", *options]


def summarise(markdown: str) -> None:
    with open(os.environ["GITHUB_STEP_SUMMARY"], "a", encoding="utf-8", errors="replace") as summary:
        print(markdown, end="\n\n", file=summary)


def escaped(text: str | Path) -> str:
    """For an HTML block of the summary, which a blank line would end."""
    return html.escape(str(text)).replace("\r", "").replace("\n", "&#10;")


def quoted(text: str) -> str:
    ending = "\n(The rest is cut off.)" if len(text) > MOST_QUOTED_CHARACTERS else ""
    return f"<pre>{escaped(text[:MOST_QUOTED_CHARACTERS].rstrip() + ending)}</pre>"


def annotate_error(message: str) -> None:
    print("::error::" + message.strip().replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A"))


def refuse(message: str) -> NoReturn:
    annotate_error(message)
    summarise(quoted(message))
    sys.exit(1)
