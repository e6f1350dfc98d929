import functools
import json
import shutil
import subprocess
import unittest
from pathlib import Path

from client import Case, covered, edited, uri
from PIL import Image

FILE = "Moor/terrain.cfg"
GOOD = Path(FILE).read_text()
RULE = "[terrain_graphics]\n%s\n[tile]\nx,y=0,0\ntype=Zm\n%s\n[/tile]\n[/terrain_graphics]\n"
TYPE = "[terrain_type]\nstring=%s\n[/terrain_type]\n"
IMAGE = "[image]\nname=%s\n[/image]"

# The text, the code, the word that is marked, and its fix.
MISTAKES = [
    (GOOD + "{NEW:OVERLY Zm moor/moss}", "unknown-macro", "NEW:OVERLY", "NEW:OVERLAY"),
    (GOOD + "{NEW:OVERLAY Zm}", "macro-arguments", "NEW:OVERLAY", None),
    (GOOD + "{NEW:OVERLAY Zm moor/moss\n    LAYR=-5 PROB=9}", "macro-arguments", "LAYR", "LAYER"),
    (GOOD + "{NEW:OVERLAY Zm moor/moss PROB=0}", "probability-zero", "0", None),
    (GOOD + "{NEW:OVERLAY Zm moor/mozs}", "missing-image", "moor/mozs", "moor/moss"),
    (GOOD + "{NEW:OVERLAY Zm moor/Moss}", "case-mismatch", "moor/Moss", "moor/moss"),
    (GOOD + "{NEW:OVERLAY Zm moor/heather}", "missing-image", "moor/heather", None),
    (GOOD + "{NEW:OVERLAY (Zm, Zmm) moor/moss PROB=9}", "unknown-terrain", "Zmm", "Zm"),
    (GOOD + "{NEW:OVERLAY ^Fp moor/moss PROB=9}", "unknown-terrain", "^Fp", "*^Fp"),
    (GOOD + "{./Units}", "missing-file", "./Units", "./units"),
    (GOOD + "{NEW:BASE Zm moor/moss} # again", "duplicate-rule", "{NEW:BASE Zm moor/moss}", None),
    (GOOD + RULE % ("# probabilty\nprobabilty=50", ""), "unknown-key", "probabilty", "probability"),
    (GOOD + RULE % ("probability=half", ""), "bad-value", "half", None),
    (GOOD + RULE % ("rotations=n,s", ""), "bad-rotations", "rotations", None),
    (GOOD + RULE % ("", "[imagee]\n[/imagee]"), "unknown-key", "imagee", "image"),
    (GOOD + RULE % ("", "has_flag=_boarder"), "flag-never-set", "_boarder", "_border"),
    (GOOD + RULE % ("", IMAGE % "moor/mozs.png~O(0.5)"), "missing-image", "moor/mozs.png", "moor/moss.png"),
    (GOOD + (RULE % ("", "")).replace("graphics", "graphic"), "unknown-tag", "terrain_graphic", "terrain_graphics"),
    (GOOD + RULE % ("", IMAGE % "moor/moss.png~BLIT(terrain/moor/mozs.png)"), "missing-image", "terrain/moor/mozs.png",
     "terrain/moor/moss.png"),
    (GOOD.replace("name=Moss", "nane=Moss"), "unknown-key", "nane", "name"),
    (GOOD.replace("image=moor/moss", "image=moor/moss.png"), "missing-image", "moor/moss.png", "moor/moss"),
    (GOOD.replace("image=moor/moss", "image=terrain/moor/moss"), "missing-image", "terrain/moor/moss", "moor/moss"),
    (GOOD.replace("Ww,Gg", "Ww,Jq,Gg"), "unknown-terrain", "Jq", None),
    (GOOD + "[terrain_type]\n  string=Zq\n[/terrain_type]\n", "uncovered-terrain", "Zq", None),
    (GOOD + TYPE % "Zmoss", "bad-code", "Zmoss", None),
    (GOOD + "#warning Wet.\n", "wml-warning", "#warning Wet.", None),
    (GOOD + "#define NEW:WALL\n%s#enddef\n{NEW:WALL}" % TYPE % "Zq", "macro-redefined", "#define NEW:WALL", None),
    (GOOD + "{NEW:OVERLAY Zm odd/gap}", "variation-gap", "odd/gap", None),
    (GOOD + "{NEW:OVERLAY Zm odd/broken}", "bad-image", "odd/broken", None),
    (GOOD + "{NEW:OVERLAY Zm odd/grey}", "grey-image", "odd/grey", None),
    (GOOD + "{NEW:OVERLAY Zm odd/large}", "cut-image", "odd/large", None),
    (GOOD + "{NEW:OVERLAY Zm odd/gap3 LAYER=-2000}", "covered-image", "odd/gap3", None),
    (GOOD + "{NEW:BASE G* odd/gap3}\n" + TYPE % "Gzq", "side-effect", "G*", None),
    (GOOD + "{NEW:BASE Zm odd/gap3}", "dead-rule", "{NEW:BASE Zm odd/gap3}", None),
    (GOOD + "{NEW:BASE Zq odd/small}\n" + TYPE % "Zq", "ground-hole", "odd/small", None),
    (GOOD + "{NEW:WALL Zm (!,Zm) odd/wall}", "missing-corner", "odd/wall", None),
    (GOOD + RULE % ("", IMAGE % "odd/large.png"), "unmasked-image", "odd/large.png", None),
    (GOOD + RULE % ("", IMAGE % "moor/moss[1~2.png"), "bad-brackets", "moor/moss[1~2.png", None),
    (GOOD + RULE % ("[tile]\npos=7\n[/tile]", ""), "bad-anchor", "7", None),
]
# These are about a whole file, rule or call, and name no word.
WORDLESS = {"not-included", "one-sided-claim", "unreadable-folder", "unused-image", "wall-gap", "wrong-suffix"}
# game.py has these, which need the game.
GAME_ONLY = {"deprecated-macro", "duplicate-terrain", "unknown-group", "way-mismatch"}


