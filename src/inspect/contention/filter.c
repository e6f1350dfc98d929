#include "inspect/contention/filter.h"

#include "base/text/suggest.h"
#include "inspect/choose.h"
#include "os/system.h"
#include "rules/lookup.h"

/* An unknown code is refused, since it would pass for a terrain that has no contests. */
static bool read_terrains(struct contest_filter *filter, const struct ruleset *set, size_t side,
                          const struct reporter *reporter)
{
    const char *list = filter->query.terrains[side];
    struct slice item;
    for (struct slice rest = slice_of(list ? list : ""); slice_next_item(&rest, ',', &item);) {
        struct terrain code;
        struct terrain_pattern pattern;
        if (!slice_find(item, "*") && !slice_is(item, "!") && terrain_parse(item, &code) &&
            !terrain_require_known(set, code, "--terrain: ", NULL, reporter))
            return false;
        if (terrain_pattern_parse(item, &pattern) && !ARRAY_PUSH(&filter->patterns[side], pattern))
            return report_no_memory(reporter);
    }
    return true;
}

static bool read_flags(struct contest_filter *filter, const struct ruleset *set,
                       const struct reporter *reporter)
{
    const char *glob = filter->query.flag_glob;
    if (!glob)
        return true;
    filter->flags = calloc(set->flags.count, sizeof(bool));
    if (!filter->flags)
        return report_no_memory(reporter);
    struct suggestion suggestion = suggestion_for(slice_of(glob));
    bool is_found = false;
    for (uint32_t flag = 0; flag < set->flags.count; flag++) {
        struct slice family = flag_family_name(set, flag);
        filter->flags[flag] =
            slice_is(family, glob) || os_glob_matches(glob, ruleset_flag_name(set, flag));
        is_found |= filter->flags[flag];
        suggestion_offer(&suggestion, family);
    }
    return is_found ||
           report_error(reporter, NULL, CODE_UNKNOWN_FLAG, "no rule has a flag like '%s'%s", glob,
                        suggestion_hint(&suggestion));
}

bool filter_init(struct contest_filter *filter, const struct ruleset *set,
                 struct contest_query query, const struct reporter *reporter)
{
    *filter = (struct contest_filter){.query = query};
    return read_terrains(filter, set, 0, reporter) && read_terrains(filter, set, 1, reporter) &&
           read_flags(filter, set, reporter) &&
           choose_rules_at(set, query.place, &filter->rules, reporter);
}

void filter_release(struct contest_filter *filter)
{
    free(filter->flags);
    free(filter->rules);
    free(filter->patterns[0].items);
    free(filter->patterns[1].items);
}

static bool side_takes(const struct contest_filter *filter, size_t side, struct terrain terrain)
{
    return !filter->query.terrains[side] ||
           terrain_list_fits(filter->patterns[side].items, filter->patterns[side].count, terrain);
}

bool filter_takes_in_order(const struct contest_filter *filter, struct terrain a, struct terrain b)
{
    return side_takes(filter, 0, a) && side_takes(filter, 1, b);
}

bool filter_takes_clash(const struct contest_filter *filter, const struct clash *clash)
{
    return (!clash->is_meant || filter->query.shows_all) &&
           (!filter->flags || filter->flags[clash->flag]) &&
           (!filter->rules || filter->rules[clash->winner] || filter->rules[clash->loser]);
}
