/* What unit tests share. A test program defines add_tests, and runs in an empty scratch folder. */
#ifndef TERRAC_TESTS_SUPPORT_H
#define TERRAC_TESTS_SUPPORT_H

#include "base/report.h"

#include <check.h>

/* Wine can make no link and no named pipe, so a test that needs one is added only if IS_UNIX. */
#ifdef _WIN32
enum { IS_UNIX = false };
#define symlink(target, name) (-1)
#define mkfifo(name, mode) (-1)
#define pipe(ends) _pipe(ends, 0, 0)
#define setenv(name, value, replaces) _putenv_s(name, value)
#define unsetenv(name) _putenv_s(name, "")
#else
enum { IS_UNIX = true };
#endif

void add_tests(TCase *tests);

/* Collects diagnostics, as a terminal would show them, for the current test. */
extern const struct reporter *const recorder;
const char *recorded(void);
void forget_recorded(void);

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part) != NULL, "'%s' is not in: %.2000s", part, text)

/* Creates the file's folders too. */
void write_file(const char *path, const char *text);

/* A seeded number from 0 to `bound` - 1. */
uint32_t random_below(uint64_t *state, uint32_t bound);

#endif
