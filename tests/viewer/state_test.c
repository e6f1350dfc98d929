/* The viewer's parts that need no rules. */
#include "map/map_file.h"
#include "os/files.h"
#include "render/camera/camera.h"
#include "support/support.h"
#include "viewer/text_editor.h"
#include "workspace/live/document.h"
#include "workspace/live/watcher.h"

#include <errno.h>
#include <stdio.h>

#define PLAIN_MAP "Gg, Gg, Gg, Gg\nGg, 1 Gg, Gg, Gg\nGg, Gg, Gg, Gg\n"

static struct terrain code(const char *text)
{
    struct terrain terrain;
    ck_assert(terrain_parse(slice_of(text), &terrain));
    return terrain;
}

static struct document open_document(const char *path)
{
    write_file(path, PLAIN_MAP);
    struct document document = {.path = strdup(path)};
    ck_assert_int_eq(document_offer(&document, map_read(path, recorder), recorder), OFFER_TAKEN);
    return document;
}

static void stroke(struct document *document, struct hex from, struct hex to, const char *brush)
{
    ck_assert(document_paint(document, from, to, (struct stamp){code(brush), 0}, recorder));
    document_end_stroke(document);
}

static bool file_has(const char *path, struct hex hex, const char *text)
{
    struct map *map = map_read(path, recorder);
    bool has = map && map->labels.count == 1 && terrain_equals(map_get(map, hex), code(text));
    map_free(map);
    return has;
}

START_TEST(zooming_keeps_the_hex_under_the_pointer)
{
    struct camera camera = {54072, 72108, 1, {20000, 30000, 1280, 700}};
    struct hex hex = camera_hex_at(&camera, 300, 200);
    for (int i = 0; i < 9; i++) {
        camera_zoom_to(&camera, camera_next_zoom(&camera, i >= 2, LARGEST_ZOOM), 300, 200);
        ck_assert(hex_equals(camera_hex_at(&camera, 300, 200), hex));
    }
    ck_assert_double_eq(camera.zoom, LARGEST_ZOOM);
    for (int i = 0; i < 30; i++)
        camera_zoom_to(&camera, camera_next_zoom(&camera, false, LARGEST_ZOOM), 0, 0);
    ck_assert_int_eq(camera_picture(&camera).height, 700);
}
END_TEST

START_TEST(a_stroke_is_undone_whole)
{
    struct document document = open_document("a.map");
    stroke(&document, (struct hex){1, 0}, (struct hex){1, 2}, "Hh");
    stroke(&document, (struct hex){1, 1}, (struct hex){1, 1}, "^Fp");
    ck_assert(terrain_equals(map_get(document.map, (struct hex){1, 1}), code("Hh^Fp")));
    ck_assert(document_undo(&document) && document_undo(&document) && !document_undo(&document));
    ck_assert(!document_is_edited(&document));
    ck_assert(terrain_equals(map_get(document.map, (struct hex){1, 1}), code("Gg")));
    ck_assert(document_redo(&document));
    ck_assert_int_eq(document_save(&document, SAVE_CAREFULLY, recorder), SAVE_DONE);
    ck_assert(file_has("a.map", (struct hex){1, 1}, "Hh"));
    /* As many changes as were saved, but other ones. */
    document_undo(&document);
    stroke(&document, (struct hex){1, 0}, (struct hex){1, 2}, "Ww");
    ck_assert(document_is_edited(&document) && !document_redo(&document));
    document_release(&document);
}
END_TEST

START_TEST(a_changed_file_is_not_overwritten_unasked)
{
    struct document document = open_document("a.map");
    struct hex corner = {0, 0};
    stroke(&document, corner, corner, "Hh");
    write_file("a.map", "Ww, 1 Ww\nWw, Ww\n");
    ck_assert_int_eq(document_offer(&document, map_read("a.map", recorder), recorder),
                     OFFER_CONFLICTS);
    ck_assert_int_eq(document_save(&document, SAVE_CAREFULLY, recorder), SAVE_CONFLICTS);
    ck_assert(file_has("a.map", corner, "Ww"));
    ck_assert_int_eq(document_save(&document, SAVE_OVERWRITING, recorder), SAVE_DONE);
    ck_assert(file_has("a.map", corner, "Hh"));
    document_release(&document);
}
END_TEST

