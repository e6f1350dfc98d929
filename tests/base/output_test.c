#include "base/disk/folders.h"
#include "base/disk/output.h"
#include "support/support.h"

#include <unistd.h>

static void expect_content(const char *path, const char *expected)
{
    struct buffer content = {0};
    ck_assert(file_read(path, &content, recorder));
    ck_assert_str_eq(buffer_text(&content), expected);
    buffer_release(&content);
}

static size_t count_files(void)
{
    struct arena arena = {0};
    struct listing listing;
    ck_assert_int_eq(folder_list(".", &arena, &listing), 0);
    arena_release(&arena);
    return listing.count;
}

START_TEST(the_old_file_stays_until_the_new_one_is_kept)
{
    write_file("a", "the old text");
    struct output *output = output_open("a", recorder);
    ck_assert(output_write(output, "ne", 2) && output_write(output, "w", 1));
    expect_content("a", "the old text");
    ck_assert(output_close(output, true));
    expect_content("a", "new");
    ck_assert_uint_eq(count_files(), 1);
}
END_TEST

START_TEST(an_output_that_is_not_kept_leaves_nothing)
{
    struct output *output = output_open("a", recorder);
    ck_assert(output_write(output, "new", 3));
    ck_assert(!output_close(output, false));
    ck_assert_uint_eq(count_files(), 0);
    ck_assert_str_eq(recorded(), "");
}
END_TEST

START_TEST(a_failure_is_reported_once_and_keeps_the_old_file)
{
    write_file("a", "old");
    struct output *output = output_open("a", recorder);
    ck_assert(!output_drain(output, &(struct buffer){.failed = true}));
    ck_assert(!output_write(output, "new", 3));
    ck_assert(!output_close(output, true));
    assert_contains(recorded(), "a: error: cannot write this file");
    ck_assert_str_eq(strchr(recorded(), '\n'), "\n");
    expect_content("a", "old");
}
END_TEST

START_TEST(a_missing_folder_is_reported_at_the_start)
{
    ck_assert_ptr_null(output_open("absent/a", recorder));
    assert_contains(recorded(), "absent/a: error: cannot write this file: No such file");
    ck_assert(!output_close(NULL, true));
}
END_TEST

START_TEST(a_link_stays_a_link)
{
    write_file("a", "old");
    ck_assert(symlink("a", "link") == 0);
    write_file("link", "new");
    ck_assert_int_eq(os_link_status("link").kind, OS_LINK);
    expect_content("a", "new");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_old_file_stays_until_the_new_one_is_kept);
    tcase_add_test(tests, an_output_that_is_not_kept_leaves_nothing);
    tcase_add_test(tests, a_failure_is_reported_once_and_keeps_the_old_file);
    tcase_add_test(tests, a_missing_folder_is_reported_at_the_start);
    if (IS_UNIX)
        tcase_add_test(tests, a_link_stays_a_link);
}
