/* Arenas, arrays, buffers and interned names. */
#include "base/names.h"
#include "base/numbers.h"
#include "support/support.h"

#include <stdio.h>

START_TEST(allocations_are_aligned_and_never_overlap)
{
    enum { COUNT = 500 };
    struct arena arena = {0};
    struct slice parts[COUNT];
    uint64_t seed = 1;
    for (int i = 0; i < COUNT; i++) {
        size_t bytes = random_below(&seed, i % 100 ? 300 : 400000);
        char *part = arena_alloc(&arena, bytes);
        ck_assert(part && (uintptr_t)part % 8 == 0);
        parts[i] = (struct slice){memset(part, i, bytes), bytes};
    }
    size_t spoiled = 0;
    for (int i = 0; i < COUNT; i++)
        for (size_t at = 0; at < parts[i].size; at++)
            spoiled += parts[i].data[at] != (char)i;
    ck_assert_uint_eq(spoiled, 0);
    arena_release(&arena);
}
END_TEST

START_TEST(a_large_request_does_not_waste_the_current_block)
{
    struct arena arena = {0};
    char *before = arena_alloc(&arena, 8);
    ck_assert_ptr_nonnull(arena_alloc(&arena, 100000));
    ck_assert_ptr_eq(arena_alloc(&arena, 8), before + 8);
    arena_release(&arena);
}
END_TEST

START_TEST(an_arena_refuses_impossible_sizes_and_goes_on)
{
    struct arena arena = {0};
    ck_assert_ptr_null(arena_alloc(&arena, SIZE_MAX));
    ck_assert_ptr_null(arena_calloc(&arena, SIZE_MAX / 2 + 2, 2));
    ck_assert_uint_eq(arena.bytes_held, 0);
    ck_assert_ptr_nonnull(arena_copy(&arena, NULL, 0));
    arena_release(&arena);
}
END_TEST

START_TEST(an_arena_copies_formats_and_clears)
{
    struct arena arena = {0};
    memset(arena_alloc(&arena, 512), 0xFF, 512);
    arena_release(&arena);
    ck_assert_uint_eq(arena.bytes_held, 0);
    ck_assert_mem_eq(arena_calloc(&arena, 64, 8), (char[512]){0}, 512);
    ck_assert_mem_eq(arena_copy(&arena, "a\0b", 3), "a\0b", 3);
    ck_assert_str_eq(arena_string(&arena, (struct slice){"forest", 3}), "for");
    ck_assert_str_eq(arena_string(&arena, (struct slice){0}), "");
    ck_assert_str_eq(arena_printf(&arena, "%s-%02d", "n", 7), "n-07");
    ck_assert_uint_eq(strlen(arena_printf(&arena, "%9000d", 1)), 9000);
    arena_release(&arena);
}
END_TEST

static int compare_ints(const void *a, const void *b)
{
    return order_of(*(const int *)a, *(const int *)b);
}

START_TEST(an_array_keeps_its_items_as_it_grows_and_sorts)
{
    ARRAY(int) array = {0};
    array_sort(array.items, array.count, sizeof(int), compare_ints);
    for (int i = 0; i < 1000; i++)
        ck_assert(ARRAY_PUSH(&array, i * 7 % 1000));
    ck_assert(ARRAY_RESERVE(&array, 5000));
    ck_assert_uint_ge(array.capacity, 6000);
    ck_assert_uint_eq(array.count, 1000);
    array_sort(array.items, array.count, sizeof(int), compare_ints);
    for (int i = 0; i < 1000; i++)
        ck_assert_int_eq(array.items[i], i);
    free(array.items);
}
END_TEST

START_TEST(an_array_that_cannot_grow_stays_as_it_was)
{
    ARRAY(int) array = {0};
    ck_assert(ARRAY_PUSH(&array, 7));
    size_t capacity = array.capacity;
    ck_assert(!ARRAY_RESERVE(&array, SIZE_MAX / sizeof(int) + 1));
    ck_assert(array.capacity == capacity && array.count == 1 && array.items[0] == 7);
    free(array.items);
}
END_TEST

/* Some length ends exactly at the capacity, where the NUL has no room. */
START_TEST(a_buffer_takes_text_of_every_length)
{
    for (int length = 1; length < 140; length++) {
        char expected[300];
        snprintf(expected, sizeof expected, "<%*d%*d>", length, 1, length, 1);
        struct buffer buffer = {0};
        buffer_add_char(&buffer, '<');
        buffer_printf(&buffer, "%*d", length, 1);
        buffer_add_slice(&buffer, (struct slice){expected + 1, (size_t)length});
        ck_assert_uint_gt(buffer.capacity, buffer.size);
        buffer_add_text(&buffer, ">");
        ck_assert_str_eq(buffer_text(&buffer), expected);
        buffer_release(&buffer);
    }
}
END_TEST

START_TEST(a_buffer_remembers_a_failure_until_its_release)
{
    struct buffer buffer = {0};
    ck_assert_str_eq(buffer_text(&buffer), "");
    ck_assert_ptr_nonnull(buffer_slice(&buffer).data);
    buffer_add_text(&buffer, "a");
    ck_assert(!buffer_reserve(&buffer, SIZE_MAX));
    buffer_add_text(&buffer, "b");
    ck_assert(buffer.failed);
    ck_assert_str_eq(buffer_text(&buffer), "ab");
    buffer_release(&buffer);
    ck_assert(!buffer.failed && buffer.size == 0);
}
END_TEST

START_TEST(names_keep_their_numbers_and_places_as_the_table_grows)
{
    struct names names = {0};
    ck_assert_uint_eq(names_intern(&names, SLICE("0")), 0);
    const char *first = names_text(&names, 0);
    char text[16];
    for (uint32_t i = 0; i < 4000; i++) {
        snprintf(text, sizeof text, "%u", i % 2000);
        ck_assert_uint_eq(names_find(&names, slice_of(text)), i && i < 2000 ? NO_NAME : i % 2000);
        ck_assert_uint_eq(names_intern(&names, slice_of(text)), i % 2000);
    }
    ck_assert_uint_eq(names_count(&names), 2000);
    ck_assert_ptr_eq(names_text(&names, 0), first);
    ck_assert_str_eq(names_text(&names, 1234), "1234");
    names_release(&names);
    ck_assert_uint_eq(names_find(&names, SLICE("0")), NO_NAME);
}
END_TEST

START_TEST(names_are_any_bytes)
{
    const struct slice texts[] = {SLICE(""), SLICE("a"), SLICE("a\0"), SLICE("a\0b"), SLICE("A")};
    struct names names = {0};
    for (uint32_t i = 0; i < COUNT_OF(texts); i++) {
        ck_assert_uint_eq(names_intern(&names, texts[i]), i);
        ck_assert(slice_equals(names_slice(&names, i), texts[i]));
    }
    names_release(&names);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, allocations_are_aligned_and_never_overlap);
    tcase_add_test(tests, a_large_request_does_not_waste_the_current_block);
    tcase_add_test(tests, an_arena_refuses_impossible_sizes_and_goes_on);
    tcase_add_test(tests, an_arena_copies_formats_and_clears);
    tcase_add_test(tests, an_array_keeps_its_items_as_it_grows_and_sorts);
    tcase_add_test(tests, an_array_that_cannot_grow_stays_as_it_was);
    tcase_add_test(tests, a_buffer_takes_text_of_every_length);
    tcase_add_test(tests, a_buffer_remembers_a_failure_until_its_release);
    tcase_add_test(tests, names_keep_their_numbers_and_places_as_the_table_grows);
    tcase_add_test(tests, names_are_any_bytes);
}
