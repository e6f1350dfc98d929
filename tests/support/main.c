#include "base/disk/folders.h"
#include "os/system.h"
#include "support/support.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { TIMEOUT_SECONDS = 300 };

static char scratch[OS_PATH_BYTES];

static bool enter_new_folder(const char *parent, char path[OS_PATH_BYTES])
{
    snprintf(path, OS_PATH_BYTES, "%.4000s/terrac-test-%08x", parent, (unsigned)os_random());
    return os_create_private_folder(path) == 0 && chdir(path) == 0;
}

static void enter_own_folder(void)
{
    char folder[OS_PATH_BYTES];
    ck_assert(enter_new_folder(scratch, folder));
}

int main(int argc, char **argv)
{
    if (argc < 1 || !enter_new_folder("/tmp", scratch) || setenv("XDG_CACHE_HOME", scratch, 1) != 0)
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
    failed |= chdir("/") != 0;
    folder_remove(scratch);
    return failed ? EXIT_FAILURE : EXIT_SUCCESS;
}
