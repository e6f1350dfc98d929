"""The add-on as it was at an earlier commit, and what has changed since."""
import os
import subprocess
from pathlib import Path

from job import ADDON, refuse


def try_git(*words: str, index: Path | None = None) -> subprocess.CompletedProcess[bytes]:
    environment = {**os.environ, "GIT_INDEX_FILE": str(index)} if index else None
    return subprocess.run(["git", "-C", ADDON, *words], capture_output=True, env=environment)


def git(*words: str, index: Path | None = None) -> str:
    done = try_git(*words, index=index)
    if done.returncode != 0:
        refuse(f"git {words[0]} failed, so nothing can be compared: {done.stderr.decode(errors='replace')}")
    return os.fsdecode(done.stdout)


def find_commit(name: str) -> str:
    """A checkout usually has only its own commit, so any other is fetched."""
    known = try_git("rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}")
    if known.returncode == 0:
        return known.stdout.decode().strip()
    is_shallow = git("rev-parse", "--is-shallow-repository").strip() == "true"
    git("fetch", "--no-tags", *["--depth=1"] * is_shallow, "--", "origin", name)
    return git("rev-parse", "FETCH_HEAD^{commit}").strip()


def changed_files(commit: str) -> list[tuple[Path | None, Path | None]]:
    """The old and the new path of each, within the add-on. One is None for a file that came or went."""
    fields = iter(git("diff", "--name-status", "--find-renames", "--relative", "-z", commit, "--").split("\0")[:-1])
    changes = []
    for status in fields:
        old = Path(next(fields))
        new = Path(next(fields)) if status.startswith("R") else old
        changes.append((None if status == "A" else old, None if status == "D" else new))
    return changes


def tracked_files() -> list[Path]:
    return [Path(name) for name in git("ls-files", "-z").split("\0")[:-1]]


def write_old_addon(commit: str, scratch: Path) -> Path:
    """Writes that commit's files under the same folder names, and leaves the user's checkout as it is."""
    top = Path(git("rev-parse", "--show-toplevel").removesuffix("\n"))
    old_top = scratch / "old" / top.name
    old_top.mkdir(parents=True)
    git("read-tree", commit, index=scratch / "index")
    git("-C", str(top), "checkout-index", "--all", f"--prefix={old_top}/", index=scratch / "index")
    return old_top / ADDON.resolve().relative_to(top)
