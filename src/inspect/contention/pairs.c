/* Runs the real matcher on made-up maps, called charts, and reads from its record who took and who
 * lost the flags of each pair. A pair is one hex of its second terrain, the island, in a sea of its
 * first. Islands stand three apart in columns, so that no hex touches two of them. Seas lie side by
 * side, with a spare column at each end. Each chart is a job for one thread. */
#include "inspect/contention/pairs.h"

#include "base/workers.h"
#include "inspect/draft.h"
#include "inspect/rule_names.h"

enum {
    ISLAND_STEP = 3,
    SHORE = 2,              /* columns of sea beside an island */
    ISLANDS_IN_COLUMN = 19, /* so that a column fits in one word of the matcher's bitboards */
    CHART_HEIGHT = ISLANDS_IN_COLUMN * ISLAND_STEP + 2 * SHORE, /* border included */
    PAIRS_IN_CHART = 4000,
};

/* One made-up map. */
struct chart {
    struct span pairs;
    stake_array stakes;
};

struct pair_search {
    struct pairing *pairing;
    struct contention *contention;
    const struct ruleset *set;
    const struct contest_filter *filter;
    const struct reporter *reporter;
    struct flag_shape *shapes;
    ARRAY(struct chart) charts;
};

struct chart_job {
    const struct pair_search *search;
    struct chart *chart;
    struct hex *islands; /* by pair of the chart */
    struct map *map;
    uint32_t *pair_at;   /* by map_index: the pair whose island is there, plus one */
    size_t *last_stakes; /* by pair of the chart, plus one */
};

static bool list_pairs(struct pairing *pairing, const struct contest_filter *filter)
{
    const terrain_array *types = &pairing->types;
    for (size_t first = 0; first < types->count; first++) {
        for (size_t second = 0; second < types->count; second++) {
            struct terrain a = types->items[first];
            struct terrain b = types->items[second];
            bool is_listed_already = second < first && filter_takes_in_order(filter, b, a);
            if (!is_listed_already && filter_takes_in_order(filter, a, b) &&
                !ARRAY_PUSH(&pairing->pairs, (struct terrain_pair){.terrains = {a, b}}))
                return false;
        }
    }
    return true;
}

static bool starts_sea(const struct terrain_pair *pairs, uint32_t index)
{
    return !index || !terrain_equals(pairs[index].terrains[0], pairs[index - 1].terrains[0]);
}

static bool plan_charts(struct pair_search *search)
{
    enum { MOST_SEAS = 200 };
    const struct pairing *pairing = search->pairing;
    struct chart *chart = NULL;
    int seas = 0;
    for (uint32_t pair = 0; pair < pairing->pairs.count; pair++) {
        seas += starts_sea(pairing->pairs.items, pair);
        if (!chart || chart->pairs.count == PAIRS_IN_CHART || seas > MOST_SEAS) {
            if (!ARRAY_PUSH(&search->charts, (struct chart){.pairs = {pair, 0}}))
                return false;
            chart = &search->charts.items[search->charts.count - 1];
            seas = 1;
        }
        chart->pairs.count++;
    }
    return true;
}

/* Gives the map's width. */
static int place_islands(const struct chart_job *job, const struct terrain_pair *pairs)
{
    int x = -SHORE - 1;
    int row = 0;
    for (uint32_t i = 0; i < job->chart->pairs.count; i++, row++) {
        if (starts_sea(pairs, i) || row == ISLANDS_IN_COLUMN) {
            x += starts_sea(pairs, i) ? 2 * SHORE + 1 : ISLAND_STEP;
            row = 0;
        }
        job->islands[i] = (struct hex){x, SHORE + 1 + row * ISLAND_STEP};
    }
    return x + SHORE + 1;
}

static bool flood_around(struct map *map, int x, struct terrain sea,
                         const struct reporter *reporter)
{
    uint16_t number;
    if (!map_number_code(map, (struct map_code){.terrain = sea}, &number, reporter))
        return false;
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++)
        for (hex.x = x - SHORE; hex.x <= x + SHORE; hex.x++)
            map->cells[map_index(map, hex)] = number;
    return true;
}

static bool draw_chart(struct chart_job *job)
{
    const struct reporter *reporter = job->search->reporter;
    struct span span = job->chart->pairs;
    const struct terrain_pair *pairs = job->search->pairing->pairs.items + span.first;
    struct map *map = job->map =
        map_new(place_islands(job, pairs), CHART_HEIGHT, pairs[0].terrains[0], NULL, reporter);
    if (!map)
        return false;
    job->pair_at = calloc(map_hex_count(map), sizeof *job->pair_at);
    if (!job->pair_at)
        return report_no_memory(reporter);
    for (uint32_t i = 0; i < span.count; i++) {
        struct hex island = job->islands[i];
        if ((island.y == SHORE + 1 &&
             !flood_around(map, island.x, pairs[i].terrains[0], reporter)) ||
            !map_set(map, island, pairs[i].terrains[1], reporter))
            return false;
        job->pair_at[map_index(map, island)] = span.first + i + 1;
    }
    return true;
}

