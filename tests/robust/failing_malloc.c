/* Linked into a copy of terrac with --wrap. FAIL_ALLOCATION=N makes our Nth allocation fail; with 0
 * none does, and their count is printed at the end. */
#include <errno.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

static atomic_long allocations;
static long failing;

__attribute__((constructor)) static void read_choice(void)
{
    const char *choice = getenv("FAIL_ALLOCATION");
    failing = choice ? strtol(choice, NULL, 10) : 0;
}

__attribute__((destructor)) static void print_count(void)
{
    if (!failing)
        fprintf(stderr, "allocations: %ld\n", atomic_load(&allocations));
}

static bool fails(void)
{
    if (atomic_fetch_add(&allocations, 1) + 1 != failing)
        return false;
    errno = ENOMEM;
    return true;
}

void *real_malloc(size_t bytes) __asm__("__real_malloc");
void *real_calloc(size_t count, size_t bytes) __asm__("__real_calloc");
void *real_realloc(void *old, size_t bytes) __asm__("__real_realloc");
void *failing_malloc(size_t bytes) __asm__("__wrap_malloc");
void *failing_calloc(size_t count, size_t bytes) __asm__("__wrap_calloc");
void *failing_realloc(void *old, size_t bytes) __asm__("__wrap_realloc");

void *failing_malloc(size_t bytes)
{
    return fails() ? NULL : real_malloc(bytes);
}

void *failing_calloc(size_t count, size_t bytes)
{
    return fails() ? NULL : real_calloc(count, bytes);
}

void *failing_realloc(void *old, size_t bytes)
{
    return fails() ? NULL : real_realloc(old, bytes);
}
