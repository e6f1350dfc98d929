#include "match/edit/ledger.h"

static bool tile_leaves_mark(const struct ruleset *set, const struct rule_tile *tile)
{
    return tile->flags[FLAG_SET].count ||
           tile == &set->tiles.items[set->rules.items[tile->rule].tiles.first];
}

static bool list_marks(struct match *match, const struct reporter *reporter)
{
    return hex_lists_init(&match->marks, match, grid_area(match->grid), tile_leaves_mark, reporter);
}

bool ledger_init(struct ledger *ledger, struct match *match, const struct reporter *reporter)
{
    *ledger = (struct ledger){.match = match};
    if (!list_marks(match, reporter) ||
        !((list_editor_init(&ledger->placed, &match->placed, &ledger->past.placed) &&
           list_editor_init(&ledger->marks, &match->marks, &ledger->old_marks)) ||
          report_no_memory(reporter))) {
        hex_lists_release(&match->marks);
        return false;
    }
    free(match->applications.items);
    match->applications.items = NULL;
    match->applications.count = match->applications.capacity = 0;
    for (size_t flag = 0; flag < match->set->flags.count; flag++)
        if (match->flag_boards[flag])
            ledger->flag_bytes += grid_words(match->grid) * sizeof(uint64_t);
    return true;
}

void ledger_release(struct ledger *ledger)
{
    free(ledger->past.placed.items);
    free(ledger->past.flips.items);
    free(ledger->old_marks.items);
    free(ledger->old_outcomes.items);
}

size_t ledger_bytes(const struct ledger *ledger)
{
    const struct match *match = ledger->match;
    return ledger->flag_bytes + ledger->past.flips.count * sizeof(struct flip) +
           (match->placed.tiles.count + match->marks.tiles.count) * sizeof(uint32_t);
}

void ledger_begin(struct ledger *ledger)
{
    list_editor_begin(&ledger->placed);
    list_editor_begin(&ledger->marks);
    ledger->past.flips.count = ledger->old_outcomes.count = 0;
}

static void flip_flag(struct match *match, struct flip flip)
{
    board_flip(match->flag_boards[flip.flag], grid_bit(match->grid, flip.hex));
}

void ledger_undo(struct ledger *ledger)
{
    list_editor_undo(&ledger->placed);
    list_editor_undo(&ledger->marks);
    while (ledger->past.flips.count)
        flip_flag(ledger->match, ledger->past.flips.items[--ledger->past.flips.count]);
    while (ledger->old_outcomes.count) {
        struct old_outcome old = ledger->old_outcomes.items[--ledger->old_outcomes.count];
        ledger->match->outcomes[old.rule] = old.outcome;
    }
}

bool ledger_has(const struct ledger *ledger, struct attempt attempt)
{
    const struct match *match = ledger->match;
    if (!match->outcomes[attempt.rule].applications.count)
        return false;
    uint32_t first_tile = match->set->rules.items[attempt.rule].tiles.first;
    struct hex hex = hex_shift(attempt.origin, match->set->tiles.items[first_tile].offset);
    if (grid_contains(match->grid, hex))
        FOR_EACH_IN (number, match->marks.tiles, hex_lists_at(&match->marks, hex))
            if (*number == first_tile)
                return true;
    return false;
}

static struct attempt attempt_of(const struct rule_tile *tile, struct hex hex)
{
    return (struct attempt){tile->rule, hex_unshift(hex, tile->offset)};
}

bool ledger_sees(const struct ledger *ledger, struct attempt attempt, struct hex hex, uint32_t flag)
{
    const struct match *match = ledger->match;
    if (!match_has_flag(match, hex, flag))
        return false;
    FOR_EACH_IN (number, match->marks.tiles, hex_lists_at(&match->marks, hex)) {
        const struct rule_tile *tile = &match->set->tiles.items[*number];
        if (tile->rule > attempt.rule)
            break;
        if (tile_sets(match->set, tile, flag) &&
            match_compare_attempts(match, attempt_of(tile, hex), attempt) < 0)
            return true;
    }
    return match_starts_with_flag(match, hex, flag);
}

