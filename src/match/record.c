/* The flag boards say which flags each hex ends with, and a counting sort, as in hex_lists.c, lists
 * those by hex. One walk through the log, or an edited match's marks, then finds the tile that
 * first set each. */
#include "match/record.h"

/* Adds one to the entry in `next` of each hex with the flag. Unless `claims` is NULL, it first
 * stores a claim at that index. */
static size_t list_flag(const struct record *record, uint32_t flag, uint32_t *next,
                        struct claim *claims)
{
    struct grid grid = record->match->grid;
    struct rect area = record->area;
    const uint64_t *board = record->match->flag_boards[flag];
    size_t count = 0;
    for (int x = area.x; board && x < area.x + area.width; x++) {
        const uint64_t *column = board + (x + 1) * grid.column_words;
        for (int top = area.y; top < area.y + area.height; top += WORD_BITS) {
            for (uint64_t bits = column_window(column, grid.column_words, top + 1); bits;
                 bits &= bits - 1) {
                struct hex hex = {x, top + __builtin_ctzll(bits)};
                if (!rect_contains(record->area, hex.x, hex.y))
                    break;
                uint32_t slot = next[area_cell(record->area, hex)]++;
                if (claims)
                    claims[slot] = (struct claim){flag, NONE};
                count++;
            }
        }
    }
    return count;
}

static void credit_tile(struct record *record, const struct rule_tile *tile, struct hex hex)
{
    const struct ruleset *set = record->match->set;
    FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET]) {
        const struct claim *found = record_find(record, hex, *flag);
        if (found && found->tile == NONE && !match_starts_with_flag(record->match, hex, *flag))
            record->claims.items[found - record->claims.items].tile =
                (uint32_t)(tile - set->tiles.items);
    }
}

static bool sets_flags(const struct ruleset *set, const struct rule *rule)
{
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        if (tile->flags[FLAG_SET].count)
            return true;
    return false;
}

static int rule_reach(const struct ruleset *set, const struct rule *rule)
{
    int reach = 0;
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        reach = int_max(reach, int_max(abs(tile->offset.x), abs(tile->offset.y) + 1));
    return reach;
}

static void credit_rule(struct record *record, size_t number)
{
    const struct match *match = record->match;
    const struct ruleset *set = match->set;
    const struct rule *rule = &set->rules.items[number];
    if (!match->outcomes[number].applications.count || !sets_flags(set, rule))
        return;
    int reach = rule_reach(set, rule);
    struct rect area = record->area;
    FOR_EACH_IN (application, match->applications, match->outcomes[number].applications) {
        if (application->x < area.x - reach || application->x >= area.x + area.width + reach ||
            application->y < area.y - reach || application->y >= area.y + area.height + reach)
            continue;
        FOR_EACH_IN (tile, set->tiles, rule->tiles)
            credit_tile(record, tile, hex_shift(application_origin(*application), tile->offset));
    }
}

static void credit_marks(struct record *record)
{
    const struct match *match = record->match;
    for (size_t cell = 0; cell < area_cell_count(record->area); cell++) {
        struct hex hex = area_hex(record->area, cell);
        FOR_EACH_IN (number, match->marks.tiles, hex_lists_at(&match->marks, hex))
            credit_tile(record, &match->set->tiles.items[*number], hex);
    }
}

bool record_init(struct record *record, const struct match *match, struct rect area,
                 const struct reporter *reporter)
{
    const struct ruleset *set = match->set;
    *record = (struct record){.match = match, .area = rect_intersect(area, grid_area(match->grid))};
    size_t hexes = area_cell_count(record->area);
    uint32_t *first = record->first_claim = calloc(hexes + 2, sizeof *first);
    if (!first)
        return report_no_memory(reporter);
    /* hex_lists.c explains the offsets of 2 and 1. */
    size_t count = 0;
    for (uint32_t flag = 0; flag < set->flags.count; flag++)
        count += list_flag(record, flag, first + 2, NULL);
    if (count * sizeof(struct claim) > LIMIT_MATCH_BYTES + LIMIT_MATCH_BYTES_PER_HEX * hexes)
        return report_error(reporter, IN_FILE(match->map->file), CODE_LIMIT,
                            "the flags take more than the limit of %d MiB and %d bytes for each "
                            "hex",
                            LIMIT_MATCH_BYTES / MEBIBYTE, LIMIT_MATCH_BYTES_PER_HEX);
    if (!ARRAY_RESERVE(&record->claims, count + 1))
        return report_no_memory(reporter);
    record->claims.count = count;
    for (size_t cell = 2; cell < hexes + 2; cell++)
        first[cell] += first[cell - 1];
    for (uint32_t flag = 0; flag < set->flags.count; flag++)
        list_flag(record, flag, first + 1, record->claims.items);
    if (match_is_edited(match))
        credit_marks(record);
    else
        for (size_t rule = 0; rule < set->rules.count; rule++)
            credit_rule(record, rule);
    return true;
}

void record_release(struct record *record)
{
    free(record->first_claim);
    free(record->claims.items);
    *record = (struct record){0};
}

int ruleset_reach(const struct ruleset *set)
{
    int reach = 0;
    for (size_t i = 0; i < set->rules.count; i++)
        reach = int_max(reach, rule_reach(set, &set->rules.items[i]));
    return 2 * reach;
}

struct span record_claims(const struct record *record, struct hex hex)
{
    if (!rect_contains(record->area, hex.x, hex.y))
        return (struct span){0};
    const uint32_t *first = record->first_claim + area_cell(record->area, hex);
    return (struct span){first[0], first[1] - first[0]};
}

const struct claim *record_find(const struct record *record, struct hex hex, uint32_t flag)
{
    struct span span = record_claims(record, hex);
    if (!span.count)
        return NULL;
    const struct claim *claim = record->claims.items + span.first;
    for (uint32_t count = span.count; count > 1; count -= count / 2)
        claim += claim[count / 2].flag <= flag ? count / 2 : 0;
    return claim->flag == flag ? claim : NULL;
}
