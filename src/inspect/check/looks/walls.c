/* wall-gap. A wall runs from corner to corner, so it has a gap wherever no rule holds one. Two
 * walled terrains side by side leave such a corner, if the rules of neither take the one where both
 * meet open ground. So does one terrain with a wall for each of two kinds of ground. */
#include "inspect/check/looks/corner_table.h"

enum {
    /* The base's own walls do not all join, so the user's may miss less than this part of them. */
    MISSED_SHARE = 3,
};

/* A terrain that has a wall against open ground. */
struct wall {
    struct sample sample;
    uint32_t number; /* in the table */
    const struct corner_rule *rule;
    size_t miss_count; /* the walls that it does not join */
};

struct wall_search {
    struct checker *checker;
    const struct ruleset *set;
    struct corner_table table;
    uint32_t outside; /* open ground, in the table */
    ARRAY(struct wall) walls;
    bool is_walled[LIMIT_CHECK_WALLS]; /* by number in the table */
};

/* The list of the one hex that is not open ground, where the rule draws a wall round that; or NONE.
 */
static uint32_t walled_list(const struct wall_search *search, const struct corner_rule *rule)
{
    struct terrain outside = search->table.looks->types.items[0].terrain;
    uint32_t walled = NONE;
    size_t open = 0;
    for (size_t i = 0; i < CORNER_HEXES; i++) {
        if (type_list_fits(search->set, rule->at.tiles[i]->type_list, outside))
            open++;
        else
            walled = rule->at.tiles[i]->type_list;
    }
    return open == 2 && rule->family != NONE && corner_rule_is_live(&search->table, rule) &&
                   rule_draws(search->set, rule->rule)
               ? walled
               : NONE;
}

static void list_walls(struct wall_search *search)
{
    bool *is_listed = checker_alloc(search->checker, search->set->type_lists.count, sizeof(bool));
    sample_array samples = {0};
    for (size_t i = 0; is_listed && i < search->table.rules.count; i++) {
        const struct corner_rule *rule = &search->table.rules.items[i];
        uint32_t list = walled_list(search, rule);
        if (list == NONE || is_listed[list])
            continue;
        is_listed[list] = true;
        samples_of_list(search->table.looks, list, LIMIT_CHECK_WALLS, &samples);
        for (size_t k = 0; k < samples.count; k++) {
            struct wall wall = {samples.items[k],
                                corner_table_add(&search->table, samples.items[k].terrain),
                                .rule = rule};
            if (wall.number != NONE && !search->is_walled[wall.number])
                search->is_walled[wall.number] =
                    checker_has(search->checker, ARRAY_PUSH(&search->walls, wall));
        }
    }
    free(samples.items);
}

/* Tries the twelve ways in which two terrains can meet open ground. A rule that only lacks its
 * piece counts as there, since that has a finding of its own. */
static bool is_closed(const struct wall_search *search, uint32_t a, uint32_t b, uint32_t family)
{
    for (unsigned way = 0; way < 4 * CORNER_HEXES; way++) {
        uint32_t numbers[CORNER_HEXES];
        unsigned open = way / 4;
        numbers[open] = search->outside;
        numbers[(open + 1) % CORNER_HEXES] = way & 1 ? a : b;
        numbers[(open + 2) % CORNER_HEXES] = way & 1 ? b : a;
        if (!corner_table_find(&search->table, way & 2 ? CORNER_R : CORNER_TR, numbers, family,
                               false))
            return false;
    }
    return true;
}

/* A joint may claim a corner on one hex alone, so any rule will do. */
static bool walls_join(const struct wall_search *search, const struct wall *a, const struct wall *b)
{
    return is_closed(search, a->number, b->number, NONE);
}

static void report_gaps(struct wall_search *search, const struct wall *wall,
                        const sample_array *others)
{
    struct checker *checker = search->checker;
    struct buffer list = {0};
    samples_list(&list, others);
    struct terrain_text code = terrain_format(wall->sample.code);
    if (checker_has(checker, !list.failed))
        checker_report_caused(
            checker, checker_rule_name(checker, wall->rule->rule, wall->rule->rule),
            corner_rule_call(&search->table, wall->rule)->blame, SEVERITY_WARNING, CODE_WALL_GAP,
            "the wall of %s has a gap beside %s: where they meet %s, neither draws "
            "the corner; add each to the terrain that the other's wall joins",
            code.text, buffer_text(&list),
            terrain_format(search->table.looks->types.items[0].terrain).text);
    buffer_release(&list);
}

static void count_misses(struct wall_search *search)
{
    struct wall *walls = search->walls.items;
    for (size_t a = 0; a < search->walls.count; a++) {
        for (size_t b = 0; b < a; b++) {
            bool is_missed = !walls_join(search, &walls[a], &walls[b]);
            walls[a].miss_count += is_missed;
            walls[b].miss_count += is_missed;
        }
    }
}