/* The first rule other than `skipped` that sets the flag on the hex, or NONE. */
static uint32_t first_setter(const struct match *match, struct hex hex, uint32_t flag,
                             uint32_t skipped)
{
    FOR_EACH_IN (number, match->marks.tiles, hex_lists_at(&match->marks, hex)) {
        const struct rule_tile *tile = &match->set->tiles.items[*number];
        if (tile->rule != skipped && tile_sets(match->set, tile, flag))
            return tile->rule;
    }
    return NONE;
}

uint32_t ledger_last_to_notice(const struct ledger *ledger, uint32_t rule, struct hex hex,
                               uint32_t flag)
{
    const struct match *match = ledger->match;
    uint32_t other = first_setter(match, hex, flag, rule);
    if (other < rule || match_starts_with_flag(match, hex, flag))
        return NONE;
    return other == NONE ? (uint32_t)match->set->rules.count - 1 : other;
}

/* A rule's changes mostly come in a run, and only the first of a run needs to be remembered. */
static struct rule_outcome *open_outcome(struct ledger *ledger, uint32_t rule)
{
    struct rule_outcome *outcome = &ledger->match->outcomes[rule];
    size_t count = ledger->old_outcomes.count;
    bool is_remembered = (count && ledger->old_outcomes.items[count - 1].rule == rule) ||
                         ARRAY_PUSH(&ledger->old_outcomes, (struct old_outcome){rule, *outcome});
    return is_remembered ? outcome : NULL;
}

bool ledger_set_pivot(struct ledger *ledger, uint32_t rule, uint32_t pivot)
{
    struct rule_outcome *outcome = open_outcome(ledger, rule);
    if (outcome)
        outcome->pivot = pivot;
    return outcome != NULL;
}

static bool arrives_after(const struct match *match, struct hex hex, uint32_t tile, uint32_t other)
{
    const struct rule_tile *tiles = match->set->tiles.items;
    int order = match_compare_attempts(match, attempt_of(&tiles[tile], hex),
                                       attempt_of(&tiles[other], hex));
    return order ? order > 0 : tile > other;
}

/* Moves the entry at `at` back to its place among those before it. */
static void sink_entry(const struct match *match, struct hex hex, uint32_t *list, uint32_t at)
{
    uint32_t tile = list[at];
    for (; at && arrives_after(match, hex, list[at - 1], tile); at--)
        list[at] = list[at - 1];
    list[at] = tile;
}

/* What is done to a list that has, or is to have, `tile`. */
typedef bool list_change(const struct match *match, struct list_editor *editor, struct hex hex,
                         uint32_t tile);

static bool insert_tile(const struct match *match, struct list_editor *editor, struct hex hex,
                        uint32_t tile)
{
    uint32_t count = hex_lists_at(editor->lists, hex).count;
    uint32_t *list = list_editor_open(editor, hex, 1);
    if (!list)
        return false;
    list[count] = tile;
    sink_entry(match, hex, list, count);
    return true;
}

static bool remove_tile(const struct match *match, struct list_editor *editor, struct hex hex,
                        uint32_t tile)
{
    (void)match;
    uint32_t count = hex_lists_at(editor->lists, hex).count;
    uint32_t *list = list_editor_open(editor, hex, -1);
    for (uint32_t i = 0, kept = 0; list && i < count; i++)
        if (list[i] != tile)
            list[kept++] = list[i];
    return list != NULL;
}

static bool sort_list(const struct match *match, struct list_editor *editor, struct hex hex,
                      uint32_t tile)
{
    (void)tile;
    struct span span = hex_lists_at(editor->lists, hex);
    const uint32_t *unsorted = editor->lists->tiles.items + span.first;
    uint32_t at = 1;
    while (at < span.count && !arrives_after(match, hex, unsorted[at - 1], unsorted[at]))
        at++;
    if (at >= span.count)
        return true;
    uint32_t *list = list_editor_open(editor, hex, 0);
    for (; list && at < span.count; at++)
        sink_entry(match, hex, list, at);
    return list != NULL;
}

