/* WML on through the compiler, the matcher and the renderer, and then by way of tables. */
#include "../harness.h"

#include "base/disk/output.h"
#include "rules/lookup.h"
#include "rules/tables/write.h"

static void require_same_from_tables(const struct ruleset *set, uint64_t picture_hash)
{
    struct scratch_path path = scratch_path("written.xml");
    struct output *output = output_open(path.text, &listener);
    REQUIRE(output);
    if (!outcome(output_close(output, tables_write(set, NULL, output, &listener))))
        return;
    struct ruleset *again =
        load_rules((struct sources){.base = BASE_TABLES, .base_path = path.text}, NULL);
    REQUIRE(again && draw_tiny_map(again) == picture_hash);
    ruleset_free(again);
}

void fuzz_rules(struct slice input)
{
    struct scratch_path path = scratch_write("input.cfg", input);
    bool is_scenario = slice_starts_with(input, "[multiplayer]");
    struct sources sources = {.base = BASE_BARE, .scenario_file = is_scenario ? path.text : NULL};
    struct ruleset *set = load_rules(sources, is_scenario ? NULL : path.text);
    if (!set)
        return;
    uint64_t picture_hash = draw_tiny_map(set);
    if (is_scenario)
        finish_map(scenario_map(set, &listener));
    else
        require_same_from_tables(set, picture_hash);
    ruleset_free(set);
}