/* Of two walls that do not join, the one that misses more others is the likely cause. */
static bool is_more_at_fault(const struct wall *wall, const struct wall *other)
{
    return wall->miss_count != other->miss_count ? wall->miss_count > other->miss_count
                                                 : wall > other;
}

static void check_wall(struct wall_search *search, const struct wall *wall)
{
    bool is_users = rule_is_users(search->set, wall->rule->rule);
    sample_array peers = {0};
    sample_array foreign = {0};
    size_t foreign_kin = 0;
    for (size_t i = 0; i < search->walls.count; i++) {
        const struct wall *other = &search->walls.items[i];
        bool is_peer = rule_is_users(search->set, other->rule->rule) == is_users;
        bool is_kin = !is_peer && is_users && other->rule->family == wall->rule->family;
        foreign_kin += is_kin;
        if ((is_peer ? is_more_at_fault(wall, other) : is_kin) && !walls_join(search, wall, other))
            checker_has(search->checker, ARRAY_PUSH(is_peer ? &peers : &foreign, other->sample));
    }
    for (size_t i = 0; foreign.count * MISSED_SHARE >= foreign_kin && i < foreign.count; i++)
        checker_has(search->checker, ARRAY_PUSH(&peers, foreign.items[i]));
    if (peers.count)
        report_gaps(search, wall, &peers);
    free(peers.items);
    free(foreign.items);
}

/* The ground outside, where the rule draws the wall's corner against other than open ground. */
static const struct sample *other_outside(struct wall_search *search, const struct wall *wall,
                                          const struct corner_rule *rule)
{
    const struct ruleset *set = search->set;
    if (rule->family != wall->rule->family || set->rules.items[rule->rule].rotation ||
        !corner_rule_is_live(&search->table, rule) || !rule_draws(set, rule->rule))
        return NULL;
    for (size_t i = 0; i < CORNER_HEXES; i++) {
        uint32_t outside = rule->at.tiles[(i + 1) % CORNER_HEXES]->type_list;
        if (outside == rule->at.tiles[(i + 2) % CORNER_HEXES]->type_list &&
            type_list_fits(set, rule->at.tiles[i]->type_list, wall->sample.terrain) &&
            !type_list_fits(set, outside, wall->sample.terrain))
            return sample_of_list(search->table.looks, outside);
    }
    return NULL;
}

static void check_outsides(struct wall_search *search, const struct wall *wall)
{
    struct checker *checker = search->checker;
    for (size_t i = 0; i < search->table.rules.count; i++) {
        const struct corner_rule *rule = &search->table.rules.items[i];
        const struct sample *ground = other_outside(search, wall, rule);
        uint32_t other = ground ? corner_table_add(&search->table, ground->terrain) : NONE;
        if (other == NONE || other == search->outside || search->is_walled[other] ||
            is_closed(search, wall->number, other, rule->family))
            continue;
        struct terrain_text code = terrain_format(ground->code);
        checker_report_caused(
            checker, checker_rule_name(checker, rule->rule, rule->rule),
            corner_rule_call(&search->table, wall->rule)->blame, SEVERITY_WARNING, CODE_WALL_GAP,
            "the wall of %s has a gap where %s meets %s outside it, since neither this nor %s "
            "takes a corner with both; let the later one border on both",
            terrain_format(wall->sample.code).text, code.text,
            terrain_format(search->table.looks->types.items[0].terrain).text,
            checker_rule_name(checker, rule->rule, wall->rule->rule));
    }
}

static bool covers_some_rule(const struct wall_search *search)
{
    for (size_t i = 0; i < search->table.rules.count; i++)
        if (checker_covers(
                search->checker,
                corner_rule_call(&search->table, &search->table.rules.items[i])->blame.link))
            return true;
    return false;
}

void check_walls(struct looks *looks)
{
    struct wall_search search = {.checker = looks->checker, .set = looks->set};
    corner_table_init(&search.table, looks);
    search.outside = looks->types.count && covers_some_rule(&search)
                         ? corner_table_add(&search.table, looks->types.items[0].terrain)
                         : NONE;
    if (search.outside != NONE) {
        check_corner_sets(&search.table, search.outside);
        list_walls(&search);
        count_misses(&search);
    }
    for (size_t i = 0; i < search.walls.count; i++) {
        const struct wall *wall = &search.walls.items[i];
        if (checker_covers(search.checker,
                           corner_rule_call(&search.table, wall->rule)->blame.link)) {
            check_wall(&search, wall);
            check_outsides(&search, wall);
        }
    }
    corner_table_release(&search.table);
    free(search.walls.items);
}
