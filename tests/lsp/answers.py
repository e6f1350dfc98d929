import base64
import io
import re
import unittest
from pathlib import Path
from urllib.parse import unquote, urlparse

from client import Case, covered, edited, uri
from PIL import Image

FILE = "Moor/terrain.cfg"
GOOD = Path(FILE).read_text()
MOSS = (0x30, 0x80, 0x30, 255)


def at(word, text=GOOD):
    """The cursor goes where `word` has it."""
    assert word.replace("¦", "") in text
    return text.replace(word.replace("¦", ""), word, 1)


def picture(markdown):
    link = re.match(r"!\[picture]\((.*?)\)", markdown)[1]
    inline = link.removeprefix("data:image/png;base64,")
    return Image.open(unquote(urlparse(link).path) if inline == link else io.BytesIO(base64.b64decode(inline)))


class Answers(Case):
    def setUp(self):
        self.editor = self.start("--bundle")
        self.editor.check(FILE)

    def hover(self, marked, path=FILE):
        return self.editor.ask("hover", path, marked)["contents"]["value"]

    def offers(self, marked, path=FILE):
        return {item["label"]: item for item in self.editor.ask("completion", path, marked)["items"]}

    def completed(self, marked, label, path=FILE):
        return edited(marked.replace("¦", ""), self.offers(marked, path)[label]["textEdit"])

    def place(self, marked, path=FILE):
        location = self.editor.ask("definition", path, marked)
        return location["uri"], location["range"]["start"]["line"]

    def test_hover_on_a_macro(self):
        text = self.hover(at("{MOOR_GR¦OUND Zm"))
        self.assertIn("{MOOR_GROUND WHAT PICTURES [HEIGHT=-260]}\n\nGround, with its edges.", text)
        self.assertRegex(text, r"found +terrain/moor/moss-ne.png")
        self.assertRegex(text, r"missing +terrain/moor/moss3.png")

    def test_hover_on_a_terrain_has_its_picture(self):
        for path, marked in (FILE, at("GROUND Z¦m")), ("Moor/maps/moor.map", "Gg, ¦Zm\nGg, Gg\n"):
            text = self.hover(marked, path)
            self.assertIn("Zm: Moss", text)
            self.assertIn("Draws over: Gg Ww", text)
            for drawn, painted in zip(picture(text).getpixel((36, 36)), MOSS):
                self.assertAlmostEqual(drawn, painted, delta=12)
        self.assertRegex(self.hover(GOOD + "{NEW:BASE W¦* a}"), r"W\* fits \d+ bases\n")

    def test_an_argument_is_followed_through_16_macros(self):
        def hover_through(count):
            chain = "".join(f"#define LINK{i + 1} CODE\n{{LINK{i} {{CODE}}}}\n#enddef\n" for i in range(1, count))
            start = "#define LINK1 CODE\n[terrain]\nterrain={CODE}\n[/terrain]\n#enddef\n"
            self.editor.check(FILE, text := f"{GOOD}{start}{chain}{{LINK{count} Zm}}")
            return self.editor.ask("hover", FILE, text[:-2] + "¦m}")

        self.assertIn("Zm: Moss", hover_through(16)["contents"]["value"])
        self.assertIsNone(hover_through(17))

    def test_no_more_than_3000_completions_come_at_a_time(self):
        for count in 3000, 3001:
            text = GOOD + "".join(f"#define ZZQ{i}\n#enddef\n" for i in range(count))
            self.editor.check(FILE, text)
            answer = self.editor.ask("completion", FILE, text + "{ZZQ¦")
            self.assertEqual((len(answer["items"]), answer["isIncomplete"]), (3000, count > 3000))

    def test_hover_on_an_image_has_its_picture(self):
        in_rule = GOOD + "[tile]\n[image]\nname=moor/¦moss@V.png~O(0.5)"
        for marked in at("Zm moor/¦moss"), at("image=moor/m¦oss"), in_rule:
            text = self.hover(marked)
            self.assertIn("terrain/moor/moss.png, 72x72", text)
            self.assertEqual(picture(text).getpixel((0, 0)), MOSS)

    def test_hover_takes_the_form_that_the_editor_asks_for(self):
        self.editor = self.start("--bundle", start={"initializationOptions": {"inlinePictures": True}})
        text = self.hover(at("Zm moor/¦moss"))
        self.assertIn("(data:image/png;base64,", text)
        self.assertEqual(picture(text).size, (72, 72))
        plain = {"capabilities": {"textDocument": {"hover": {"contentFormat": ["plaintext"]}}}}
        self.editor = self.start("--bundle", start=plain)
        self.assertTrue(self.hover(at("Zm moor/¦moss")).startswith("terrain/moor/moss.png"))

    def test_a_comment_cannot_end_the_block_that_holds_it(self):
        text = self.hover(at("{MOOR_GR¦OUND Zm").replace("Ground, with its edges.", "````"))
        self.assertTrue(text.startswith("`````text\n"), text)

    def test_positions_after_wide_characters(self):
        marked = GOOD + '{NEW:OVERLAY Zm moor/moss FLAG="é雪🌲🌲🌲🌲"} {NEW:BASE W¦w moor/moss}'
        hover = self.editor.ask("hover", FILE, marked)
        self.assertEqual(covered(marked.replace("¦", ""), hover["range"]), "Ww")
        self.assertTrue(self.completed(marked, "Wo").endswith('🌲"} {NEW:BASE Wo moor/moss}'))

    def test_definitions(self):
        self.assertEqual(self.place(at("{MOOR_¦GROUND Zm")), (uri(FILE), 6))
        self.assertEqual(self.place(at("{HEI¦GHT}")), (uri(FILE), 6))
        self.assertEqual(self.place(at("GROUND ¦Zm", "\n\n" + GOOD)), (uri(FILE), 2))
        self.assertEqual(self.place(at("Zm moor¦/moss")), (uri("Moor/images/terrain/moor/moss.png"), 0))
        main = "Moor/_main.cfg"
        self.assertEqual(self.place(at("/terr¦ain.cfg", Path(main).read_text()), main), (uri(FILE), 0))
        for marked, wanted in (at("NEW:¦BASE"), "#define NEW:BASE "), (GOOD + "{NEW:BASE Gg^F¦p a}", "^Fp"):
            file, line = self.place(marked)
            self.assertIn(wanted, Path(unquote(urlparse(file).path)).read_text().splitlines()[line])

    def test_completion_in_half_typed_text(self):
        for typed, label, result in [
            ("{NEW:TR¦", "NEW:TRANSITION", "{NEW:TRANSITION"),
            ("{moorg¦}", "MOOR_GROUND", "{MOOR_GROUND}"),
            ("{NEW:BASE ¦", "Zm", "{NEW:BASE Zm"),
            ("{NEW:TRANSITION Zm (!, Gg,¦", "*^Fp", "{NEW:TRANSITION Zm (!, Gg,*^Fp"),
            ("{NEW:BASE Gg^¦ a}", "^Fp", "{NEW:BASE Gg^Fp a}"),
            ("{NEW:BASE Zm mo¦", "moor/moss", "{NEW:BASE Zm moor/moss"),
            ("{MOOR_GROUND Zm\n    gra¦", "grass/green", "{MOOR_GROUND Zm\n    grass/green"),
            ("{NEW:OVERLAY Zm moor/moss PR¦", "PROB", "{NEW:OVERLAY Zm moor/moss PROB="),
            ("{NEW:TRANSITION Zm Gg 1 a ADJACENT2=¦", "Ww", "{NEW:TRANSITION Zm Gg 1 a ADJACENT2=Ww"),
            ("{NEW:BASE Zm\n[terrain_graphics]\nprob¦", "probability",
             "{NEW:BASE Zm\n[terrain_graphics]\nprobability="),
            ('[tile]\nset_flag="a\n[/tile]\n[tile]\nty¦=Gg', "type", '[tile]\nset_flag="a\n[/tile]\n[tile]\ntype=Gg'),
            ("[terrain_graphics]\n[¦", "tile", "[terrain_graphics]\n[tile"),
            ("[terrain_type]\nali¦", "aliasof", "[terrain_type]\naliasof="),
            ("[tile]\n[image]\nname=moor/¦", "moor/moss-n.png", "[tile]\n[image]\nname=moor/moss-n.png"),
            ("#define A KIND\n[tile]\ntype={K¦", "KIND", "#define A KIND\n[tile]\ntype={KIND"),
        ]:
            with self.subTest(typed):
                self.assertEqual(self.completed(GOOD + typed, label), GOOD + result)
        self.assertEqual(list(self.offers(GOOD + "{NEW:BASE Zm moor/¦")), ["moor/moss"])
        self.assertEqual([next(iter(self.offers(GOOD + typed))) for typed in ("{¦", "{NEW:BASE ¦")],
                         ["MOOR_GROUND", "Zm"])
        self.assertEqual(self.completed("Gg, Z¦\n", "Zm", "Moor/maps/moor.map"), "Gg, Zm\n")

    def test_what_is_defined_after_a_mistake_is_still_known(self):
        self.assertIn("MOOR_GROUND", self.hover(at("{MOOR_GR¦OUND Zm")))
        self.assertIn("Zm: Moss", self.hover("{OOPS\n" + at("GROUND Z¦m")))

    def test_a_file_that_never_loaded_has_the_base_and_its_images(self):
        self.editor = self.start("--bundle")
        self.assertIn("moor/moss", self.offers(GOOD + "{MOOR_GROUND Zm ¦"))
        self.assertIn("Gg", self.offers(GOOD + "{MOOR_GROUND ¦"))

    def test_terrain_that_only_a_campaign_loads(self):
        self.editor = self.start("--bundle")
        self.editor.type("Moor/_main.cfg", "[campaign]\nid=moor\ndefine=MOOR\n[/campaign]\n#ifdef MOOR\n"
                         + Path("Moor/_main.cfg").read_text() + "#endif\n")
        self.editor.check(FILE)
        self.assertIn("Zm: Moss", self.hover(at("GROUND Z¦m")))

    def test_signatures(self):
        for typed, active in [("{MOOR_GROUND ¦", "WHAT"), ("{MOOR_GROUND (Zm, ¦Gg)", "WHAT"),
                              ("{MOOR_GROUND {A b c} ¦}", "PICTURES"), ('{MOOR_GROUND "a b"\n  x¦', "PICTURES"),
                              ("{NEW:TRANSITION a b c d IPF=¦ FLAG=x}", "[IPF=~NOP()]")]:
            answer = self.editor.ask("signatureHelp", FILE, GOOD + typed)
            self.assertEqual(answer["signatures"][0]["parameters"][answer["activeParameter"]]["label"], active)
        self.assertIsNone(self.editor.ask("signatureHelp", FILE, GOOD + "{MOOR_GROUND a b} ¦"))

    def test_nothing_is_said_in_other_wml_or_in_comments(self):
        for marked in "[unit_type]\n¦", "[unit_type]\n{¦", "[unit]\ntype=G¦g", "[story]\n[image]\n¦", "# {NEW:BA¦SE":
            for question in "hover", "definition", "signatureHelp", "completion":
                answer = self.editor.ask(question, "Moor/units/toad.cfg", marked)
                self.assertFalse(answer and answer.get("items", True), (marked, question))

    def test_every_start_of_a_file_gets_answers(self):
        for size in range(0, len(GOOD), 7):
            for question in "hover", "completion", "signatureHelp":
                self.editor.ask(question, FILE, GOOD[:size] + "¦")
        self.assertEqual(self.editor.check(FILE, GOOD), [])


unittest.main()
