#include "inspect/info/info.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"

static bool print_info(const struct invocation *invocation, const struct ruleset *set,
                       const struct map *map)
{
    struct map_info info;
    struct buffer text = {0};
    bool is_gathered = map_info_gather(&info, set, map, invocation->reporter);
    if (is_gathered)
        (invocation->json ? map_info_json : map_info_text)(&text, &info);
    map_info_release(&info);
    return is_gathered && console_print_last(&text, invocation->reporter);
}

static bool run_info(const struct invocation *invocation)
{
    const char *path = first_operand(invocation);
    if (!require_one_map(invocation, path) || !require_one_base(invocation))
        return false;
    struct loaded_rules *own_rules;
    struct map *map = workspace_read(invocation->workspace, path, &own_rules, invocation->reporter);
    const struct loaded_rules *rules =
        map && !own_rules ? rules_from_options(invocation) : own_rules;
    bool is_done = map && rules && print_info(invocation, rules->set, map);
    map_free(map);
    rules_drop(own_rules);
    return is_done;
}

const struct command info_command = {
    .name = "info",
    .operands = "MAP",
    .summary = "tell what a map or a scenario holds, and which add-ons it needs",
    .details = "It lists the size, players, starts, villages, terrains, items and labels, as they\n"
               "are when play begins. Sizes and counts leave the border out.",
    .examples = "terrac info --game my.map\n"
                "terrac info --game --addon My_Campaign --scenario 01_Landing --json",
    .most_operands = 1,
    .run = run_info,
};
