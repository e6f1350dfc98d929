#include "base/disk/inputs.h"
#include "support/support.h"

#include <unistd.h>

static struct inputs inputs;

static void start_record(void)
{
    static char folder[OS_PATH_BYTES];
    static const char *const root = folder;
    ck_assert_int_eq(os_resolve("/", folder), 0);
    inputs.within = (struct confinement){&root, 1};
}

static void release_record(void)
{
    inputs_release(&inputs);
}

static bool is_unchanged(const struct input *input)
{
    return input_is_unchanged(input->path, &input->fingerprint, &inputs.within);
}

START_TEST(a_file_is_read_once)
{
    write_file("a", "old");
    const struct input *input = inputs_look(&inputs, "a");
    write_file("a", "new");
    ck_assert_ptr_eq(inputs_look(&inputs, "a"), input);
    ck_assert(input->kind == INPUT_FILE && slice_is(input->text, "old"));
}
END_TEST

START_TEST(a_new_file_is_judged_by_its_content)
{
    write_file("a", "old");
    const struct input *input = inputs_look(&inputs, "a");
    ck_assert_uint_eq(input->fingerprint.status, 0);
    write_file("a", "new");
    ck_assert(!is_unchanged(input));
    write_file("a", "old");
    ck_assert(is_unchanged(input));
    ck_assert(unlink("a") == 0);
    ck_assert(!is_unchanged(input));
}
END_TEST

START_TEST(a_missing_file_changes_by_appearing)
{
    const struct input *input = inputs_look(&inputs, "a");
    ck_assert(input->kind == INPUT_MISSING && is_unchanged(input));
    write_file("a", "");
    ck_assert(!is_unchanged(input));
}
END_TEST

START_TEST(a_folder_changes_with_its_visible_names)
{
    write_file("rules/a", "old");
    const struct input *input = inputs_look(&inputs, "rules");
    ck_assert(input->kind == INPUT_FOLDER && input->entry_count == 1);
    ck_assert_str_eq(input->entries[0].name, "a");
    write_file("rules/a", "new");
    write_file("rules/.a.swp", "");
    ck_assert(is_unchanged(input));
    write_file("rules/b", "");
    ck_assert(!is_unchanged(input));
}
END_TEST

START_TEST(a_folder_changes_when_a_link_in_it_gains_its_target)
{
    ck_assert(os_create_folder("rules") == 0 && symlink("../target", "rules/link") == 0);
    const struct input *input = inputs_look(&inputs, "rules");
    ck_assert_int_eq(input->entries[0].kind, INPUT_MISSING);
    write_file("target", "");
    ck_assert(!is_unchanged(input));
}
END_TEST

START_TEST(a_zeroed_record_reads_nothing)
{
    write_file("a", "text");
    struct inputs zeroed = {0};
    const struct input *input = inputs_look(&zeroed, "a");
    ck_assert(input->kind == INPUT_UNREADABLE && input->error == FILE_OUTSIDE);
    inputs_release(&zeroed);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, start_record, release_record);
    tcase_add_test(tests, a_file_is_read_once);
    tcase_add_test(tests, a_new_file_is_judged_by_its_content);
    tcase_add_test(tests, a_missing_file_changes_by_appearing);
    tcase_add_test(tests, a_folder_changes_with_its_visible_names);
    if (IS_UNIX)
        tcase_add_test(tests, a_folder_changes_when_a_link_in_it_gains_its_target);
    tcase_add_test(tests, a_zeroed_record_reads_nothing);
}
