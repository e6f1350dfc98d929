/* Rules are applied one after another. Only the hexes that fit a rule's pivot (see plan.h) can be
 * candidates. Each other tile and each flag becomes a probe, which tests 64 candidates at once on a
 * board (see board.h). The few that pass are visited one by one in the game's order: by terrain
 * code, then column, then row. The order matters because a rule's own flags can block or enable it
 * at the next hex, so those flags are tested again at each visit. A visit that passes sets the
 * flags, and is logged as an application. */
#include "match/match.h"

#include "match/type_boards.h"

enum { FEW_CANDIDATES = 24 };

struct candidate {
    int16_t x, y; /* of the pivot */
    uint16_t rank;
};

struct matcher {
    struct match *match;
    const struct ruleset *set;
    const struct reporter *reporter;
    struct type_boards types;
    uint32_t *last_setter; /* by flag: the latest rule that can set it, plus one */
    uint32_t *rank_starts;
    size_t flag_bytes;
    /* Of the current rule. */
    probe_array filters;          /* tested on 64 hexes at once */
    probe_array rechecks, claims; /* flags that are tested, and set, at each visit */
    ARRAY(struct candidate) candidates, sorted;
};

static uint64_t *flag_board(struct matcher *matcher, uint32_t flag)
{
    uint64_t **board = &matcher->match->flag_boards[flag];
    if (!*board) {
        *board = calloc(grid_words(matcher->match->grid), sizeof **board);
        matcher->flag_bytes += grid_words(matcher->match->grid) * sizeof **board;
    }
    return *board;
}

/* Adds the tests of flags that can be made before the rule's turn. Clears `possible` if it needs a
 * flag that no hex has. */
static bool add_flag_filters(struct matcher *matcher, const struct rule *rule,
                             struct hex_offset pivot, bool *possible)
{
    const struct ruleset *set = matcher->set;
    uint64_t **boards = matcher->match->flag_boards;
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET])
            matcher->last_setter[*flag] = tile->rule + 1;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_NO])
            if (boards[*flag] &&
                !probes_add(&matcher->filters, boards[*flag], false, pivot, tile->offset))
                return false;
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_HAS]) {
            if (!boards[*flag])
                *possible = false;
            else if (matcher->last_setter[*flag] != tile->rule + 1 &&
                     !probes_add(&matcher->filters, boards[*flag], true, pivot, tile->offset))
                return false;
        }
    }
    return true;
}

static bool find_candidates(struct matcher *matcher, const struct rule *rule,
                            const struct rule_tile *pivot)
{
    struct grid grid = matcher->match->grid;
    const uint64_t *board = type_boards_board(&matcher->types, pivot->type_list);
    for (int column = 0; column < grid.columns - 1; column++) {
        for (int word = 0; word < grid.column_words; word++) {
            uint64_t bits = *board++;
            if (!bits || !(bits = probes_filter(&matcher->filters, grid, bits, column, word)))
                continue;
            if (!ARRAY_RESERVE(&matcher->candidates, WORD_BITS))
                return false;
            for (; bits; bits &= bits - 1) {
                struct hex hex = {column - 1, word * WORD_BITS + __builtin_ctzll(bits) - 1};
                struct hex origin = hex_unshift(hex, pivot->offset);
                if (grid_lists(grid, hex) && rule_allows_position(rule, origin) &&
                    rule_wins_chance(rule, origin))
                    matcher->candidates.items[matcher->candidates.count++] = (struct candidate){
                        (int16_t)hex.x, (int16_t)hex.y, type_boards_rank(&matcher->types, hex)};
            }
        }
    }
    return true;
}

/* Candidates were found by x, then by y, so a stable sort by code gives the game's order. It is an
 * insertion sort for a few, and a counting sort for more. */
static bool sort_candidates(struct matcher *matcher)
{
    struct candidate *found = matcher->candidates.items;
    size_t count = matcher->candidates.count;
    matcher->sorted.count = 0;
    if (!ARRAY_RESERVE(&matcher->sorted, count))
        return false;
    struct candidate *sorted = matcher->sorted.items;
    matcher->sorted.count = count;
    if (count <= FEW_CANDIDATES) {
        for (size_t i = 0; i < count; i++) {
            size_t at = i;
            for (; at > 0 && sorted[at - 1].rank > found[i].rank; at--)
                sorted[at] = sorted[at - 1];
            sorted[at] = found[i];
        }
        return true;
    }
    uint32_t *starts = matcher->rank_starts;
    memset(starts, 0, (matcher->types.code_count + 1) * sizeof *starts);
    for (size_t i = 0; i < count; i++)
        starts[found[i].rank + 1]++;
    for (size_t rank = 1; rank < matcher->types.code_count; rank++)
        starts[rank] += starts[rank - 1];
    for (size_t i = 0; i < count; i++)
        sorted[starts[found[i].rank]++] = found[i];
    return true;
}

