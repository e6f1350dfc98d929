"""What the subjects share: our programs, the installed games, and the times that others are compared with."""
import os
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from measure import Command, Cost, run_median, run_once

# The faster game comes first, and is the peer.
RELEASES = ["1.18", "1.16"]


@dataclass(frozen=True)
class Game:
    release: str
    folder: Path
    home: Path

    @property
    def freelands(self) -> Path:
        return self.folder / "data/multiplayer/maps/2p_The_Freelands.map"

    @property
    def option(self) -> str:
        """Makes terrac use this game. A bare --game is the peer."""
        return f"--game={self.folder}"

    def screenshot(self, path: Path) -> Command:
        return [f"/usr/games/wesnoth-{self.release}", "--nosound", "--userdata-dir", self.home / "data",
                "--userconfig-dir", self.home / "config", "--screenshot", path, Path("game.png").resolve()]


def installed_games(scratch: Path) -> list[Game]:
    games = []
    for release in RELEASES:
        folder = Path(os.environ.get(f"GAME_{release.replace('.', '_')}", f"/usr/share/games/wesnoth/{release}"))
        if (folder / "data/_main.cfg").exists():
            games.append(Game(release, folder, scratch / release))
    if not games:
        raise SystemExit(f"The benchmark needs Wesnoth {' or '.join(RELEASES)}.")
    return games


@dataclass
class Bench:
    build: Path
    games: list[Game]

    @property
    def peer(self) -> Game:
        return self.games[0]

    def terrac(self, *words: str | Path) -> Command:
        return [self.build / "terrac", *words]

    @cached_property
    def screenshot_ms(self) -> float:
        """The peer's time for Freelands, with its cache warm."""
        screenshot = self.peer.screenshot(self.peer.freelands)
        run_once(screenshot)
        return run_median(screenshot, 3).ms

    def warm_render(self) -> Cost:
        """Our cost for Freelands, with our cache warm."""
        render = self.terrac("render", "--game", self.peer.freelands, "-o", "ours.png")
        run_once(render)
        return run_median(render, 21)

    def repeat_freelands(self, name: str, width: int, height: int) -> str:
        """Writes a map of its inner hexes over and over. An even count of columns keeps their shapes."""
        lines = self.peer.freelands.read_text().splitlines()[1:-1]
        rows = [[cell.split()[-1] for cell in line.split(",")][1:37] for line in lines]
        with open(name, "w") as out:
            for y in range(height):
                print(",".join(rows[y % len(rows)][x % 36] for x in range(width)), file=out)
        return name
