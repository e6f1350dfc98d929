/* Who sets each flag, and from that flag-never-set. */
#include "base/text/suggest.h"
#include "inspect/check/state.h"

void setters_collect(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    checker->setters = checker_alloc(checker, set->flags.count, sizeof *checker->setters);
    for (size_t i = 0; checker->setters && i < set->rules.count; i++)
        if (!rule_is_dropped(&set->rules.items[i]))
            FOR_EACH_IN (tile, set->tiles, set->rules.items[i].tiles)
                FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET])
                    checker_has(checker, ARRAY_PUSH(&checker->setters[*flag], tile));
}

bool flag_is_set_between(const struct checker *checker, uint32_t flag, uint32_t first,
                         uint32_t last)
{
    const struct rule_tile **tiles = checker->setters[flag].items;
    size_t low = 0;
    for (size_t high = checker->setters[flag].count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (tiles[middle]->rule < first)
            low = middle + 1;
        else
            high = middle;
    }
    return low < checker->setters[flag].count && tiles[low]->rule <= last;
}

/* A variant is chosen once matching has ended, so any rule may set its flag. */
static uint32_t find_unset_flag(const struct checker *checker, uint32_t number, bool *is_variant)
{
    const struct ruleset *set = checker->set;
    const struct rule *rule = &set->rules.items[number];
    *is_variant = false;
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_HAS])
            if (*flag > FLAG_BORDER &&
                !(number && flag_is_set_between(checker, *flag, 0, number - 1)))
                return *flag;
    *is_variant = true;
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        FOR_EACH_IN (image, set->images, tile->images)
            FOR_EACH_IN (variant, set->variants, image->variants)
                FOR_EACH_IN (flag, set->numbers, variant->has_flags)
                    if (*flag > FLAG_BORDER && !checker->setters[*flag].count)
                        return *flag;
    return NONE;
}

static void report_unset_flag(struct checker *checker, uint32_t rule, uint32_t flag,
                              bool is_variant)
{
    const struct ruleset *set = checker->set;
    const char *name = ruleset_flag_name(set, flag);
    struct blame blame =
        source_blame_word(checker, set->rules.items[rule].place, flag_family_name(set, flag));
    if (!checker_covers(checker, blame.link))
        return;
    if (checker->setters[flag].count) {
        checker_report(checker, blame, SEVERITY_WARNING, CODE_FLAG_NEVER_SET,
                       "this rule never applies: it needs the flag '%s', which is first set too "
                       "late, by %s",
                       name,
                       checker_rule_name(checker, checker->setters[flag].items[0]->rule, rule));
        return;
    }
    struct suggestion suggestion = suggestion_for(slice_of(name));
    bool suggests = checker_may_suggest(checker);
    for (uint32_t other = 0; suggests && other < set->flags.count; other++)
        if (other <= FLAG_BORDER || checker->setters[other].count)
            suggestion_offer(&suggestion, slice_of(ruleset_flag_name(set, other)));
    checker_report(checker, blame, SEVERITY_WARNING, CODE_FLAG_NEVER_SET,
                   "%s: it needs the flag '%s', which no rule sets%s",
                   is_variant ? "a [variant] never shows" : "this rule never applies", name,
                   suggestion_hint(&suggestion));
}

/* Some rotations of a tag may have no use, so a tag is at fault only if all of them are blocked. */
void check_needed_flags(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    for (uint32_t first = 0, end; first < set->rules.count; first = end) {
        uint32_t place = set->rules.items[first].place;
        uint32_t blocked = NONE;
        bool has_use = false;
        bool is_variant;
        for (end = first; end < set->rules.count && set->rules.items[end].place == place; end++) {
            if (rule_is_dropped(&set->rules.items[end]))
                continue;
            has_use |= find_unset_flag(checker, end, &is_variant) == NONE;
            blocked = blocked == NONE ? end : blocked;
        }
        if (has_use || blocked == NONE || place == NONE)
            continue;
        uint32_t flag = find_unset_flag(checker, blocked, &is_variant);
        report_unset_flag(checker, blocked, flag, is_variant);
    }
}