static bool match_check_bytes(const struct match *match, const struct rule *rule, size_t bytes,
                              const struct reporter *reporter)
{
    if (bytes <= match_byte_limit(match->map))
        return true;
    struct origin_chain chain;
    return report_error(reporter, ruleset_origin(match->set, rule->place, &chain), CODE_LIMIT,
                        "matching takes more than the limit of %d MiB and %d bytes for each hex",
                        LIMIT_MATCH_BYTES / MEBIBYTE, LIMIT_MATCH_BYTES_PER_HEX);
}

static bool within_limit(const struct matcher *matcher, const struct rule *rule)
{
    size_t bytes = matcher->flag_bytes + matcher->types.arena.bytes_held +
                   matcher->types.fit_masks.arena.bytes_held +
                   matcher->match->applications.count * sizeof(struct application);
    return match_check_bytes(matcher->match, rule, bytes, matcher->reporter);
}

static bool prepare_claims(struct matcher *matcher, const struct rule *rule,
                           struct hex_offset pivot)
{
    const struct ruleset *set = matcher->set;
    matcher->claims.count = matcher->rechecks.count = 0;
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        for (enum flag_use use = FLAG_SET; use < FLAG_USE_COUNT; use++) {
            FOR_EACH_IN (flag, set->numbers, tile->flags[use]) {
                if (matcher->last_setter[*flag] != tile->rule + 1)
                    continue;
                if (matcher->flag_bytes > match_byte_limit(matcher->match->map))
                    return true; /* within_limit reports it */
                uint64_t *board = flag_board(matcher, *flag);
                probe_array *probes = use == FLAG_SET ? &matcher->claims : &matcher->rechecks;
                if (!board || !probes_add(probes, board, use == FLAG_HAS, pivot, tile->offset))
                    return false;
            }
        }
    }
    return true;
}

static uint32_t probed_bit(struct grid grid, const struct probe *probe, struct hex pivot)
{
    return grid_bit(grid,
                    (struct hex){pivot.x + probe->columns, pivot.y + probe->rows[pivot.x & 1]});
}

static void visit_candidates(struct matcher *matcher, struct hex_offset pivot)
{
    struct match *match = matcher->match;
    struct grid grid = match->grid;
    const struct probe *rechecks = matcher->rechecks.items;
    const struct probe *claims = matcher->claims.items;
    for (size_t i = 0; i < matcher->sorted.count; i++) {
        struct hex hex = {matcher->sorted.items[i].x, matcher->sorted.items[i].y};
        size_t passed = 0;
        while (passed < matcher->rechecks.count &&
               board_has(rechecks[passed].board, probed_bit(grid, &rechecks[passed], hex)) ==
                   rechecks[passed].must_be_set)
            passed++;
        if (passed < matcher->rechecks.count)
            continue;
        for (size_t k = 0; k < matcher->claims.count; k++)
            board_set(claims[k].board, probed_bit(grid, &claims[k], hex));
        struct hex origin = hex_unshift(hex, pivot);
        match->applications.items[match->applications.count++] =
            (struct application){(int16_t)origin.x, (int16_t)origin.y};
    }
}

/* False when memory runs out. */
static bool apply_rule(struct matcher *matcher, const struct rule *rule, uint32_t *pivot_number)
{
    if (!type_boards_probe(&matcher->types, rule, pivot_number, &matcher->filters))
        return false;
    if (*pivot_number == NONE)
        return true;
    const struct rule_tile *pivot = &matcher->set->tiles.items[*pivot_number];
    bool possible = true;
    matcher->candidates.count = 0;
    if (!add_flag_filters(matcher, rule, pivot->offset, &possible) ||
        (possible && !find_candidates(matcher, rule, pivot)))
        return false;
    if (!matcher->candidates.count)
        return true;
    if (!sort_candidates(matcher) || !prepare_claims(matcher, rule, pivot->offset) ||
        !ARRAY_RESERVE(&matcher->match->applications, matcher->sorted.count))
        return false;
    visit_candidates(matcher, pivot->offset);
    return true;
}

