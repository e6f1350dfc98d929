#include "inspect/advice.h"
#include "inspect/contention/report.h"
#include "inspect/prose.h"

enum { CONTESTS_SHOWN = 15, FIXES_SHOWN = 3, GROUPS_SHOWN = 6, CODES_SHOWN = 14 };

static bool is_narrowed(const struct contest_filter *filter)
{
    return filter->flags || filter->rules || filter->query.terrains[0];
}

static const char *unit_of(const struct contention_report *report, const struct contest *contest)
{
    bool is_one = contest->count == 1;
    if (!report->scene)
        return contest->kind == FLAG_OF_HEX ? (is_one ? "type" : "types")
                                            : (is_one ? "pair" : "pairs");
    if (contest->kind == FLAG_OF_HEX)
        return is_one ? "hex" : "hexes";
    return contest->kind == FLAG_OF_EDGE ? (is_one ? "edge" : "edges")
                                         : (is_one ? "flag" : "flags");
}

struct label contest_terrains_label(const struct contest *contest)
{
    struct terrain_text here = terrain_label(contest->terrains[0]);
    if (contest->kind == FLAG_OF_HEX ||
        (contest->kind == FLAG_OF_CORNER &&
         terrain_equals(contest->terrains[0], contest->terrains[1])))
        return label_printf("%s", here.text);
    return label_printf("%s beside %s", here.text, terrain_label(contest->terrains[1]).text);
}

static void add_contest_row(struct buffer *table, const struct contention_report *report,
                            const struct contest *contest)
{
    const struct ruleset *set = report->set;
    struct slice family = flag_family_name(set, contest->flag);
    prose_cell(table, "%s", rule_label(set, contest->loser).text);
    prose_cell(table, "%.*s", SLICE_ARGS(family));
    prose_cell(table, "%s", rule_label(set, contest->winner).text);
    prose_cell(table, "%u %s", contest->count, unit_of(report, contest));
    const char *remark = contest->is_meant ? " (meant: the winner has a probability)" : "";
    if (report->scene)
        prose_line(table, "%s at %d,%d%s", ruleset_flag_name(set, contest->flag),
                   contest->example.x, contest->example.y, remark);
    else
        prose_line(table, "%s%s", contest_terrains_label(contest).text, remark);
}

static void write_fixes(struct buffer *out, const struct contention_report *report)
{
    const struct contention *contention = &report->contention;
    for (size_t i = 0; i < contention->contests.count && i < FIXES_SHOWN; i++) {
        const struct contest *contest = &contention->contests.items[i];
        if (contest->concern != CONCERN_LOST)
            return;
        struct buffer fix = {0};
        advice_contest_fix(&fix, report->set, contest->loser, contest->winner);
        prose_line(out, "fix: %s", buffer_text(&fix));
        out->failed |= fix.failed;
        buffer_release(&fix);
    }
}

/* If the user's rules have contests, those among the base's rules are left out. */
static bool is_set_aside(const struct contention *contention, size_t index)
{
    return contention->contests.items[0].concern && !contention->contests.items[index].concern;
}

static void write_contests(struct buffer *out, const struct contention_report *report)
{
    const struct contention *contention = &report->contention;
    size_t count = contention->contests.count;
    if (!count) {
        prose_line(out, "No call loses a flag to another%s.",
                   is_narrowed(&report->filter) ? ", among those asked about" : "");
        if (!report->filter.query.shows_all)
            prose_line(out,
                       "A loss to a rule with a probability is meant, and only --all lists it.");
        return;
    }
    size_t users = 0;
    for (size_t i = 0; i < count; i++)
        users += contention->contests.items[i].concern == CONCERN_LOST;
    if (contention->contests.items[0].concern)
        prose_line(out, "%zu contest%s; your rules lose %zu:", count, PLURAL_S(count), users);
    else
        prose_line(out, "%zu contest%s:", count, PLURAL_S(count));
    static const char heading[] = "loser\0flag\0winner\0count\0example\n";
    struct buffer table = {0};
    buffer_add_slice(&table, SLICE(heading));
    size_t shown = 0;
    while (shown < count && (report->filter.query.shows_all ||
                             (shown < CONTESTS_SHOWN && !is_set_aside(contention, shown))))
        add_contest_row(&table, report, &contention->contests.items[shown++]);
    prose_table(out, &table);
    if (shown < count)
        prose_line(out, "  and %zu more%s; --all lists them", count - shown,
                   is_set_aside(contention, shown) ? " among the base's rules" : "");
    write_fixes(out, report);
}

bool report_tells_of_pair(const struct contention_report *report, const struct terrain_pair *pair)
{
    const struct contest_filter *filter = &report->filter;
    if (terrain_equals(pair->terrains[0], pair->terrains[1]) && !pair->owners.count)
        return false;
    if (!filter->rules)
        return !filter->flags || pair->owners.count;
    FOR_EACH_IN (owner, report->pairing.stakes, pair->owners)
        if (filter->rules[owner->rule])
            return true;
    return pair->shadowed.count > 0;
}

static bool pairs_are_alike(const struct pairing *pairing, const struct terrain_pair *a,
                            const struct terrain_pair *b)
{
    if (a->owners.count != b->owners.count || a->shadowed.count != b->shadowed.count)
        return false;
    for (uint32_t i = 0; i < a->owners.count + a->shadowed.count; i++) {
        const struct stake *first = &pairing->stakes.items[a->owners.first + i];
        const struct stake *second = &pairing->stakes.items[b->owners.first + i];
        if (first->call != second->call || first->family != second->family ||
            first->winning_call != second->winning_call)
            return false;
    }
    return true;
}

