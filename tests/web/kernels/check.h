/* As much of Check as tests/image/kernels_test.c needs, since Check itself starts processes. */
#ifndef TERRAC_TESTS_WEB_CHECK_H
#define TERRAC_TESTS_WEB_CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int count;
} TCase;

#define START_TEST(name) static void name(int _i)
#define END_TEST

#define ck_abort_msg(...) (fprintf(stderr, __VA_ARGS__), fputc('\n', stderr), exit(1))
#define ck_assert(fact) ((fact) ? (void)0 : ck_abort_msg("line %d: not %s", __LINE__, #fact))
#define ck_assert_ptr_eq(a, b) ck_assert((a) == (b))
#define ck_assert_mem_eq(a, b, size) ck_assert(memcmp(a, b, size) == 0)

static inline void tcase_add_loop_test(TCase *tests, void (*test)(int), int first, int end)
{
    for (int i = first; i < end; i++, tests->count++)
        test(i);
}

#define tcase_add_test(tests, test) tcase_add_loop_test(tests, test, 0, 1)

#endif
