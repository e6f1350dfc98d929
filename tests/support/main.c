#include "base/files.h"
#include "support/support.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 300, OPEN_FOLDERS = 16 };

static void enter_own_folder(void)
{
    char folder[] = "test-XXXXXX";
    ck_assert(mkdtemp(folder) && chdir(folder) == 0);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

int main(int argc, char **argv)
{
    char scratch[] = "/tmp/terrac-test-XXXXXX";
    if (argc < 1 || !mkdtemp(scratch) || chdir(scratch) != 0 ||
        setenv("XDG_CACHE_HOME", scratch, 1) != 0)
        return EXIT_FAILURE;
    TCase *tests = tcase_create("tests");
    tcase_set_timeout(tests, TIMEOUT_SECONDS);
    tcase_add_checked_fixture(tests, enter_own_folder, forget_recorded);
    add_tests(tests);
    Suite *suite = suite_create(path_base_name(argv[0]));
    suite_add_tcase(suite, tests);
    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool failed = srunner_ntests_failed(runner) > 0 || srunner_ntests_run(runner) == 0;
    srunner_free(runner);
    nftw(scratch, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
