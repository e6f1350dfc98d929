/* The linker sends the program's renamings through here, so that each in turn can fail, or be the
 * last thing that a killed process does. */
#include "base/array.h"
#include "base/disk/folders.h"
#include "base/disk/reads.h"
#include "base/file_set/file_set.h"
#include "support/support.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef _WIN32
#include <process.h>
#else
#include <sys/wait.h>
#endif

enum { EXIT_KILLED = 9 };
#ifdef HAVE_LINUX_CALLS
enum { CAN_EXCHANGE = true };
#else
enum { CAN_EXCHANGE = false };
#endif

static struct {
    int renamings_left; /* the fault comes when this reaches 0 */
    bool kills, lacks_nameless_files;
} fault;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
int __real_os_rename(const char *from, const char *to);
int __wrap_os_rename(const char *from, const char *to);
int __real_access(const char *path, int mode);
int __wrap_access(const char *path, int mode);

int __wrap_os_rename(const char *from, const char *to)
{
    if (--fault.renamings_left != 0)
        return __real_os_rename(from, to);
    if (fault.kills)
        _exit(EXIT_KILLED);
    return ENOSPC;
}

int __wrap_access(const char *path, int mode)
{
    return fault.lacks_nameless_files ? -1 : __real_access(path, mode);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void describe(struct buffer *out, const char *folder, struct arena *arena)
{
    struct listing listing;
    folder_list(folder, arena, &listing);
    for (const struct listed *entry = listing.items; listing.count--; entry++) {
        buffer_printf(out, "%s(", entry->name);
        if (entry->kind == OS_FOLDER)
            describe(out, entry->path, arena);
        else
            file_peek(entry->path, 100, out);
        buffer_add_char(out, ')');
    }
}

/* Each entry as NAME(CONTENTS), hidden ones too. It lasts until the next call. */
static const char *tree(const char *folder)
{
    static char text[1000];
    struct buffer out = {0};
    struct arena arena = {0};
    describe(&out, folder, &arena);
    snprintf(text, sizeof text, "%s", buffer_text(&out));
    arena_release(&arena);
    buffer_release(&out);
    return text;
}

static bool study(void *context, const char *folder)
{
    (void)context;
    return folder != NULL;
}

static enum ownership judge(void *context, const struct set_entry *entry)
{
    (void)context;
    return strstr(entry->name, "mine") ? OWNED_BY_USER : OWNED_BY_SET;
}

static struct file_set *open_set(struct output *index)
{
    return file_set_open((struct file_set_spec){"top/set", study, judge, .index = index}, recorder);
}

static void write_old_set(void)
{
    folder_remove("top");
    write_file("top/set/a/1", "old");
    write_file("top/set/b/1", "old");
    write_file("top/set/page", "old");
}

static bool write_new_set(void)
{
    struct file_set *set = open_set(NULL);
    return set && file_set_close(set, file_set_save(set, "a/2", SLICE("new")) &&
                                          file_set_save(set, "c/1", SLICE("new")) &&
                                          file_set_save(set, "page", SLICE("new")));
}

static void work_until_killed(int renaming, bool (*work)(void))
{
    fault.renamings_left = renaming;
    fault.kills = true;
    _exit(!work());
}

#ifdef _WIN32
/* Windows cannot fork, so this program starts again, and is told its work before main. */
__attribute__((constructor)) static void take_order(void)
{
    char *order = getenv("WORK_UNTIL_KILLED");
    if (!order)
        return;
    int renaming = (int)strtol(order, &order, 10);
    work_until_killed(renaming, (void *)((char *)write_new_set + strtol(order, NULL, 10)));
}

static int status_of_child(int renaming, bool (*work)(void))
{
    char order[64];
    snprintf(order, sizeof order, "%d %td", renaming, (char *)work - (char *)write_new_set);
    setenv("WORK_UNTIL_KILLED", order, 1);
    return (int)_spawnl(_P_WAIT, _pgmptr, "child", NULL);
}
#else
static int status_of_child(int renaming, bool (*work)(void))
{
    pid_t child = fork();
    if (!child)
        work_until_killed(renaming, work);
    int status;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
#endif

static bool is_killed_at(int renaming, bool (*work)(void))
{
    int status = status_of_child(renaming, work);
    ck_assert(status == EXIT_KILLED || status == 0);
    return status == EXIT_KILLED;
}

static void forget_fault(void)
{
    fault.renamings_left = 0;
}

#define OLD "a(1(old))b(1(old))page(old)"
#define NEW "a(2(new))c(1(new))page(new)"
#define OLD_SHARED "set(a(1(old)mine(!))b(1(old))page(old))"
#define NEW_SHARED "set(a(2(new)mine(!))c(1(new))page(new))"

START_TEST(a_new_folder_appears_only_when_it_is_kept)
{
    struct file_set *set = open_set(NULL);
    ck_assert(file_set_save(set, "a/1", SLICE("new")) && !file_set_close(set, false));
    ck_assert_str_eq(tree("."), "");
    ck_assert(write_new_set());
    ck_assert_str_eq(tree("."), "top(set(" NEW "))");
}
END_TEST

START_TEST(a_folder_of_its_own_is_swapped_in_one_step)
{
    int renaming = 1;
    for (write_old_set(); is_killed_at(renaming, write_new_set); renaming++)
        assert_contains(tree("top/set"), OLD);
    ck_assert_int_eq(renaming, 2); /* the one that moves the empty stage out of it */
    ck_assert_str_eq(tree("top"), "set(" NEW ")");
    struct stat status;
    ck_assert(chmod("top/set", 0750) == 0 && write_new_set() && stat("top/set", &status) == 0);
    ck_assert_uint_eq(status.st_mode & 0777, 0750);
}
END_TEST

START_TEST(in_a_shared_folder_a_failure_at_any_step_is_undone)
{
    write_old_set();
    write_file("top/set/a/mine", "!");
    int renaming = 1;
    for (; fault.renamings_left = renaming, !write_new_set(); renaming++)
        ck_assert_str_eq(tree("top"), OLD_SHARED);
    ck_assert_int_gt(renaming, 6);
    assert_contains(recorded(), "top/set: error: cannot write this folder: No space");
    ck_assert_str_eq(tree("top"), NEW_SHARED);
}
END_TEST

START_TEST(in_a_shared_folder_the_next_run_undoes_a_kill_at_any_step)
{
    write_old_set();
    write_file("top/set/a/mine", "!");
    int renaming = 1;
    for (; is_killed_at(renaming, write_new_set); renaming++) {
        file_set_close(open_set(NULL), false);
        ck_assert_str_eq(tree("top"), OLD_SHARED);
    }
    ck_assert_int_gt(renaming, 6);
    ck_assert_str_eq(tree("top"), NEW_SHARED);
}
END_TEST

static bool write_indexed_set(void)
{
    struct output *index = output_open("top/index", recorder);
    struct file_set *set = open_set(index);
    return file_set_close(set, output_write(index, "23", 2) && file_set_keep(set, "2") &&
                                   file_set_save(set, "3", SLICE("three")));
}

START_TEST(an_index_always_finds_its_files)
{
    write_file("top/index", "12");
    write_file("top/set/1", "one");
    write_file("top/set/2", "two");
    for (int renaming = 1; renaming <= 2; renaming++) {
        fault.renamings_left = renaming;
        ck_assert(!write_indexed_set());
        ck_assert_str_eq(tree("top"), "index(12)set(1(one)2(two))");
    }
    ck_assert(is_killed_at(2, write_indexed_set));
    assert_contains(tree("top"), "index(12)");
    assert_contains(tree("top"), "1(one)2(two)");
    ck_assert(write_indexed_set());
    ck_assert_str_eq(tree("top"), "index(23)set(2(two)3(three))");
}
END_TEST

START_TEST(kept_files_are_neither_copied_nor_written_over)
{
    write_old_set();
    uint64_t number = os_status("top/set/b/1").number;
    struct file_set *set = open_set(NULL);
    ck_assert(file_set_keep(set, "b") && file_set_keep(set, "page") && !file_set_keep(set, "no"));
    ck_assert(file_set_save(set, "page", SLICE("new")));
    assert_contains(tree("top/set"), OLD);
    ck_assert(file_set_close(set, true));
    ck_assert_str_eq(tree("top"), "set(b(1(old))page(new))");
    ck_assert_uint_eq(os_status("top/set/b/1").number, number);
}
END_TEST

START_TEST(a_file_that_comes_in_the_way_meanwhile_stays)
{
    write_old_set();
    struct file_set *set = open_set(NULL);
    ck_assert(file_set_check_name(set, "a/mine") && file_set_save(set, "a/mine", SLICE("new")));
    write_file("top/set/a/mine", "!");
    ck_assert(!file_set_close(set, true));
    assert_contains(recorded(), "top/set/a/mine: error: the output would replace this");
    ck_assert_str_eq(tree("top"), OLD_SHARED);
}
END_TEST

START_TEST(a_file_that_was_read_is_neither_replaced_nor_removed)
{
    write_old_set();
    struct buffer text = {0};
    reads_begin();
    ck_assert(file_read("top/set/b/1", &text, recorder) && write_new_set());
    ck_assert_str_eq(tree("top/set"), "a(2(new))b(1(old))c(1(new))page(new)");
    write_file("top/set/page", "source");
    ck_assert(file_read("top/set/page", &text, recorder) && !write_new_set());
    assert_contains(recorded(), "would replace the input 'top/set/page'");
    reads_end();
    buffer_release(&text);
}
END_TEST

START_TEST(a_living_writer_keeps_its_stage)
{
    struct file_set *slow = open_set(NULL);
    ck_assert(file_set_save(slow, "last", SLICE("!")) && write_new_set());
    ck_assert(file_set_close(slow, true));
    ck_assert_str_eq(tree("."), "top(set(last(!)))");
}
END_TEST

static bool write_one_file(void)
{
    struct output *output = output_open("file", recorder);
    return output_close(output, output_write(output, "new", 3));
}

START_TEST(the_next_writer_of_one_file_clears_what_a_kill_left)
{
    fault.lacks_nameless_files = _i;
    write_file("file", "old");
    ck_assert(is_killed_at(1, write_one_file));
    assert_contains(tree("."), ".tmp(new)file(old)");
    ck_assert(write_one_file());
    ck_assert_str_eq(tree("."), "file(new)");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_checked_fixture(tests, forget_fault, NULL);
    tcase_add_test(tests, a_new_folder_appears_only_when_it_is_kept);
    if (CAN_EXCHANGE)
        tcase_add_test(tests, a_folder_of_its_own_is_swapped_in_one_step);
    tcase_add_test(tests, in_a_shared_folder_a_failure_at_any_step_is_undone);
    tcase_add_test(tests, in_a_shared_folder_the_next_run_undoes_a_kill_at_any_step);
    tcase_add_test(tests, an_index_always_finds_its_files);
    tcase_add_test(tests, kept_files_are_neither_copied_nor_written_over);
    tcase_add_test(tests, a_file_that_comes_in_the_way_meanwhile_stays);
    tcase_add_test(tests, a_file_that_was_read_is_neither_replaced_nor_removed);
    tcase_add_test(tests, a_living_writer_keeps_its_stage);
    tcase_add_loop_test(tests, the_next_writer_of_one_file_clears_what_a_kill_left, 0, 2);
}
