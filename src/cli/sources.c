#include "cli/sources.h"

#include "rules/installs/locate.h"

static const char *const base_options[] = {
    [BASE_GAME] = "game", [BASE_TABLES] = "tables", [BASE_BARE] = "bare"};

static bool read_shown(const struct invocation *invocation, const char *list)
{
    struct slice rest = slice_of(list);
    for (struct slice name; slice_split(&rest, ',', &name);) {
        shown_set named = shown_by_name(slice_trim(name));
        if (!named)
            return usage_error(invocation,
                               "--show takes " SHOWN_NAMES ", joined with commas, not '%.*s'",
                               SLICE_ARGS(name));
        invocation->workspace->shown |= named;
    }
    return true;
}

bool sources_from_options(const struct invocation *invocation)
{
    static const char *const list_options[SOURCE_LIST_COUNT] = {
        [SOURCE_ADDONS] = "addon",  [SOURCE_WITH] = "with",      [SOURCE_RULES] = "rules",
        [SOURCE_IMAGES] = "images", [SOURCE_DEFINES] = "define", [SOURCE_UNDEFINES] = "undefine",
        [SOURCE_ALLOWED] = "allow",
    };
    invocation->workspace->time = option_value(invocation, "time");
    invocation->workspace->is_lenient = option_given(invocation, "lenient");
    struct sources *sources = &invocation->workspace->sources;
    *sources = (struct sources){.release = option_value(invocation, "release"),
                                .campaign = option_value(invocation, "campaign"),
                                .scenario_id = option_value(invocation, "scenario"),
                                .no_cache = option_given(invocation, "no-cache"),
                                .threads = invocation->threads};
    for (enum base base = BASE_GAME; base <= BASE_BARE && sources->base == BASE_BUNDLE; base++) {
        sources->base = option_given(invocation, base_options[base]) ? base : BASE_BUNDLE;
        sources->base_path = option_value(invocation, base_options[base]);
    }
    if (sources->base == BASE_GAME && sources->base_path && option_given(invocation, "tables"))
        sources_add_tables(sources, option_value(invocation, "tables"));
    for (size_t i = 0; i < invocation->options.count; i++) {
        const struct given_option *given = &invocation->options.items[i];
        if (strcmp(given->spec->name, "show") == 0 && !read_shown(invocation, given->value))
            return false;
        for (size_t list = 0; list < SOURCE_LIST_COUNT; list++)
            if (strcmp(given->spec->name, list_options[list]) == 0 &&
                !ARRAY_PUSH(&sources->lists[list], given->value))
                return report_no_memory(invocation->reporter);
    }
    return !option_given(invocation, "as-played") || sources_as_played(sources) ||
           report_no_memory(invocation->reporter);
}

bool require_one_base(const struct invocation *invocation)
{
    const char *taken = base_options[invocation->workspace->sources.base];
    for (enum base base = BASE_GAME; base <= BASE_BARE; base++)
        if (base_options[base] != taken && option_given(invocation, base_options[base]) &&
            !(base == BASE_GAME && invocation->workspace->sources.game_of_tables))
            return usage_error(invocation, "--%s and --%s are both bases; give one", taken,
                               base_options[base]);
    const struct sources *sources = &invocation->workspace->sources;
    if (sources->base == BASE_GAME && !sources->base_path && !invocation->quiet &&
        os_is_terminal(OS_STANDARD_ERROR))
        locate_mention_other_games(invocation->reporter);
    return true;
}

bool require_one_map(const struct invocation *invocation, const char *path)
{
    if (!option_given(invocation, "scenario"))
        return path || usage_error(invocation, "name a map, or a scenario with --scenario");
    return path_is_scenario(path) ||
           usage_error(invocation, "--scenario brings its own map, so '%s' is one too many", path);
}

bool check_map_operands(const struct invocation *invocation)
{
    size_t from_input = 0;
    for (size_t i = 0; i < invocation->operands.count; i++)
        from_input += strcmp(invocation->operands.items[i], "-") == 0;
    if (from_input > 1)
        return usage_error(invocation, "standard input holds one map, but - is given twice");
    if (option_given(invocation, "scenario") && invocation->operands.count > 1)
        return usage_error(invocation, "--scenario names one map, so '%s' is one too many",
                           invocation->operands.items[1]);
    return !first_operand(invocation) || require_one_map(invocation, first_operand(invocation));
}

struct loaded_rules *rules_from_options(const struct invocation *invocation)
{
    return require_one_base(invocation)
               ? workspace_rules(invocation->workspace, invocation->reporter)
               : NULL;
}

struct edition *edition_through_gate(const struct invocation *invocation, const char *path,
                                     struct map_gate gate, struct look look)
{
    if (!require_one_map(invocation, path) || !require_one_base(invocation))
        return NULL;
    return workspace_open_through(invocation->workspace, path, gate, look, invocation->reporter);
}

struct edition *edition_from_operand(const struct invocation *invocation, const char *path,
                                     struct look look)
{
    return edition_through_gate(invocation, path, (struct map_gate){0}, look);
}

bool encoding_from_options(const struct invocation *invocation, const char *path,
                           struct encoding *encoding)
{
    int small = 0;
    if (!option_choice(invocation, "compression", &small))
        return false;
    *encoding = (struct encoding){.small = small, .threads = invocation->threads};
    return picture_format_of(path, &encoding->format) ||
           usage_error(invocation, "'%s' must end in .png, .jpg or .webp", path);
}
