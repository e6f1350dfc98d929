/* An attempt's result depends on the terrain under its tiles, on the flags that were set there
 * before its turn, and on nothing else. So an edit puts on an agenda just the attempts for which
 * one of these has changed:
 *
 *   - those with a tile on a changed hex, if the tile fits only one of the two codes;
 *   - those whose turn has moved, since the pivot lies on a changed hex;
 *   - all of a rule whose plan has changed, since all its turns have moved, unless their
 *     order cannot matter.
 *
 * The agenda is played in the order of matching, so all that came before a turn is already right.
 * When an attempt starts or ceases to apply, the later attempts that test its flags join the
 * agenda. Thus a change is followed for as far as it spreads, and no further.
 *
 * A turn costs far more here than in a whole match, which tests 64 hexes at once. So when a change
 * floods the map, the editor stops following it, and takes over the result of a new match. */
#include "match/edit/editor.h"

#include "match/edit/agenda.h"
#include "match/edit/census.h"
#include "match/edit/ledger.h"
#include "match/edit/order.h"
#include "match/edit/readers.h"

/* The steps that an edit may take, in about the time of a match. Looking at an attempt is one. */
enum { STEPS_PER_HEX = 2, STEPS_ON_ANY_MAP = 200000, STEPS_PER_TURN = 8 };

/* A hex's kind in the census, before and after. */
struct change {
    struct hex hex;
    uint32_t old_kind, new_kind;
};

struct rule_state {
    bool is_planned;  /* in the current edit */
    bool has_applied; /* ever */
};

struct editor {
    struct match *match;
    const struct ruleset *set;
    struct map *map;
    struct census census;
    struct readers readers;
    struct ledger ledger;
    struct rule_state *rule_states;
    size_t most_steps;
    /* Of the current edit. */
    size_t steps;
    ARRAY(struct change) changes;
    agenda turns;
    rule_list newcomers;
};

struct editor *editor_new(struct match *match, struct map *map, const struct reporter *reporter)
{
    const struct ruleset *set = match->set;
    struct editor *editor = malloc(sizeof *editor);
    if (editor)
        *editor =
            (struct editor){match, set, map,
                            .rule_states = calloc(set->rules.count + 1, sizeof(struct rule_state))};
    bool is_ready = editor && editor->rule_states && census_init(&editor->census, match) &&
                    readers_init(&editor->readers, set);
    if (!(is_ready ? ledger_init(&editor->ledger, match, reporter) : report_no_memory(reporter))) {
        editor_free(editor);
        return NULL;
    }
    for (size_t rule = 0; rule < set->rules.count; rule++)
        editor->rule_states[rule].has_applied = match->outcomes[rule].applications.count != 0;
    editor->most_steps = STEPS_ON_ANY_MAP + STEPS_PER_HEX * map_hex_count(map);
    ledger_begin(&editor->ledger);
    return editor;
}

void editor_limit_steps(struct editor *editor, size_t most)
{
    editor->most_steps = most;
}

void editor_free(struct editor *editor)
{
    if (!editor)
        return;
    census_release(&editor->census);
    readers_release(&editor->readers);
    ledger_release(&editor->ledger);
    free(editor->rule_states);
    free(editor->changes.items);
    free(editor->turns.items);
    free(editor->newcomers.items);
    free(editor);
}

/* Whether the attempt passes the tests that depend neither on flags nor on the plan. */
static bool is_candidate(const struct editor *editor, struct attempt attempt)
{
    const struct rule *rule = &editor->set->rules.items[attempt.rule];
    FOR_EACH_IN (tile, editor->set->tiles, rule->tiles) {
        struct hex hex = hex_shift(attempt.origin, tile->offset);
        if (!grid_contains(editor->match->grid, hex) ||
            !census_fits(&editor->census, census_kind(&editor->census, hex), tile->type_list))
            return false;
    }
    return rule_allows_position(rule, attempt.origin) && rule_wins_chance(rule, attempt.origin);
}

static bool passes_flags(const struct editor *editor, struct attempt attempt)
{
    const struct ruleset *set = editor->set;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[attempt.rule].tiles) {
        struct hex hex = hex_shift(attempt.origin, tile->offset);
        for (enum flag_use use = FLAG_NO; use <= FLAG_HAS; use++)
            FOR_EACH_IN (flag, set->numbers, tile->flags[use])
                if (ledger_sees(&editor->ledger, attempt, hex, *flag) != (use == FLAG_HAS))
                    return false;
    }
    return true;
}