static int compare_stakes(const void *left, const void *right)
{
    const struct stake *a = left;
    const struct stake *b = right;
    if (a->pair != b->pair)
        return order_of(a->pair, b->pair);
    if ((a->winner == NONE) != (b->winner == NONE))
        return a->winner == NONE ? -1 : 1;
    if (a->call != b->call)
        return order_of(a->call, b->call);
    return a->family != b->family ? order_of(a->family, b->family)
                                  : order_of(a->winning_call, b->winning_call);
}

/* Each pair's stakes come call by call, so most repeats are of the last one. */
static bool add_stake(const struct chart_job *job, struct stake stake)
{
    stake_array *stakes = &job->chart->stakes;
    size_t *last = &job->last_stakes[stake.pair - job->chart->pairs.first];
    if (*last && compare_stakes(&stakes->items[*last - 1], &stake) == 0)
        return true;
    if (!ARRAY_PUSH(stakes, stake))
        return false;
    *last = stakes->count;
    return true;
}

static uint32_t pair_of_island(const struct chart_job *job, struct hex hex)
{
    return map_contains(job->map, hex) ? job->pair_at[map_index(job->map, hex)] - 1 : NONE;
}

static bool note_clash(void *context, const struct clash *clash)
{
    const struct chart_job *job = context;
    uint32_t pair = pair_of_island(job, clash->hex);
    bool is_on_island = pair != NONE;
    if (!is_on_island && clash->shape->kind == FLAG_OF_EDGE)
        pair = pair_of_island(job, hex_neighbor(clash->hex, clash->shape->dir));
    if (pair == NONE || !filter_takes_clash(job->search->filter, clash))
        return true;
    /* A flag of a whole hex is counted once for each type, not for each of its pairs. */
    const struct terrain *terrains = job->search->pairing->pairs.items[pair].terrains;
    if (clash->shape->kind == FLAG_OF_HEX && !terrain_equals(terrains[0], terrains[1]))
        return true;
    return add_stake(job,
                     (struct stake){pair, clash->losing_call, clash->shape->family, clash->loser,
                                    clash->flag, clash->winner, clash->winning_call, is_on_island});
}

/* With `dir` HEX_DIR_COUNT the hex is the island. Otherwise the island lies that way from it. */
static bool note_owners(const struct chart_job *job, const struct record *record, uint32_t pair,
                        struct hex hex, enum hex_dir dir)
{
    const struct pair_search *search = job->search;
    bool is_island = dir == HEX_DIR_COUNT;
    struct span claims = record_claims(record, hex);
    FOR_EACH_IN (claim, record->claims, claims) {
        const struct flag_shape *shape = &search->shapes[claim->flag];
        if (shape->kind == FLAG_OF_HEX ||
            (!is_island && (shape->kind != FLAG_OF_EDGE || shape->dir != dir)))
            continue;
        uint32_t rule = claim_rule(search->set, claim);
        search->pairing->pairs.items[pair].is_drawn |= rule_draws(search->set, rule);
        if ((!search->filter->flags || search->filter->flags[claim->flag]) &&
            !add_stake(job, (struct stake){pair, rule_call(search->set, rule), shape->family, rule,
                                           claim->flag, NONE, NONE, is_island}))
            return false;
    }
    return true;
}

/* Sorts the stakes, keeps one of each, and counts them in their pairs. */
static void settle_stakes(const struct chart_job *job)
{
    stake_array *stakes = &job->chart->stakes;
    array_sort(stakes->items, stakes->count, sizeof *stakes->items, compare_stakes);
    size_t kept = 0;
    for (size_t i = 0; i < stakes->count; i++) {
        struct stake stake = stakes->items[i];
        if (kept && compare_stakes(&stakes->items[kept - 1], &stake) == 0)
            continue;
        stakes->items[kept++] = stake;
        struct terrain_pair *pair = &job->search->pairing->pairs.items[stake.pair];
        (stake.winner == NONE ? &pair->owners : &pair->shadowed)->count++;
    }
    stakes->count = kept;
}

