/* A counting sort, as in hex_lists.c. */
#include "match/edit/readers.h"

static void list_reader(uint32_t *next, struct reader *all, struct reader reader)
{
    uint32_t slot = (*next)++;
    if (all)
        all[slot] = reader;
}

/* Adds one to a subject's entry in `next` for each of its readers. Unless `all` is NULL, it first
 * stores the reader at that index. */
static void list_rule(const struct ruleset *set, uint32_t rule, uint32_t *next, struct reader *all)
{
    FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles) {
        struct reader reader = {(uint32_t)(tile - set->tiles.items), rule, tile->type_list};
        list_reader(&next[tile->type_list], all, reader);
        for (enum flag_use use = FLAG_NO; use <= FLAG_HAS; use++)
            FOR_EACH_IN (flag, set->numbers, tile->flags[use])
                list_reader(&next[set->type_lists.count + *flag], all, reader);
    }
}

static void list_rules(const struct ruleset *set, uint32_t *next, struct reader *all)
{
    for (uint32_t rule = 0; rule < set->rules.count; rule++)
        if (!rule_is_dropped(&set->rules.items[rule]))
            list_rule(set, rule, next, all);
}

bool readers_init(struct readers *readers, const struct ruleset *set)
{
    size_t subjects = set->type_lists.count + set->flags.count;
    uint32_t *first = calloc(subjects + 2, sizeof *first);
    *readers = (struct readers){first, .list_count = (uint32_t)set->type_lists.count};
    if (!first)
        return false;
    list_rules(set, first + 2, NULL);
    size_t count = 0;
    for (size_t subject = 2; subject < subjects + 2; subject++) {
        count += first[subject];
        first[subject] = (uint32_t)count;
    }
    if (count >= UINT32_MAX || !ARRAY_RESERVE(&readers->all, count + 1))
        return false;
    readers->all.count = count;
    list_rules(set, first + 1, readers->all.items);
    return true;
}

void readers_release(struct readers *readers)
{
    free(readers->first);
    free(readers->all.items);
}

struct span readers_of_list(const struct readers *readers, uint32_t list)
{
    return (struct span){readers->first[list], readers->first[list + 1] - readers->first[list]};
}

/* The first of the readers from `low` to `high` whose rule is at least `rule`, or `high`. */
static uint32_t find_rule(const struct readers *readers, uint32_t low, uint32_t high, uint64_t rule)
{
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (readers->all.items[middle].rule < rule)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct span readers_of_flag(const struct readers *readers, uint32_t flag, uint32_t first_rule,
                            uint32_t last_rule)
{
    const uint32_t *bounds = readers->first + readers->list_count + flag;
    uint32_t first = find_rule(readers, bounds[0], bounds[1], first_rule);
    return (struct span){first,
                         find_rule(readers, first, bounds[1], (uint64_t)last_rule + 1) - first};
}