static struct attempt attempt_with(const struct editor *editor, const struct reader *reader,
                                   struct hex hex)
{
    return (struct attempt){reader->rule,
                            hex_unshift(hex, editor->set->tiles.items[reader->tile].offset)};
}

/* This and the functions below fail when memory runs out, or the steps do. */
static bool spend(struct editor *editor, size_t steps)
{
    return (editor->steps += steps) <= editor->most_steps;
}

static bool schedule(struct editor *editor, struct attempt attempt)
{
    return spend(editor, STEPS_PER_TURN) &&
           agenda_add(&editor->turns, match_turn(editor->match, attempt));
}

static bool schedule_if_candidate(struct editor *editor, struct attempt attempt)
{
    return is_candidate(editor, attempt) ? schedule(editor, attempt) : spend(editor, 1);
}

static bool schedule_readers(struct editor *editor, struct span readers, struct hex hex)
{
    const uint64_t *fits = census_row(&editor->census, census_kind(&editor->census, hex));
    FOR_EACH_IN (reader, editor->readers.all, readers)
        if (board_has(fits, reader->type_list) &&
            editor->match->outcomes[reader->rule].pivot != NONE &&
            !schedule_if_candidate(editor, attempt_with(editor, reader, hex)))
            return false;
    return true;
}

/* Schedules the attempts, of rules up to `last_rule`, that test a flag which this one sets. */
static bool schedule_dependents(struct editor *editor, struct attempt attempt, uint32_t last_rule)
{
    const struct ruleset *set = editor->set;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[attempt.rule].tiles) {
        struct hex hex = hex_shift(attempt.origin, tile->offset);
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_SET]) {
            uint32_t last = ledger_last_to_notice(&editor->ledger, attempt.rule, hex, *flag);
            if (last != NONE &&
                !schedule_readers(editor,
                                  readers_of_flag(&editor->readers, *flag, attempt.rule,
                                                  last < last_rule ? last : last_rule),
                                  hex))
                return false;
        }
    }
    return true;
}

/* Whether an earlier rule keeps the attempt out, so that no plan of its own rule can let it in. */
static bool is_shut_out(const struct editor *editor, struct attempt attempt)
{
    const struct ruleset *set = editor->set;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[attempt.rule].tiles)
        FOR_EACH_IN (flag, set->numbers, tile->flags[FLAG_NO])
            if (ledger_last_to_notice(&editor->ledger, attempt.rule,
                                      hex_shift(attempt.origin, tile->offset), *flag) == NONE)
                return true;
    return false;
}

/* For a rule whose plan has changed. What is left out here joins as a dependent, if it must. */
static bool schedule_again(struct editor *editor, const struct rule_tile *tile, struct hex hex)
{
    struct attempt attempt = {tile->rule, hex_unshift(hex, tile->offset)};
    return is_candidate(editor, attempt) && !is_shut_out(editor, attempt)
               ? schedule(editor, attempt)
               : spend(editor, 1);
}

/* Schedules the attempts that put the tile on a hex that has the flag. */
static bool schedule_flagged(struct editor *editor, const struct rule_tile *tile, uint32_t flag)
{
    struct grid grid = editor->match->grid;
    const uint64_t *board = editor->match->flag_boards[flag];
    for (uint32_t word = 0; board && word < grid_words(grid); word++)
        for (uint64_t bits = board[word]; bits; bits &= bits - 1)
            if (!schedule_again(editor, tile, grid_lowest_hex(grid, word, bits)))
                return false;
    return true;
}

/* Schedules the attempts that put the tile on a hex of one kind. */
static bool schedule_kind(struct editor *editor, const struct rule_tile *tile, uint32_t kind)
{
    const struct census *census = &editor->census;
    struct rect area = grid_area(editor->match->grid);
    if (!census_fits(census, kind, tile->type_list))
        return true;
    for (uint32_t cell = census->first_cells.items[kind]; cell != NONE;
         cell = census->links[cell].next)
        if (!schedule_again(editor, tile, area_hex(area, cell)))
            return false;
    return true;
}

