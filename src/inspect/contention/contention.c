#include "inspect/contention/report.h"
#include "inspect/rule_names.h"

struct survey {
    struct contention *contention;
    const struct match *match;
    const struct contest_filter *filter;
};

static enum concern concern_of(const struct ruleset *set, const struct clash *clash)
{
    if (!clash->is_meant && rule_is_users(set, clash->loser))
        return CONCERN_LOST;
    return rule_is_users(set, clash->winner) ? CONCERN_WON : CONCERN_NONE;
}

struct contest *contention_count(struct contention *contention, const struct ruleset *set,
                                 const struct clash *clash)
{
    uint32_t key[] = {clash->winning_call, clash->losing_call, clash->is_meant,
                      contention->splits_families ? clash->flag : clash->shape->family};
    uint32_t number =
        ARRAY_RESERVE(&contention->contests, 1)
            ? names_intern(&contention->keys, (struct slice){(const char *)key, sizeof key})
            : NO_NAME;
    if (number == NO_NAME)
        return NULL;
    struct contest *contest = &contention->contests.items[number];
    if (number == contention->contests.count) {
        contention->contests.count++;
        *contest = (struct contest){clash->winner,
                                    clash->loser,
                                    clash->flag,
                                    clash->shape->kind,
                                    .example = clash->hex,
                                    .concern = concern_of(set, clash),
                                    .is_meant = clash->is_meant};
    }
    contest->count++;
    return contest;
}

static int compare_contests(const void *left, const void *right)
{
    const struct contest *a = left;
    const struct contest *b = right;
    if (a->concern != b->concern)
        return order_of(b->concern, a->concern);
    if ((a->kind == FLAG_OF_EDGE) != (b->kind == FLAG_OF_EDGE))
        return a->kind == FLAG_OF_EDGE ? -1 : 1;
    if (a->count != b->count)
        return order_of(b->count, a->count);
    if (a->loser != b->loser)
        return order_of(a->loser, b->loser);
    return a->winner != b->winner ? order_of(a->winner, b->winner) : order_of(a->flag, b->flag);
}

void contention_sort(struct contention *contention)
{
    array_sort(contention->contests.items, contention->contests.count, sizeof(struct contest),
               compare_contests);
    names_release(&contention->keys);
}

static void mark_hex(const struct survey *survey, const struct contest *contest, struct hex hex,
                     unsigned mark)
{
    if (!map_contains(survey->match->map, hex))
        return;
    size_t index = map_index(survey->match->map, hex);
    survey->contention->marks[contest->concern][index] |= (uint8_t)mark;
}

static bool count_clash(void *context, const struct clash *clash)
{
    const struct survey *survey = context;
    const struct map *map = survey->match->map;
    bool is_edge = clash->shape->kind == FLAG_OF_EDGE;
    struct hex across = is_edge ? hex_neighbor(clash->hex, clash->shape->dir) : clash->hex;
    struct terrain here = map_get(map, clash->hex);
    struct terrain there = map_get(map, across);
    if (!map_contains(map, clash->hex) || !filter_takes_clash(survey->filter, clash) ||
        !(filter_takes_in_order(survey->filter, here, there) ||
          filter_takes_in_order(survey->filter, there, here)))
        return true;
    struct contest *contest = contention_count(survey->contention, survey->match->set, clash);
    if (!contest)
        return false;
    /* Half of a border hex is out of the picture, so any other makes a better example. */
    if (contest->count == 1 || (!match_has_flag(survey->match, contest->example, FLAG_BOARD) &&
                                match_has_flag(survey->match, clash->hex, FLAG_BOARD))) {
        contest->winner = clash->winner;
        contest->loser = clash->loser;
        contest->flag = clash->flag;
        contest->example = clash->hex;
        contest->terrains[0] = here;
        contest->terrains[1] = there;
    }
    mark_hex(survey, contest, clash->hex, is_edge ? 1U << clash->shape->dir : CONTESTED_HEX);
    if (is_edge)
        mark_hex(survey, contest, across, 1U << hex_dir_opposite(clash->shape->dir));
    return true;
}

bool contention_find(struct contention *contention, const struct match *match,
                     const struct contest_filter *filter, const struct reporter *reporter)
{
    static const struct contest_filter everything;
    *contention = (struct contention){0};
    for (enum concern concern = CONCERN_NONE; concern < CONCERN_COUNT; concern++) {
        contention->marks[concern] = calloc(map_hex_count(match->map), 1);
        if (!contention->marks[concern])
            return report_no_memory(reporter);
    }
    struct survey survey = {contention, match, filter ? filter : &everything};
    contention->splits_families = survey.filter->query.splits_families;
    struct record record;
    bool found = record_init(&record, match, grid_area(match->grid), reporter) &&
                 (clashes_visit(&record, NULL, count_clash, &survey) || report_no_memory(reporter));
    record_release(&record);
    contention_sort(contention);
    return found;
}

void contention_release(struct contention *contention)
{
    free(contention->contests.items);
    names_release(&contention->keys);
    for (enum concern concern = CONCERN_NONE; concern < CONCERN_COUNT; concern++)
        free(contention->marks[concern]);
    *contention = (struct contention){0};
}

bool contention_report_init(struct contention_report *report, const struct ruleset *set,
                            const struct scene *scene, struct contest_query query, unsigned threads,
                            const struct reporter *reporter)
{
    *report = (struct contention_report){.set = set, .scene = scene};
    struct contest_filter *filter = &report->filter;
    return filter_init(filter, set, query, reporter) &&
           (scene ? contention_find(&report->contention, scene->match, filter, reporter)
                  : pairing_find(&report->pairing, &report->contention, set, filter, threads,
                                 reporter));
}

void contention_report_release(struct contention_report *report)
{
    filter_release(&report->filter);
    contention_release(&report->contention);
    pairing_release(&report->pairing);
}