static bool change_lists(struct ledger *ledger, struct attempt attempt, list_change *change)
{
    const struct match *match = ledger->match;
    const struct ruleset *set = match->set;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[attempt.rule].tiles) {
        struct hex hex = hex_shift(attempt.origin, tile->offset);
        uint32_t number = (uint32_t)(tile - set->tiles.items);
        if ((tile_leaves_mark(set, tile) && !change(match, &ledger->marks, hex, number)) ||
            (tile_draws(set, tile) && map_contains(match->map, hex) &&
             !change(match, &ledger->placed, hex, number)))
            return false;
    }
    return true;
}

static bool note_flip(struct ledger *ledger, struct flip flip)
{
    struct match *match = ledger->match;
    uint64_t **board = &match->flag_boards[flip.flag];
    if (!*board && (*board = calloc(grid_words(match->grid), sizeof **board)))
        ledger->flag_bytes += grid_words(match->grid) * sizeof **board;
    if (!*board || !ARRAY_PUSH(&ledger->past.flips, flip))
        return false;
    flip_flag(match, flip);
    return true;
}

/* Brings the flag's board into line with the hex's marks. */
static bool update_flag(struct ledger *ledger, struct flip flip)
{
    const struct match *match = ledger->match;
    bool is_set = match_starts_with_flag(match, flip.hex, flip.flag) ||
                  first_setter(match, flip.hex, flip.flag, NONE) != NONE;
    return is_set == match_has_flag(match, flip.hex, flip.flag) || note_flip(ledger, flip);
}

static bool enter(struct ledger *ledger, struct attempt attempt, bool applies)
{
    const struct ruleset *set = ledger->match->set;
    struct rule_outcome *outcome = open_outcome(ledger, attempt.rule);
    if (!outcome || !change_lists(ledger, attempt, applies ? insert_tile : remove_tile))
        return false;
    outcome->applications.count += applies ? 1 : UINT32_MAX;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[attempt.rule].tiles)
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET])
            if (!update_flag(ledger, (struct flip){hex_shift(attempt.origin, tile->offset), *flag}))
                return false;
    return true;
}

bool ledger_add(struct ledger *ledger, struct attempt attempt)
{
    return enter(ledger, attempt, true);
}

bool ledger_remove(struct ledger *ledger, struct attempt attempt)
{
    return enter(ledger, attempt, false);
}

bool ledger_reorder(struct ledger *ledger, struct attempt attempt)
{
    return change_lists(ledger, attempt, sort_list);
}

static bool adopt_flag(struct ledger *ledger, uint32_t flag, const uint64_t *wanted)
{
    struct grid grid = ledger->match->grid;
    uint64_t *const *board = &ledger->match->flag_boards[flag];
    for (uint32_t word = 0; (*board || wanted) && word < grid_words(grid); word++) {
        uint64_t bits = (*board ? (*board)[word] : 0) ^ (wanted ? wanted[word] : 0);
        for (; bits; bits &= bits - 1)
            if (!note_flip(ledger, (struct flip){grid_lowest_hex(grid, word, bits), flag}))
                return false;
    }
    return true;
}

bool ledger_adopt(struct ledger *ledger, struct match *fresh, const struct reporter *reporter)
{
    if (!list_marks(fresh, reporter))
        return false;
    bool is_done = list_editor_adopt(&ledger->placed, &fresh->placed) &&
                   list_editor_adopt(&ledger->marks, &fresh->marks);
    for (uint32_t flag = 0; is_done && flag < fresh->set->flags.count; flag++)
        is_done = adopt_flag(ledger, flag, fresh->flag_boards[flag]);
    for (uint32_t rule = 0; is_done && rule < fresh->set->rules.count; rule++) {
        struct rule_outcome *outcome = open_outcome(ledger, rule);
        if ((is_done = outcome))
            *outcome = fresh->outcomes[rule];
    }
    return is_done || report_no_memory(reporter);
}