/* In any order, a new pivot changes which attempts are made on the ring: see grid_lists. */
static bool follow_new_pivot(struct editor *editor, const struct rule_tile *old_pivot,
                             const struct rule_tile *pivot)
{
    const struct ruleset *set = editor->set;
    const struct rule *rule = &set->rules.items[pivot->rule];
    if (!order_may_matter(&editor->census, rule))
        return schedule_kind(editor, old_pivot, RING_KIND) &&
               schedule_kind(editor, pivot, RING_KIND);
    /* A rule that needs a flag often fits all terrain, and the flag is rare. */
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        if (tile->flags[FLAG_HAS].count)
            return schedule_flagged(editor, tile, set->numbers.items[tile->flags[FLAG_HAS].first]);
    for (uint32_t kind = 0; kind < editor->census.first_cells.count; kind++)
        if (!schedule_kind(editor, pivot, kind))
            return false;
    return true;
}

/* A rule that gains or loses a pivot fits nowhere, before or after, but on the changed hexes. */
static bool plan_again(struct editor *editor, uint32_t rule)
{
    const struct ruleset *set = editor->set;
    if (editor->rule_states[rule].is_planned)
        return true;
    editor->rule_states[rule].is_planned = true;
    uint32_t old_pivot = editor->match->outcomes[rule].pivot;
    uint32_t pivot = plan_pivot(set, &set->rules.items[rule], editor->census.count_of_list);
    return pivot == old_pivot ||
           (ledger_set_pivot(&editor->ledger, rule, pivot) &&
            (pivot == NONE || old_pivot == NONE ||
             follow_new_pivot(editor, &set->tiles.items[old_pivot], &set->tiles.items[pivot])));
}

/* For a type list that fits the hex now, or did before. */
static bool follow_new_fit(struct editor *editor, struct span readers, struct hex hex, bool fits)
{
    FOR_EACH_IN (reader, editor->readers.all, readers) {
        if (!plan_again(editor, reader->rule))
            return false;
        const struct rule_outcome *outcome = &editor->match->outcomes[reader->rule];
        if (fits ? outcome->pivot == NONE : !outcome->applications.count)
            continue;
        struct attempt attempt = attempt_with(editor, reader, hex);
        if ((fits ? is_candidate(editor, attempt) : ledger_has(&editor->ledger, attempt)) &&
            !schedule(editor, attempt))
            return false;
    }
    return true;
}

/* For a type list that fits both codes. Only its own rule can notice that a turn has moved. */
static bool follow_moved_turns(struct editor *editor, struct span readers, struct hex hex)
{
    FOR_EACH_IN (reader, editor->readers.all, readers) {
        if (editor->match->outcomes[reader->rule].pivot != reader->tile)
            continue;
        struct attempt attempt = attempt_with(editor, reader, hex);
        if (!schedule_if_candidate(editor, attempt) ||
            (ledger_has(&editor->ledger, attempt) &&
             !schedule_dependents(editor, attempt, attempt.rule)))
            return false;
    }
    return true;
}

enum stage { STAGE_NEW_FITS, STAGE_MOVED_TURNS, STAGE_COUNT };

static bool follow_change(struct editor *editor, struct change change, enum stage stage)
{
    const uint64_t *before = census_row(&editor->census, change.old_kind);
    const uint64_t *now = census_row(&editor->census, change.new_kind);
    for (uint32_t word = 0; word < editor->census.row_words; word++) {
        uint64_t lists =
            stage == STAGE_NEW_FITS ? before[word] ^ now[word] : before[word] & now[word];
        for (; lists; lists &= lists - 1) {
            uint32_t list = word * WORD_BITS + (uint32_t)__builtin_ctzll(lists);
            struct span readers = readers_of_list(&editor->readers, list);
            if (!(stage == STAGE_NEW_FITS
                      ? follow_new_fit(editor, readers, change.hex, board_has(now, list))
                      : follow_moved_turns(editor, readers, change.hex)))
                return false;
        }
    }
    return true;
}

/* The first stage settles the plans, which the second needs. */
static bool follow_changes(struct editor *editor)
{
    for (size_t rule = 0; rule < editor->set->rules.count; rule++)
        editor->rule_states[rule].is_planned = false;
    for (enum stage stage = STAGE_NEW_FITS; stage < STAGE_COUNT; stage++)
        for (size_t i = 0; i < editor->changes.count; i++)
            if (!follow_change(editor, editor->changes.items[i], stage))
                return false;
    return true;
}

