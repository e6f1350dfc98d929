/* Paths, reading, confinement and folders. */
#include "base/array.h"
#include "base/disk/folders.h"
#include "support/support.h"

#include <sys/stat.h>
#include <unistd.h>

START_TEST(paths_come_apart_and_together)
{
    ck_assert_str_eq(path_base_name("a/b/c.png"), "c.png");
    ck_assert_str_eq(path_base_name("c"), "c");
    ck_assert(slice_is(path_folder("a/b/c"), "a/b"));
    ck_assert(slice_is(path_folder("/c"), "/") && slice_is(path_folder("c"), "."));
    ck_assert(path_has_ending("a.PNG", ".png") && !path_has_ending("png", ".png"));
    struct arena arena = {0};
    ck_assert_str_eq(path_in_folder(&arena, "a", "b", "png"), "a/b.png");
    ck_assert_str_eq(path_in_folder(&arena, "a/", "b", NULL), "a/b");
    arena_release(&arena);
}
END_TEST

START_TEST(a_longer_name_is_not_inside)
{
    ck_assert(path_is_inside("/a/b", "/a") && path_is_inside("/a", "/a"));
    ck_assert(path_is_inside("/a", "/"));
    ck_assert(!path_is_inside("/ab", "/a") && !path_is_inside("/a", "/a/b"));
}
END_TEST

START_TEST(a_link_is_the_same_file_and_a_copy_is_not)
{
    write_file("a", "text");
    write_file("copy", "text");
    ck_assert(symlink("a", "link") == 0);
    ck_assert(path_is_same("./a", "link", OS_FILE));
    ck_assert(!path_is_same("a", "copy", OS_FILE) && !path_is_same("a", "a", OS_FOLDER));
    ck_assert(!path_is_same("absent", "absent", OS_FILE));
}
END_TEST

static const struct {
    const char *path;
    int error;
} reaches[] = {
    {"own", 0},
    {"alias", 0},
    {"../inside/own", 0},
    {"absent", ENOENT},
    {"../inside-not/other", FILE_OUTSIDE},
    {"door/other", FILE_OUTSIDE},
    {"pipe", FILE_NOT_REGULAR},
};

START_TEST(confinement_follows_links_and_refuses_pipes)
{
    write_file("inside/own", "");
    write_file("inside-not/other", "");
    ck_assert(symlink("own", "inside/alias") == 0 && symlink("../inside-not", "inside/door") == 0);
    ck_assert(mkfifo("inside/pipe", 0600) == 0);
    struct arena arena = {0};
    const char *inside = path_resolve(&arena, "inside");
    const char *path = path_in_folder(&arena, inside, reaches[_i].path, NULL);
    struct os_status status;
    ck_assert_int_eq(file_probe(path, &(struct confinement){&inside, 1}, &status),
                     reaches[_i].error);
    arena_release(&arena);
}
END_TEST

START_TEST(reading_appends_a_file_up_to_a_limit)
{
    write_file("a", "four");
    struct buffer out = {0};
    ck_assert(file_read("a", &out, recorder));
    ck_assert_int_eq(file_load("a", NULL, 4, &out), 0);
    ck_assert_int_eq(file_load("a", NULL, 3, &out), FILE_TOO_LARGE);
    ck_assert(!file_read("absent", &out, recorder));
    assert_contains(recorded(), "absent: error: cannot read this file: No such file");
    ck_assert_str_eq(buffer_text(&out), "fourfour");
    buffer_release(&out);
}
END_TEST

START_TEST(a_pipe_is_read_to_its_end)
{
    static const char sent[3000] = "start";
    int ends[2];
    ck_assert(pipe(ends) == 0 && write(ends[1], sent, sizeof sent) == sizeof sent);
    close(ends[1]);
    struct buffer out = {0};
    ck_assert_int_eq(file_read_rest(ends[0], 0, &out), 0);
    ck_assert(slice_equals(buffer_slice(&out), (struct slice){sent, sizeof sent}));
    close(ends[0]);
    buffer_release(&out);
}
END_TEST

START_TEST(folders_are_created_unless_a_file_is_in_the_way)
{
    ck_assert(folder_create("a/b/c", recorder) && folder_create("a/b/", recorder));
    ck_assert_int_eq(os_status("a/b/c").kind, OS_FOLDER);
    write_file("file", "");
    ck_assert(!folder_create("file", recorder) && !folder_create("file/inner", recorder));
    assert_contains(recorded(), "file: error: cannot create this folder");
}
END_TEST

START_TEST(listing_and_removing_follow_no_link)
{
    write_file("kept/file", "");
    write_file("gone/inner/file", "");
    ck_assert(folder_create("gone/links", recorder) && symlink("../../kept", "gone/links/a") == 0);
    struct arena arena = {0};
    struct listing listing;
    ck_assert_int_eq(folder_list("gone/links", &arena, &listing), 0);
    ck_assert(listing.count == 1 && listing.items[0].kind == OS_LINK);
    ck_assert_str_eq(listing.items[0].path, "gone/links/a");
    folder_remove("gone");
    ck_assert_int_eq(folder_list("gone", &arena, &listing), ENOENT);
    ck_assert_int_eq(os_status("kept/file").kind, OS_FILE);
    arena_release(&arena);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, paths_come_apart_and_together);
    tcase_add_test(tests, a_longer_name_is_not_inside);
    if (IS_UNIX)
        tcase_add_test(tests, a_link_is_the_same_file_and_a_copy_is_not);
    if (IS_UNIX)
        tcase_add_loop_test(tests, confinement_follows_links_and_refuses_pipes, 0,
                            COUNT_OF(reaches));
    tcase_add_test(tests, reading_appends_a_file_up_to_a_limit);
    if (IS_UNIX)
        tcase_add_test(tests, a_pipe_is_read_to_its_end);
    tcase_add_test(tests, folders_are_created_unless_a_file_is_in_the_way);
    if (IS_UNIX)
        tcase_add_test(tests, listing_and_removing_follow_no_link);
}