static void write_stakes(struct buffer *out, const struct contention_report *report,
                         const struct terrain_pair *pair)
{
    const struct ruleset *set = report->set;
    struct buffer table = {0};
    struct span stakes = {pair->owners.first, pair->owners.count + pair->shadowed.count};
    FOR_EACH_IN (stake, report->pairing.stakes, stakes) {
        struct slice family = flag_family_name(set, stake->flag);
        prose_cell(&table, "  %s", stake->winner == NONE ? "owner" : "shadowed");
        prose_cell(&table, "%.*s", SLICE_ARGS(family));
        prose_cell(&table, "%s", rule_label(set, stake->rule).text);
        prose_line(&table, "%s",
                   rule_draws(set, stake->rule) ? rule_image_label(set, stake->rule).text
                                                : "(draws nothing)");
    }
    if (!pair->owners.count)
        prose_line(&table, "  no rule claims this edge");
    prose_table(out, &table);
}

/* Pairs are told in groups that have the same first terrain. */
struct grouping {
    struct buffer *out;
    const struct contention_report *report;
    bool lists_owners; /* if not, it lists the pairs without a transition */
    bool *is_told;     /* by pair */
};

static bool is_wanted(const struct grouping *grouping, const struct terrain_pair *pair)
{
    if (grouping->lists_owners)
        return report_tells_of_pair(grouping->report, pair);
    return pair_lacks_transition(pair);
}

static void write_group(const struct grouping *grouping, size_t leader)
{
    const struct pairing *pairing = &grouping->report->pairing;
    const struct terrain_pair *pairs = pairing->pairs.items;
    struct buffer codes = {0};
    size_t count = 0;
    for (size_t i = leader; i < pairing->pairs.count &&
                            terrain_equals(pairs[i].terrains[0], pairs[leader].terrains[0]);
         i++) {
        if (!is_wanted(grouping, &pairs[i]) ||
            (grouping->lists_owners && !pairs_are_alike(pairing, &pairs[leader], &pairs[i])))
            continue;
        grouping->is_told[i] = true;
        if (count++ < CODES_SHOWN || grouping->report->filter.query.shows_all)
            buffer_printf(&codes, " %s", terrain_format(pairs[i].terrains[1]).text);
    }
    if (count > CODES_SHOWN && !grouping->report->filter.query.shows_all)
        buffer_printf(&codes, " and %zu more", count - CODES_SHOWN);
    prose_line(grouping->out, "  %s beside%s", terrain_format(pairs[leader].terrains[0]).text,
               buffer_text(&codes));
    if (grouping->lists_owners)
        write_stakes(grouping->out, grouping->report, &pairs[leader]);
    grouping->out->failed |= codes.failed;
    buffer_release(&codes);
}

static void write_groups(struct buffer *out, const struct contention_report *report,
                         bool lists_owners)
{
    const struct pairing *pairing = &report->pairing;
    struct grouping grouping = {out, report, lists_owners,
                                calloc(pairing->pairs.count + 1, sizeof(bool))};
    out->failed |= !grouping.is_told;
    size_t groups = 0;
    size_t left_out = 0;
    for (size_t i = 0; grouping.is_told && i < pairing->pairs.count; i++) {
        if (grouping.is_told[i] || !is_wanted(&grouping, &pairing->pairs.items[i]))
            continue;
        if (groups++ < GROUPS_SHOWN || report->filter.query.shows_all)
            write_group(&grouping, i);
        else
            left_out++;
    }
    if (left_out)
        prose_line(out, "  and %zu more pair%s; --all lists them", left_out, PLURAL_S(left_out));
    if (!groups)
        prose_line(out, "  none");
    free(grouping.is_told);
}

static void write_omissions(struct buffer *out, const struct contention_report *report)
{
    const struct pairing *pairing = &report->pairing;
    size_t hidden = pairing->hidden_type_count;
    size_t large = pairing->large_rules.count;
    if (hidden)
        prose_line(out, "Left out %zu hidden type%s; --hidden takes them in.", hidden,
                   PLURAL_S(hidden));
    if (large)
        prose_line(out, "Left out %zu rule%s of over %d tiles, first %s; such rules need a map.",
                   large, PLURAL_S(large), LIMIT_PAIRED_RULE_TILES,
                   rule_label(report->set, pairing->large_rules.items[0]).text);
}

void contention_report_text(struct buffer *out, const struct contention_report *report)
{
    const struct pairing *pairing = &report->pairing;
    size_t different = 0;
    size_t lacking = 0;
    for (size_t i = 0; i < pairing->pairs.count; i++) {
        const struct terrain_pair *pair = &pairing->pairs.items[i];
        different += !terrain_equals(pair->terrains[0], pair->terrains[1]);
        lacking += pair_lacks_transition(pair);
    }
    if (!report->scene)
        prose_line(out, "Tried %zu pair%s of %zu terrain type%s.", different, PLURAL_S(different),
                   pairing->types.count, PLURAL_S(pairing->types.count));
    write_omissions(out, report);
    write_contests(out, report);
    if (report->scene)
        return;
    bool lists_owners = report->filter.query.shows_all || is_narrowed(&report->filter);
    if (lists_owners) {
        prose_line(out, "Who owns each edge:");
        write_groups(out, report, true);
    }
    if (!report->filter.flags && !report->filter.rules) {
        prose_line(out, "Pairs with no transition: %zu", lacking);
        if (lacking)
            write_groups(out, report, false);
    }
    if (!lists_owners)
        prose_line(out, "To see who owns an edge, add --terrain A --terrain B.");
}