static bool note_newcomer(struct editor *editor, uint32_t rule)
{
    bool *has_applied = &editor->rule_states[rule].has_applied;
    *has_applied = *has_applied || ARRAY_PUSH(&editor->newcomers, rule);
    return *has_applied;
}

static bool play_turn(struct editor *editor, struct turn turn)
{
    struct ledger *ledger = &editor->ledger;
    struct attempt attempt = {turn.rule,
                              hex_unshift(turn.hex, match_pivot_offset(editor->match, turn.rule))};
    bool applies = grid_lists(editor->match->grid, turn.hex) && is_candidate(editor, attempt) &&
                   passes_flags(editor, attempt);
    if (applies == ledger_has(ledger, attempt))
        return !applies || ledger_reorder(ledger, attempt);
    return (applies ? ledger_add(ledger, attempt) && note_newcomer(editor, turn.rule)
                    : ledger_remove(ledger, attempt)) &&
           schedule_dependents(editor, attempt, NONE);
}

/* It also fails past the limit of memory, which a new match then confirms or not. */
static bool play_turns(struct editor *editor)
{
    size_t most_bytes = match_byte_limit(editor->map);
    while (editor->turns.count)
        if (!play_turn(editor, agenda_take(&editor->turns)) ||
            ledger_bytes(&editor->ledger) > most_bytes)
            return false;
    return true;
}

static void take_back_turns(struct editor *editor)
{
    ledger_undo(&editor->ledger);
    while (editor->newcomers.count)
        editor->rule_states[editor->newcomers.items[--editor->newcomers.count]].has_applied = false;
}

static bool match_anew(struct editor *editor, const struct reporter *reporter)
{
    take_back_turns(editor);
    struct match *fresh = match_run(editor->set, editor->map, reporter);
    bool is_done = fresh && ledger_adopt(&editor->ledger, fresh, reporter);
    for (uint32_t rule = 0; is_done && rule < editor->set->rules.count; rule++)
        is_done = !fresh->outcomes[rule].applications.count || note_newcomer(editor, rule) ||
                  report_no_memory(reporter);
    match_free(fresh);
    return is_done;
}

static void set_kind(struct editor *editor, struct hex hex, uint32_t kind)
{
    census_move(&editor->census, hex, census_kind(&editor->census, hex), kind);
    editor->map->cells[map_index(editor->map, hex)] = (uint16_t)(kind - 1);
}

static bool change_hex(struct editor *editor, struct hex_edit edit, const struct reporter *reporter)
{
    uint16_t number;
    if (!map_number_code(editor->map, (struct map_code){.terrain = edit.terrain}, &number,
                         reporter))
        return false;
    struct change change = {edit.hex, census_kind(&editor->census, edit.hex), number + 1U};
    if (change.new_kind == change.old_kind)
        return true;
    if (!census_learn_codes(&editor->census) || !ARRAY_PUSH(&editor->changes, change))
        return report_no_memory(reporter);
    set_kind(editor, change.hex, change.new_kind);
    return true;
}

bool editor_apply(struct editor *editor, const struct hex_edit *edits, size_t count,
                  const struct reporter *reporter)
{
    editor_forget(editor);
    bool is_done = true;
    for (size_t i = 0; is_done && i < count; i++)
        is_done = change_hex(editor, edits[i], reporter);
    is_done =
        is_done && ((follow_changes(editor) && play_turns(editor)) || match_anew(editor, reporter));
    if (is_done)
        past_sort(&editor->ledger.past);
    else
        editor_undo(editor);
    return is_done;
}

void editor_undo(struct editor *editor)
{
    take_back_turns(editor);
    while (editor->changes.count) {
        struct change change = editor->changes.items[--editor->changes.count];
        set_kind(editor, change.hex, change.old_kind);
    }
}

void editor_forget(struct editor *editor)
{
    editor->steps = editor->changes.count = editor->turns.count = editor->newcomers.count = 0;
    ledger_begin(&editor->ledger);
}

const struct past *editor_past(const struct editor *editor)
{
    return &editor->ledger.past;
}

const rule_list *editor_newcomers(const struct editor *editor)
{
    return &editor->newcomers;
}