START_TEST(other_formats_are_saved_to_a_free_name)
{
    struct document document = open_document("maps/a.tmx");
    struct hex corner = {0, 0};
    write_file("maps/a.map", PLAIN_MAP);
    stroke(&document, corner, corner, "Hh");
    ck_assert_int_eq(document_save(&document, SAVE_CAREFULLY, recorder), SAVE_DONE);
    ck_assert_str_eq(document.path, "maps/a-2.map");
    ck_assert(file_has("maps/a-2.map", corner, "Hh") && file_has("maps/a.map", corner, "Gg"));
    document_release(&document);
}
END_TEST

#ifdef HAVE_LINUX_CALLS
/* The linker puts this in the place of inotify_add_watch, to play a system with no watch left. */
static bool watches_are_used_up;
int add_real_watch(int inotify, const char *path,
                   uint32_t events) __asm__("__real_inotify_add_watch");
int add_watch(int inotify, const char *path, uint32_t events) __asm__("__wrap_inotify_add_watch");

int add_watch(int inotify, const char *path, uint32_t events)
{
    if (!watches_are_used_up)
        return add_real_watch(inotify, path, events);
    errno = ENOSPC;
    return -1;
}

START_TEST(the_limit_on_watches_is_not_called_a_full_disk)
{
    struct watcher watcher;
    ck_assert(watcher_open(&watcher, recorder));
    watcher_add_path(&watcher, "not/there.cfg", CHANGED_RULES);
    ck_assert_int_eq(watcher.error, 0);
    watches_are_used_up = true;
    watcher_add_path(&watcher, "a.map", CHANGED_MAP);
    watches_are_used_up = false;
    ck_assert_ptr_nonnull(strstr(os_watch_error_text(watcher.error), "max_user_watches"));
    watcher_close(&watcher);
}
END_TEST
#endif

/* Wine tells of a change a moment later, and perhaps twice. */
static void expect_heard(struct watcher *watcher, unsigned change)
{
    while (!IS_UNIX && !(watcher_wait(watcher) & change)) {
    }
    ck_assert(!IS_UNIX || watcher_read(watcher) == change);
}

START_TEST(the_watcher_hears_only_what_matters)
{
    struct watcher watcher;
    ck_assert(watcher_open(&watcher, recorder));
    write_file("art/deep/a.png", "");
    write_file("a.map", "");
    watcher_add_path(&watcher, "a.map", CHANGED_MAP);
    watcher_add_path(&watcher, "not/yet/there.cfg", CHANGED_RULES);
    watcher_add_folder(&watcher, "art", FOLDER_OF_IMAGES);
    write_file("a.map.new", "x");
    write_file("art/deep/a.xcf", "x");
    ck_assert_uint_eq(watcher_read(&watcher), 0);
    ck_assert_int_eq(os_rename("a.map.new", "a.map"), 0);
    expect_heard(&watcher, CHANGED_MAP);
    write_file("art/deep/a.png", "x");
    expect_heard(&watcher, CHANGED_RULES);
    write_file("not/yet/there.cfg", "x");
    expect_heard(&watcher, CHANGED_RULES);
    watcher_close(&watcher);
}
END_TEST

START_TEST(a_file_name_is_one_argument_to_the_editor)
{
    struct arena arena = {0};
    char **words = text_editor_arguments(&arena, " '/my apps/vim' -p ", "-a $(b).cfg", 7);
    const char *const expected[] = {"/my apps/vim", "-p", "+7", "./-a $(b).cfg", NULL};
    for (size_t i = 0; i < COUNT_OF(expected); i++)
        ck_assert_pstr_eq(words[i], expected[i]);
    ck_assert_str_eq(text_editor_arguments(&arena, "code", "a.cfg", 7)[2], "a.cfg:7");
    arena_release(&arena);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, zooming_keeps_the_hex_under_the_pointer);
    tcase_add_test(tests, a_stroke_is_undone_whole);
    tcase_add_test(tests, a_changed_file_is_not_overwritten_unasked);
    tcase_add_test(tests, other_formats_are_saved_to_a_free_name);
#ifdef HAVE_LINUX_CALLS
    tcase_add_test(tests, the_limit_on_watches_is_not_called_a_full_disk);
#endif
    tcase_add_test(tests, the_watcher_hears_only_what_matters);
    tcase_add_test(tests, a_file_name_is_one_argument_to_the_editor);
}
