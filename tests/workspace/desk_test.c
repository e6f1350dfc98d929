/* What a desk keeps when a load fails, and what is made of a thing that a user gives. */
#include "support/support.h"
#include "workspace/live/desk.h"
#include "workspace/recognition.h"

#define MAP "Gg, Gg, Gg\nGg, Hh, Gg\nGg, Gg, Gg\n"
#define TAG(image)                                                                                 \
    "[terrain_graphics]\n[tile]\nx,y=0,0\n[image]\nname=" image                                    \
    "\n[/image]\n[/tile]\n[/terrain_graphics]\n"

static bool load(struct desk *desk, const char *rules, const char *map_path, bool replaces_map)
{
    const char *files[] = {"my.cfg", "art"};
    write_file(files[0], rules);
    write_file("art/terrain/damaged.png", "no image");
    struct sources sources = {.base = BASE_BARE, .no_cache = true};
    sources.lists[SOURCE_RULES].items = files;
    sources.lists[SOURCE_IMAGES].items = files + 1;
    sources.lists[SOURCE_RULES].count = sources.lists[SOURCE_IMAGES].count = 1;
    return desk_load(desk, (struct desk_order){&sources, map_path, NULL, replaces_map}, recorder);
}

START_TEST(a_failure_leaves_the_last_good_edition)
{
    struct desk desk = {0};
    write_file("a.map", MAP);
    ck_assert(load(&desk, "{NOPE}", "a.map", true));
    ck_assert_ptr_null(desk.edition);
    ck_assert(load(&desk, "", "a.map", false));
    const struct edition *good = desk.edition;
    ck_assert_ptr_nonnull(good);
    desk_note_seen(&desk, &(struct view_choice){0}, (struct rect){0, 0, 3, 3});
    ck_assert(load(&desk, TAG("damaged.png"), "a.map", false));
    assert_contains(recorded(), "damaged.png");
    ck_assert(!load(&desk, "", "none.map", true));
    ck_assert(!load(&desk, "", "none.cfg", true));
    ck_assert_ptr_eq(desk.edition, good);
    write_file("b.map", MAP "Gg, Gg, Gg\n");
    ck_assert(load(&desk, "{NOPE}", "b.map", true));
    ck_assert_int_eq(desk.edition->map->height, 4);
    desk_release(&desk);
}
END_TEST

static const struct {
    const char *files[4], *given, *expected;
} offers[] = {
    {{"w/data/_main.cfg", "w/data/achievements.cfg"}, "w", "game w 1.18"},
    {{"W.app/Contents/Resources/data/_main.cfg"}, "W.app", "game W.app/Contents/Resources 1.16"},
    {{"data/_main.cfg"}, "data", "into wesnoth"},
    {{"u/add-ons/B/_main.cfg", "u/add-ons/A/_main.cfg"},
     "u",
     "addon u/add-ons/A addon u/add-ons/B"},
    {{"p/a.cfg", "p/images/terrain/a.png", "p/maps/a.map"},
     "p",
     "rules p/a.cfg images p/images maps p"},
    {{"art/terrain/a.png"}, "art", "images art"},
    {{"terrain/a.png"}, "terrain", "into images "},
    {{"drift/a.WEBP"}, "drift", "into images/terrain"},
    {{"a.png"}, "a.png", "into images/terrain"},
    {{"a.tmx"}, "a.tmx", "map a.tmx"},
    {{"music/a.ogg"}, "music", "neither the game"},
    {{"a.zip"}, "a.zip", "unpack it"},
    {{"a.txt"}, "a.txt", "this is no map"},
};

static void expect_recognition(const char *path, const char *expected)
{
    struct recognition recognition = {0};
    struct buffer told = {0};
    if (!recognise(&recognition, path, recorder))
        buffer_add_text(&told, recorded());
    if (recognition.home)
        buffer_printf(&told, "into %s ", recognition.home);
    for (size_t i = 0; i < recognition.found.count; i++) {
        struct usable found = recognition.found.items[i];
        buffer_printf(&told, "%s %s %s", use_names[found.use], found.path,
                      found.version ? found.version : "");
    }
    assert_contains(buffer_text(&told), expected);
    buffer_release(&told);
    recognition_release(&recognition);
}

START_TEST(a_thing_is_known_by_its_files)
{
    for (const char *const *file = offers[_i].files; *file; file++)
        write_file(*file, "");
    expect_recognition(offers[_i].given, offers[_i].expected);
}
END_TEST

START_TEST(wml_and_xml_are_known_by_their_text)
{
    write_file("s.cfg", "[scenario]\nmap_file=a.map\n[/scenario]\n");
    write_file("t.xml", "<?xml version='1.0'?>\n<terrac-tables version='1'/>");
    write_file("f.xml", "<feature-map/>");
    expect_recognition("s.cfg", "map s.cfg");
    expect_recognition("t.xml", "tables t.xml");
    expect_recognition("f.xml", "map f.xml");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_failure_leaves_the_last_good_edition);
    tcase_add_loop_test(tests, a_thing_is_known_by_its_files, 0, COUNT_OF(offers));
    tcase_add_test(tests, wml_and_xml_are_known_by_their_text);
}
