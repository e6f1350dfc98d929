"""The user's own files, over the bundled rules."""
import shutil
from pathlib import Path

from browser import expect_equal
from page import FIGHT, LAKE, SOURCE, native_picture, rendered, write

MAIN = """[binary_path]
    path=data/add-ons/Vale
[/binary_path]
{~add-ons/Vale/terrain.cfg}
#ifdef MULTIPLAYER
[multiplayer]
    id=ford
    name=_"The Ford"
    map_file=lake.map
[/multiplayer]
#endif
"""
TERRAIN = (FIGHT + "{NEW:BASE Gg vale/moss}\n").replace("\n", "\r\n")


def copy_image(name, path):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(SOURCE / "images/terrain" / name, path)


def make_addon():
    write("Vale/_main.cfg", MAIN)
    write("Vale/terrain.cfg", TERRAIN)
    write("Vale/maps/lake.map", LAKE)
    write("Vale/maps/pond.map", LAKE.replace("Aa", "Gg"))
    copy_image("grass/dry.png", "Vale/images/terrain/vale/moss.png")


def addon_picture(map_path="Vale/maps/lake.map"):
    return rendered("--addon", "Vale", map_path)


def test_a_dropped_addon_is_listed_checked_and_watched(page):
    make_addon()
    page.start_on()
    page.drop("Vale")
    page.expect_text("#sources", "Vale", "add-on", "redrawn when you save")
    page.expect_text("#map-list", "The Ford", "pond")
    page.expect_text("#findings", "terrain.cfg:2", "dead-rule")
    page.click("#map-list button", "pond")
    page.expect_shown(addon_picture("Vale/maps/pond.map"))
    page.click("#map-list button", "The Ford")
    page.expect_shown(addon_picture())
    page.click("#tab-contention")
    page.expect_text("#contention", "Your rules lose", "terrain.cfg:2")
    page.click("#tab-files")

    copy_image("sand/desert.png", "Vale/images/terrain/vale/moss.png")
    page.expect_shown(addon_picture())

    # Typing in the page changes the picture and not the file, and then the file's own change wins.
    page.click("#findings .link", "terrain.cfg:2")
    page.expect_text("#file-state", "Vale/terrain.cfg")
    ice = "{NEW:BASE Ww frozen/ice}\n"
    page.type_rules(ice)
    page.expect_shown(native_picture(LAKE, ice))
    expect_equal(Path("Vale/terrain.cfg").read_bytes().decode(), TERRAIN)
    expect_equal(page.saved("rules", "terrain.cfg").decode(), ice.replace("\n", "\r\n"))
    write("Vale/terrain.cfg", "{NEW:BASE Ww vale/moss}\n")
    page.expect_shown(addon_picture())
    page.expect_text(".cm-content", "Ww vale/moss")
    page.expect_text("#messages", "has changed on disk")


def test_a_picked_addon_must_be_picked_again(page):
    make_addon()
    page.start_on()
    page.pick("#folder-input", "Vale")
    page.expect_text("#sources", "Changes on disk are not seen")
    page.expect_text("#messages", "pick it again")
    page.click("#map-list button", "The Ford")
    page.expect_text("#status-map", "The Ford")
    write("Vale/terrain.cfg", "{NEW:BASE Ww vale/moss}\n")
    page.pick("#folder-input", "Vale")
    page.expect_shown(addon_picture())

    page.reload()
    page.expect_text("#messages", "asked again for Vale")
    page.expect_shown(native_picture(LAKE))
    page.pick("#folder-input", "Vale")
    page.expect_shown(addon_picture())
    page.click("#sources .link", "Remove")
    page.expect_shown(native_picture(LAKE))


def test_loose_files_are_used_and_survive_a_reload(page):
    pond = LAKE.replace("Aa", "Gg")
    write("pond.map", "\ufeff" + pond.replace("\n", "\r\n"))
    write("moss.cfg", "{NEW:BASE Gg moss}\n")
    copy_image("grass/dry.png", "art/terrain/moss.png")
    picture = rendered("pond.map", "--rules", "moss.cfg", "--images", "art")
    page.start_on()
    page.drop("pond.map", "moss.cfg", "art/terrain/moss.png")
    page.expect_shown(picture)
    page.expect_text(".cm-content", "Gg moss")
    page.reload()
    page.expect_shown(picture)


def test_a_wrong_folder_or_a_bad_file_names_its_cause(page):
    write("Holiday/notes.txt", "sun")
    write("ragged.map", "Gg, Gg, Gg\nGg, Gg\nGg, Gg, Gg\n")
    page.start_on()
    for path, *parts in [("Holiday", "Holiday", "_main.cfg"), ("Holiday/notes.txt", "notes.txt", "no map"),
                         ("ragged.map", "ragged.map:2")]:
        page.drop(path)
        page.expect_text("#messages .error", *parts)
    page.expect_shown(native_picture(LAKE))
    page.click("#tab-files")
    expect_equal(page.texts("#sources .row"), [])