def paint_odd_images(folder):
    folder.mkdir()
    sizes = dict.fromkeys(["gap", "gap3", "wall-convex-tr", "wall-convex-r"], 72) | {"small": 20, "large": 400}
    for name, size in sizes.items():
        Image.new("RGBA", (size, size), "green").save(folder / f"{name}.png")
    Image.new("L", (72, 72), 90).save(folder / "grey.png", transparency=0)
    (folder / "broken.png").write_text("no image")


class Findings(Case):
    def setUp(self):
        self.editor = self.start("--bundle")

    def marks(self, path, text=None):
        findings = self.editor.check(path, text)
        return [(finding["code"], covered(self.editor.texts[path], finding["range"])) for finding in findings]

    def test_each_code_of_a_finding_has_a_mistake(self):
        codes = json.loads(subprocess.check_output(["terrac", "list", "codes", "--json"]))
        findings = {code["name"] for code in codes["items"] if code["kind"] == "finding"}
        self.assertEqual(findings - {code for _, code, _, _ in MISTAKES}, WORDLESS | GAME_ONLY)

    def test_each_mistake_is_marked_at_its_word_and_its_fix_mends_it(self):
        paint_odd_images(Path("Moor/images/terrain/odd"))
        self.addCleanup(shutil.rmtree, "Moor/images/terrain/odd")
        self.assertEqual(self.marks(FILE), [])
        for text, code, word, fix in MISTAKES:
            with self.subTest(code=code, word=word):
                self.assertIn((code, word), self.marks(FILE, text))
                finding = next(found for found in self.editor.findings(FILE) if found["code"] == code)
                actions = self.editor.fixes(FILE, finding["range"])
                self.assertEqual([action["title"] for action in actions], [f"Change to {fix}"] if fix else [])
                if fix:
                    mended = functools.reduce(edited, reversed(actions[0]["edit"]["changes"][uri(FILE)]), text)
                    self.assertFalse({code, "wml-syntax"} & {code for code, _ in self.marks(FILE, mended)})
        self.assertEqual(Path(FILE).read_text(), GOOD)

    def test_the_marks_of_a_code_and_of_an_add_on_are_limited(self):
        self.assertEqual(len(self.marks("Moor/maps/moor.map", "Jq, Jq, Jq\n" * 67)), 200)
        rows = "".join(", ".join([f"J{first}{second}"] * 200) + "\n" for first in "abcdefgh" for second in "abcdefg")
        self.assertEqual(len(self.editor.check("Moor/maps/moor.map", rows)), 10000)

    def test_columns_count_utf16_units_whatever_the_line_ends(self):
        line = '{NEW:OVERLAY Zm FLAG="é雪🌲" } {NEW:OVERLAY Zm moor/mozs}'.replace('FLAG=', 'moor/moss PROB=9 FLAG=')
        for start, ending in ("", "\n"), ("\ufeff", "\r\n"), ("", "\r"):
            text = start + (line + "\n" + GOOD).replace("\n", ending)
            self.assertEqual(self.marks(FILE, text), [("missing-image", "moor/mozs")])
            self.assertEqual(self.editor.findings(FILE)[0]["range"]["start"],
                             {"line": 0, "character": len(start) + line.index("moor/mozs") + 1})

    def test_every_cell_with_an_unknown_code_is_marked(self):
        text = "Gg, Gg, Gg, Gg\nGg, zm, forêt zm, Gg\nGg, Gg, Zm, zm\n"
        self.assertEqual(self.marks("Moor/maps/moor.map", text), [("unknown-terrain", "zm")] * 3)
        self.assertEqual(self.marks("Moor/maps/moor.map", "Gg, Gg\nGg, Gg, Gg\n"), [("bad-map", "Gg, Gg, Gg")])

    def test_unsaved_text_of_one_file_counts_for_another_until_it_is_closed(self):
        self.assertEqual(self.marks("Moor/maps/moor.map"), [])
        self.editor.check(FILE, GOOD.replace("Zm", "Zn"))
        self.assertEqual([found["code"] for found in self.editor.findings("Moor/maps/moor.map")], ["unknown-terrain"])
        self.editor.close(FILE)
        self.assertEqual(self.editor.findings("Moor/maps/moor.map"), [])

    def test_a_file_that_was_never_saved_is_read_with_its_folder(self):
        self.assertEqual(self.marks("Moor/units/new.cfg", "{NEW:OVERLAY Zm moor/fern}"),
                         [("missing-image", "moor/fern")])
        self.editor.close("Moor/units/new.cfg")
        self.assertEqual(self.editor.findings("Moor/units/new.cfg"), [])

    def test_other_wml_gets_no_finding_but_terrain_is_told_that_it_waits(self):
        toad = "Moor/units/toad.cfg"
        self.assertEqual(self.marks(toad, "[unit_type]\nhitponts=x\n[foo]\n[/foo]\n[/unit_type]\n"), [])
        self.assertEqual(self.marks(toad, "[unit_type]\n{NO_SUCH_ABILITY}\n[/unit_type]\n"), [])
        [note] = self.editor.check(FILE)
        self.assertEqual(note["severity"], 3)
        self.assertIn("not checked until units/toad.cfg:2 is mended: NO_SUCH_ABILITY", note["message"])
        self.assertEqual(note["relatedInformation"][0]["location"]["uri"], uri(toad))
        self.assertEqual(self.marks("setup.cfg", "[metadata]\nname = x {y}\n[options.extras]\n"), [])
        self.assertEqual(self.marks("page.js.map", '{"version":3,"sources":[]}'), [])
        self.assertEqual(self.marks("lone.map", "1 Kh, Jq\nGg, Gg\n"), [("unknown-terrain", "Jq")])
        self.assertEqual(self.editor.others, [])

    def test_a_new_image_counts_once_the_editor_tells_of_it(self):
        self.assertEqual(len(self.marks(FILE, GOOD + "{NEW:OVERLAY Zm moor/fern PROB=9}")), 1)
        fern = Path(shutil.copy("Moor/images/terrain/moor/moss.png", "Moor/images/terrain/moor/fern.png"))
        self.addCleanup(fern.unlink)
        self.editor.notify("workspace/didChangeWatchedFiles", {"changes": [{"uri": uri(fern), "type": 1}]})
        self.assertEqual(self.editor.findings(FILE), [])
        self.editor.check(FILE, GOOD)
        self.assertEqual([found["code"] for found in self.editor.findings(fern)], ["unused-image"])
        self.editor.close(FILE)
        self.assertEqual(self.editor.findings(fern), [])

    def test_a_lone_file_has_the_images_beside_it(self):
        shutil.copytree("Moor/images", "lone é#/images")
        self.assertEqual(self.marks("lone é#/my.cfg", GOOD), [])
        self.assertEqual(self.marks("lone é#/my.cfg", "{NEW:BAS"), [("wml-syntax", "{NEW:BAS")])
        scenario = '[multiplayer]\nid=a\nmap_data="Gg,Gg,Gg\nGg,Jq,Gg\nGg,Gg,Gg"\n[/multiplayer]\n'
        self.assertEqual(self.marks("lone é#/play.cfg", scenario), [("unknown-terrain", "Jq")])

    def test_an_add_on_is_reached_through_a_link(self):
        Path("linked").symlink_to("Moor")
        self.assertEqual(self.marks("linked/terrain.cfg", GOOD + "{NEW:BASE}"), [("macro-arguments", "NEW:BASE")])
        self.assertNotIn(uri(FILE), self.editor.published)
        self.editor.check(FILE)
        self.editor.close(FILE)
        self.assertEqual([found["code"] for found in self.editor.findings("linked/terrain.cfg")], ["macro-arguments"])

    def test_the_last_of_many_keystrokes_decides(self):
        text = GOOD + "{NEW:OVERLAY Zm moor/mozs}"
        for size in range(len(GOOD), len(text)):
            self.editor.type(FILE, text[:size])
        self.assertEqual(self.marks(FILE, text), [("missing-image", "moor/mozs")])


unittest.main()