static bool read_chart(struct chart_job *job, const struct record *record)
{
    struct span pairs = job->chart->pairs;
    for (uint32_t i = 0; i < pairs.count; i++) {
        struct hex island = job->islands[i];
        if (!note_owners(job, record, pairs.first + i, island, HEX_DIR_COUNT))
            return false;
        for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++)
            if (!note_owners(job, record, pairs.first + i, hex_neighbor(island, dir),
                             hex_dir_opposite(dir)))
                return false;
    }
    if (!clashes_visit(record, NULL, note_clash, job))
        return false;
    settle_stakes(job);
    return true;
}

static bool run_chart(void *context, size_t number, unsigned worker)
{
    (void)worker;
    const struct pair_search *search = context;
    const struct reporter *reporter = search->reporter;
    struct chart *chart = &search->charts.items[number];
    struct chart_job job = {search, chart, calloc(chart->pairs.count, sizeof(struct hex)),
                            .last_stakes = calloc(chart->pairs.count, sizeof(size_t))};
    bool is_drawn =
        ((job.islands && job.last_stakes) || report_no_memory(reporter)) && draw_chart(&job);
    struct match *match = is_drawn ? match_run(search->set, job.map, reporter) : NULL;
    struct record record = {0};
    bool done = match && record_init(&record, match, grid_area(match->grid), reporter) &&
                (read_chart(&job, &record) || report_no_memory(reporter));
    record_release(&record);
    match_free(match);
    map_free(job.map);
    free(job.islands);
    free(job.pair_at);
    free(job.last_stakes);
    return done;
}

static bool count_stake(const struct pair_search *search, const struct stake *stake)
{
    struct clash clash = {.flag = stake->flag,
                          .shape = &search->shapes[stake->flag],
                          .winner = stake->winner,
                          .loser = stake->rule,
                          .winning_call = stake->winning_call,
                          .losing_call = stake->call,
                          .is_meant = rule_leaves_to_chance(search->set, stake->winner)};
    struct contest *contest = contention_count(search->contention, search->set, &clash);
    if (contest && contest->count == 1) {
        const struct terrain *terrains = search->pairing->pairs.items[stake->pair].terrains;
        contest->terrains[0] = terrains[stake->is_on_second];
        contest->terrains[1] = terrains[!stake->is_on_second];
    }
    return contest != NULL;
}

static bool join_charts(const struct pair_search *search)
{
    struct pairing *pairing = search->pairing;
    for (size_t i = 0; i < search->charts.count; i++) {
        const stake_array *stakes = &search->charts.items[i].stakes;
        for (size_t k = 0; k < stakes->count; k++)
            if (!ARRAY_PUSH(&pairing->stakes, stakes->items[k]) ||
                (stakes->items[k].winner != NONE && !count_stake(search, &stakes->items[k])))
                return false;
    }
    uint32_t next = 0;
    for (size_t i = 0; i < pairing->pairs.count; i++) {
        struct terrain_pair *pair = &pairing->pairs.items[i];
        pair->owners.first = next;
        pair->shadowed.first = next + pair->owners.count;
        next = pair->shadowed.first + pair->shadowed.count;
    }
    contention_sort(search->contention);
    return true;
}

static bool drop_large_rules(struct pairing *pairing, struct draft_set *draft)
{
    for (uint32_t rule = 0; rule < draft->set.rules.count; rule++) {
        const struct rule *original = &draft->set.rules.items[rule];
        if (original->tiles.count <= LIMIT_PAIRED_RULE_TILES || rule_is_dropped(original))
            continue;
        draft_drop(draft, rule);
        if (!ARRAY_PUSH(&pairing->large_rules, rule))
            return false;
    }
    return true;
}

bool pairing_find(struct pairing *pairing, struct contention *contention, const struct ruleset *set,
                  const struct contest_filter *filter, unsigned threads,
                  const struct reporter *reporter)
{
    *pairing = (struct pairing){0};
    struct draft_set draft;
    bool is_drafted = draft_init(&draft, set) && drop_large_rules(pairing, &draft);
    struct pair_search search = {pairing, contention, &draft.set,
                                 filter,  reporter,   .shapes = flag_shapes_new(set)};
    bool found =
        pair_types_find(&pairing->types, &pairing->hidden_type_count, set, filter, reporter) &&
        ((is_drafted && search.shapes && list_pairs(pairing, filter) && plan_charts(&search)) ||
         report_no_memory(reporter)) &&
        workers_run(threads, search.charts.count, run_chart, &search) &&
        (join_charts(&search) || report_no_memory(reporter));
    for (size_t i = 0; i < search.charts.count; i++)
        free(search.charts.items[i].stakes.items);
    free(search.charts.items);
    free(search.shapes);
    draft_release(&draft);
    return found;
}

void pairing_release(struct pairing *pairing)
{
    free(pairing->types.items);
    free(pairing->large_rules.items);
    free(pairing->pairs.items);
    free(pairing->stakes.items);
    *pairing = (struct pairing){0};
}
