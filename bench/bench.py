#!/usr/bin/python3
"""Our speed beside the game's, whole process against whole process.

Each file of `subjects` has a function `run(bench)` that prints its rows. It starts in an empty folder.
"""
import argparse
import importlib
import multiprocessing
import os
import tempfile
from pathlib import Path

from setting import Bench, installed_games

SUBJECTS = sorted(path.stem for path in Path(__file__).with_name("subjects").glob("*.py"))


def run_subject(name: str, bench: Bench) -> None:
    subject = importlib.import_module(f"subjects.{name}")
    print(f"\n{name}: {subject.__doc__}", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        subject.run(bench)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("subjects", nargs="*", metavar="subject", help=f"{', '.join(SUBJECTS)}; all by default")
    arguments = parser.parse_args()
    for unknown in set(arguments.subjects) - set(SUBJECTS):
        parser.error(f"there is no subject '{unknown}'; choose from {', '.join(SUBJECTS)}")

    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(arguments.build.resolve(), installed_games(Path(scratch)))
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SDL_RENDER_DRIVER="software",
                          XDG_CACHE_HOME=f"{scratch}/cache", TERRAC_GAME=str(bench.peer.folder))
        print(f"Medians of wall time, on {len(os.sched_getaffinity(0))} cores with a load of {os.getloadavg()[0]:.1f}.")
        os.chdir(scratch)
        print(f"The peer is Wesnoth {bench.peer.release}, and a screenshot is its time for Freelands: "
              f"{bench.screenshot_ms:.0f} ms.", flush=True)
        for name in arguments.subjects or SUBJECTS:
            # A program's peak memory counts that of the process which started it, so each subject gets a new one.
            process = multiprocessing.get_context("fork").Process(target=run_subject, args=(name, bench))
            process.start()
            process.join()
            if process.exitcode:
                raise SystemExit(1)


if __name__ == "__main__":
    main()
