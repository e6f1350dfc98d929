import os
import re
import shutil
import unittest
from pathlib import Path

from client import Case, covered, uri

GAMES = {"1.16": os.environ["GAME_1_16"], "1.18": os.environ["GAME_1_18"]}
GOOD = Path("Moor/terrain.cfg").read_text()
CALL = GOOD.replace("NEW:BASE", "NEW:¦BASE")


class Game(Case):
    def test_an_installed_add_on_has_the_game_of_its_release(self):
        shelf = "home/.local/share/wesnoth/1.16/data/add-ons"
        shutil.copytree("Moor", f"{shelf}/Moor")
        environment = {key: value for key, value in os.environ.items() if not key.startswith("XDG_DATA")}
        editor = self.start(environment={**environment, "HOME": str(Path("home").absolute())})
        Path(f"{shelf}/Fen").symlink_to(Path(shutil.copytree("Moor", "fen-master")).absolute())
        for folder, release in (f"{shelf}/Moor", "1.16"), ("fen-master", "1.16"), ("Moor", "1.18"):
            location = editor.ask("definition", f"{folder}/terrain.cfg", CALL)
            self.assertEqual(location["uri"], uri(f"{GAMES[release]}/data/core/terrain-graphics/new-macros.cfg"))

    def test_the_games_own_files_have_answers_and_no_findings(self):
        editor = self.start()
        rules = f"{GAMES['1.16']}/data/core/terrain-graphics.cfg"
        self.assertEqual(editor.check(rules), [])
        location = editor.ask("definition", rules, editor.texts[rules].replace("\n{NEW:BASE", "\n{NEW:¦BASE", 1))
        self.assertEqual(location["uri"], uri(f"{GAMES['1.16']}/data/core/terrain-graphics/new-macros.cfg"))

    def test_a_file_of_the_games_campaign_knows_that_campaigns_macros(self):
        editor = self.start()
        campaign = f"{GAMES['1.18']}/data/campaigns/Two_Brothers"
        path = min(map(str, Path(campaign, "scenarios").glob("*.cfg")))
        utilities = min(Path(campaign, "utils").glob("*.cfg"))
        macro = re.search(r"(?m)^#define (\w+)", utilities.read_text())[1]
        location = editor.ask("definition", path, Path(path).read_text() + "{¦%s}" % macro)
        self.assertEqual(location["uri"], uri(utilities))

    def test_findings_that_only_the_game_has_are_marked_at_their_words(self):
        kind = "[terrain_type]\nstring=%s\n[/terrain_type]\n"
        text = GOOD.replace("name=Moss", "editor_group=moory") + kind % "*^Zq" + kind % "Gg"
        text += "#ifdef EDITOR\n%s#endif\n" % kind % "Zq"
        text += '[multiplayer]\nid=a\nmap_data="Gg,Gg,Gg\nGg,Zq,Gg\nGg,Gg,Gg"\n[/multiplayer]\n'
        findings = self.start().check("Moor/terrain.cfg", text)
        marks = [(finding["code"], covered(text, finding["range"])) for finding in findings]
        for mark in [("unknown-group", "moory"), ("bad-code", "*^Zq"), ("duplicate-terrain", "Gg"),
                     ("way-mismatch", "Zq")]:
            self.assertIn(mark, marks)

    def test_the_games_macros(self):
        editor = self.start()
        text = GOOD + "{VILLAGE *^Vh moor/moss}\n"
        [finding] = [found for found in editor.check("Moor/terrain.cfg", text) if found["code"] == "deprecated-macro"]
        self.assertEqual(covered(text, finding["range"]), "VILLAGE")
        for typed, label in [("{NEW:FOREST ¦", "*^Fp"), ("{NEW:FOREST a b forest/pi¦", "forest/pine"),
                             ("{NEW:CASTLEWALL a b c castle/¦", "castle/castle"), ("{OVERLAY_RANDOM a ¦", "moor/moss"),
                             ("{TRANSITION_COMPLETE_L a ¦", "Zm"), ("[terrain_type]\naliasof=_bas,¦", "Ft")]:
            offers = editor.ask("completion", "Moor/terrain.cfg", GOOD + typed)["items"]
            self.assertIn(label, [offer["label"] for offer in offers], typed)


unittest.main()
