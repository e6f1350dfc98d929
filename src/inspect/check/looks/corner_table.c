#include "inspect/check/looks/corner_table.h"

/* Macros leave out a turn by giving it a name such as "skip", for which there is no image. */
static bool lacks_corner_piece(const struct ruleset *set, const struct rule *rule)
{
    const char *file = rule_missing_file(set, rule);
    const char *dash = strrchr(path_base_name(file), '-');
    return dash && corner_parse((struct slice){dash + 1, strcspn(dash + 1, ".")}) != CORNER_COUNT;
}

/* A transition over two edges has three such tiles too. A rule that needs a flag cannot be counted
 * on. */
static bool read_rule(const struct checker *checker, uint32_t number, struct corner_rule *found)
{
    const struct ruleset *set = checker->set;
    const struct rule *rule = &set->rules.items[number];
    found->rule = number;
    if (!rule_corner_tiles(set, number, &found->at) ||
        (rule_is_dropped(rule) && !lacks_corner_piece(set, rule)))
        return false;
    found->family = tile_claimed_family(checker, found->at.tiles[0], FLAG_OF_CORNER);
    for (size_t i = 0; i < CORNER_HEXES; i++) {
        const struct rule_tile *tile = found->at.tiles[i];
        if (tile_claims_edge(checker, tile) || tile->flags[FLAG_HAS].count)
            return false;
        if (tile_claimed_family(checker, tile, FLAG_OF_CORNER) != found->family)
            found->family = NONE;
    }
    return found->family != NONE || rule_draws(set, number);
}

void corner_table_init(struct corner_table *table, struct looks *looks)
{
    struct checker *checker = looks->checker;
    *table = (struct corner_table){.looks = looks};
    struct corner_rule found;
    for (uint32_t rule = 0; rule < looks->set->rules.count; rule++)
        if (read_rule(checker, rule, &found))
            checker_has(checker, ARRAY_PUSH(&table->rules, found));
    table->words = table->rules.count / WORD_BITS + 1;
    table->live = checker_alloc(checker, 3 * table->words, sizeof(uint64_t));
    if (!table->live) {
        table->rules.count = 0;
        return;
    }
    table->by_corner[CORNER_TR] = table->live + table->words;
    table->by_corner[CORNER_R] = table->live + 2 * table->words;
    for (uint32_t i = 0; i < table->rules.count; i++) {
        board_set(table->by_corner[table->rules.items[i].at.corner], i);
        if (!rule_is_dropped(&looks->set->rules.items[table->rules.items[i].rule]))
            board_set(table->live, i);
    }
}

void corner_table_release(struct corner_table *table)
{
    free(table->rules.items);
    names_release(&table->terrains);
    free(table->fitting.items);
}

static void mark_fitting(const struct corner_table *table, struct terrain terrain, uint64_t *bits,
                         uint8_t *answers)
{
    enum { UNKNOWN, FITS, DOES_NOT_FIT };
    for (uint32_t i = 0; i < table->rules.count; i++) {
        for (size_t hex = 0; hex < CORNER_HEXES; hex++) {
            uint32_t list = table->rules.items[i].at.tiles[hex]->type_list;
            if (answers[list] == UNKNOWN)
                answers[list] =
                    type_list_fits(table->looks->set, list, terrain) ? FITS : DOES_NOT_FIT;
            if (answers[list] == FITS)
                board_set(bits + hex * table->words, i);
        }
    }
}

uint32_t corner_table_add(struct corner_table *table, struct terrain terrain)
{
    struct checker *checker = table->looks->checker;
    uint32_t number = names_find(&table->terrains, terrain_key(&terrain));
    if (number != NO_NAME || table->fitting.count == LIMIT_CHECK_WALLS)
        return number;
    uint64_t *bits = checker_alloc(checker, CORNER_HEXES * table->words, sizeof *bits);
    uint8_t *answers = calloc(checker->set->type_lists.count + 1, 1);
    if (bits && answers && ARRAY_RESERVE(&table->fitting, 1))
        number = names_intern(&table->terrains, terrain_key(&terrain));
    if (number != NO_NAME) {
        mark_fitting(table, terrain, bits, answers);
        table->fitting.items[table->fitting.count++] = bits;
    }
    checker_has(checker, number != NO_NAME);
    free(answers);
    return number;
}

const struct corner_rule *corner_table_find(const struct corner_table *table, enum corner corner,
                                            const uint32_t terrains[CORNER_HEXES], uint32_t family,
                                            bool must_be_live)
{
    for (size_t word = 0; word < table->words; word++) {
        uint64_t bits =
            table->by_corner[corner][word] & (must_be_live ? table->live[word] : UINT64_MAX);
        for (size_t hex = 0; hex < CORNER_HEXES; hex++)
            bits &= table->fitting.items[terrains[hex]][hex * table->words + word];
        for (; bits; bits &= bits - 1) {
            const struct corner_rule *rule =
                &table->rules.items[word * WORD_BITS + (size_t)__builtin_ctzll(bits)];
            if (family == NONE || family == rule->family)
                return rule;
        }
    }
    return NULL;
}