static bool set_first_flags(struct matcher *matcher)
{
    const struct map *map = matcher->match->map;
    uint64_t *board = flag_board(matcher, FLAG_BOARD);
    uint64_t *border = flag_board(matcher, FLAG_BORDER);
    if (!board || !border)
        return false;
    for (struct hex hex = {-1, -1}; hex.x < map->width; hex.x++)
        for (hex.y = -1; hex.y < map->height; hex.y++)
            board_set(map_is_inner(map, hex) ? board : border, grid_bit(matcher->match->grid, hex));
    return true;
}

static bool apply_rules(struct matcher *matcher)
{
    struct match *match = matcher->match;
    const struct ruleset *set = matcher->set;
    match->outcomes = calloc(set->rules.count + 1, sizeof *match->outcomes);
    match->flag_boards = calloc(set->flags.count, sizeof *match->flag_boards);
    matcher->last_setter = calloc(set->flags.count, sizeof *matcher->last_setter);
    matcher->rank_starts = calloc(match->map->codes.count + 2, sizeof *matcher->rank_starts);
    if (!match->outcomes || !match->flag_boards || !matcher->last_setter || !matcher->rank_starts ||
        !type_boards_init(&matcher->types, set, match->map, match->grid) ||
        !set_first_flags(matcher))
        return report_no_memory(matcher->reporter);
    for (size_t i = 0; i < set->rules.count; i++) {
        const struct rule *rule = &set->rules.items[i];
        struct rule_outcome *outcome = &match->outcomes[i];
        *outcome = (struct rule_outcome){{(uint32_t)match->applications.count, 0}, NONE};
        if (rule_is_dropped(rule))
            continue;
        if (!apply_rule(matcher, rule, &outcome->pivot))
            return report_no_memory(matcher->reporter);
        if (!within_limit(matcher, rule))
            return false;
        outcome->applications.count =
            (uint32_t)match->applications.count - outcome->applications.first;
    }
    return true;
}

struct match *match_run(const struct ruleset *set, const struct map *map,
                        const struct reporter *reporter)
{
    struct match *match = malloc(sizeof *match);
    if (!match) {
        report_no_memory(reporter);
        return NULL;
    }
    int rows = map->height + 2;
    *match = (struct match){set, map, .grid = {map->width + 2, rows, (rows - 1) / WORD_BITS + 1}};
    struct matcher matcher = {match, set, .reporter = reporter};
    bool matched = apply_rules(&matcher);
    type_boards_release(&matcher.types);
    free(matcher.last_setter);
    free(matcher.rank_starts);
    free(matcher.filters.items);
    free(matcher.rechecks.items);
    free(matcher.claims.items);
    free(matcher.candidates.items);
    free(matcher.sorted.items);
    struct rect area = {0, 0, map->width, map->height};
    if (matched && hex_lists_init(&match->placed, match, area, tile_draws, reporter))
        return match;
    match_free(match);
    return NULL;
}

void match_free(struct match *match)
{
    if (!match)
        return;
    for (size_t flag = 0; match->flag_boards && flag < match->set->flags.count; flag++)
        free(match->flag_boards[flag]);
    free(match->flag_boards);
    free(match->applications.items);
    free(match->outcomes);
    hex_lists_release(&match->placed);
    hex_lists_release(&match->marks);
    free(match);
}

static void visit_marks(const struct match *match, const bool *is_chosen, attempt_visitor *visit,
                        void *context)
{
    const struct ruleset *set = match->set;
    for (size_t cell = 0; cell < area_cell_count(match->marks.area); cell++) {
        struct hex hex = area_hex(match->marks.area, cell);
        FOR_EACH_IN (number, match->marks.tiles, hex_lists_at(&match->marks, hex)) {
            const struct rule_tile *tile = &set->tiles.items[*number];
            if (is_chosen[tile->rule] && *number == set->rules.items[tile->rule].tiles.first)
                visit(context, (struct attempt){tile->rule, hex_unshift(hex, tile->offset)});
        }
    }
}

void match_visit_applied(const struct match *match, const bool *is_chosen, attempt_visitor *visit,
                         void *context)
{
    if (match_is_edited(match)) {
        visit_marks(match, is_chosen, visit, context);
        return;
    }
    for (uint32_t rule = 0; rule < match->set->rules.count; rule++)
        if (is_chosen[rule])
            FOR_EACH_IN (application, match->applications, match->outcomes[rule].applications)
                visit(context, (struct attempt){rule, application_origin(*application)});
}
