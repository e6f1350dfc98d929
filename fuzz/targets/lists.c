/* The input as a bracket list, and as a list of terrain types. */
#include "../harness.h"

#include "rules/compile/brackets.h"

static void try_brackets(struct slice list)
{
    struct expansion expansion = {0};
    enum expansion_result result = brackets_expand(&expansion, list);
    REQUIRE(result != EXPANSION_NO_MEMORY);
    bool has_items = result != EXPANSION_TOO_LONG;
    for (size_t i = 0; has_items && i < expansion.ends.count; i++)
        REQUIRE(expansion_item(&expansion, i).size <= expansion.text.size);
    size_t count = expansion.ends.count;
    REQUIRE(brackets_expand(&expansion, list) == result && expansion.ends.count == count);
    expansion_release(&expansion);
}

static void try_types(struct slice list)
{
    ARRAY(struct terrain_pattern) patterns = {0};
    struct terrain last_code = NULL_TERRAIN;
    for (struct slice item; slice_next_item(&list, ',', &item);) {
        struct terrain_pattern pattern;
        struct terrain code;
        struct terrain again;
        bool is_pattern = terrain_pattern_parse(item, &pattern);
        REQUIRE(ARRAY_PUSH(&patterns, pattern));
        if (!terrain_parse(item, &code))
            continue;
        last_code = code;
        struct terrain_text text = terrain_format(code);
        REQUIRE(terrain_parse(slice_of(text.text), &again) && terrain_equals(code, again));
        REQUIRE(!is_pattern || pattern.inverts || terrain_pattern_fits(&pattern, code));
    }
    (void)terrain_list_fits(patterns.items, patterns.count, last_code);
    free(patterns.items);
}

void fuzz_lists(struct slice input)
{
    try_brackets(input);
    try_types(input);
}
