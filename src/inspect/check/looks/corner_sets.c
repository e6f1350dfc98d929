/* missing-corner. A piece that was never painted leaves a gap in its wall, unless another rule
 * takes that corner. */
#include "inspect/check/looks/corner_table.h"

enum { PIECES_LISTED = 24 };

/* What the lack of one piece does. */
struct lack {
    const struct corner_rule *stand_in; /* a piece of the base's, in a set of the user's */
    struct terrain terrains[CORNER_HEXES];
};

/* False if it does no harm, as where the author's next call stands in. */
static bool weigh_lack(struct corner_table *table, uint32_t outside,
                       const struct corner_rule *dropped, struct lack *lack)
{
    uint32_t numbers[CORNER_HEXES];
    for (size_t i = 0; i < CORNER_HEXES; i++) {
        const struct sample *sample = sample_of_list(table->looks, dropped->at.tiles[i]->type_list);
        numbers[i] = sample ? corner_table_add(table, sample->terrain) : NONE;
        if (numbers[i] == NONE)
            return false;
        lack->terrains[i] = sample->terrain;
    }
    size_t turns = rule_live_turns(table->looks->set, dropped->rule);
    /* A few pieces may only decorate some other wall. */
    lack->stand_in = corner_table_find(table, dropped->at.corner, numbers,
                                       turns >= NEARLY_WHOLE ? dropped->family : NONE, true);
    /* A macro may offer pieces that few sets have, such as those between two kinds of wall. */
    bool is_outer = numbers[0] == outside || numbers[1] == outside || numbers[2] == outside;
    if (!lack->stand_in)
        return turns >= NEARLY_WHOLE || (dropped->family != NONE && (turns || is_outer));
    return rule_is_users(table->looks->set, dropped->rule) &&
           !rule_is_users(table->looks->set, lack->stand_in->rule) && dropped->family != NONE &&
           turns >= NEARLY_WHOLE;
}

static void report_lack(struct corner_table *table, const struct corner_rule *dropped,
                        const struct lack *lack, const struct names *files)
{
    struct checker *checker = table->looks->checker;
    uint32_t count = names_count(files);
    struct buffer list = {0};
    buffer_add_text(&list, names_text(files, 0));
    for (uint32_t i = 1; i < count && i < PIECES_LISTED; i++)
        buffer_printf(&list, "%s%s", i + 1 == count ? " and " : ", ",
                      path_base_name(names_text(files, i)));
    const char *harm =
        lack->stand_in
            ? checker_printf(checker, "a piece from %s stands in",
                             checker_rule_name(checker, lack->stand_in->rule, dropped->rule))
            : "the wall has a gap";
    if (checker_has(checker, !list.failed))
        checker_report(
            checker, corner_rule_call(table, dropped)->blame, SEVERITY_WARNING, CODE_MISSING_CORNER,
            "%s%s %s missing from the set, so %s, as at a corner between %s, %s and %s",
            buffer_text(&list), count > PIECES_LISTED ? " and more" : "", count == 1 ? "is" : "are",
            harm, terrain_format(lack->terrains[0]).text, terrain_format(lack->terrains[1]).text,
            terrain_format(lack->terrains[2]).text);
    buffer_release(&list);
}

/* A call with no piece at all has a finding of its own, as has a name in other capitals. */
static void check_set(struct corner_table *table, uint32_t outside, const struct corner_rule *rules,
                      size_t count)
{
    const struct ruleset *set = table->looks->set;
    bool has_piece = false;
    for (size_t i = 0; i < count; i++)
        has_piece |= corner_rule_is_live(table, &rules[i]);
    struct names files = {0};
    struct lack first_lack = {0};
    const struct corner_rule *first = NULL;
    for (size_t i = 0; has_piece && i < count; i++) {
        struct lack lack;
        if (corner_rule_is_live(table, &rules[i]) || !weigh_lack(table, outside, &rules[i], &lack))
            continue;
        struct slice file = slice_of(rule_missing_file(set, &set->rules.items[rules[i].rule]));
        if (art_find_folded(table->looks->checker, file) != NONE ||
            !checker_has(table->looks->checker, names_intern(&files, file) != NO_NAME) || first)
            continue;
        first = &rules[i];
        first_lack = lack;
    }
    if (first)
        report_lack(table, first, &first_lack, &files);
    names_release(&files);
}

void check_corner_sets(struct corner_table *table, uint32_t outside)
{
    const struct corner_rule *rules = table->rules.items;
    for (size_t first = 0, end = 0; first < table->rules.count; first = end) {
        const struct stem_group *call = corner_rule_call(table, &rules[first]);
        while (end < table->rules.count && corner_rule_call(table, &rules[end]) == call)
            end++;
        if (checker_covers(table->looks->checker, call->blame.link))
            check_set(table, outside, rules + first, end - first);
    }
}
