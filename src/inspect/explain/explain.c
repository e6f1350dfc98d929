#include "inspect/choose.h"
#include "inspect/contention/clashes.h"
#include "inspect/explain/outcomes.h"
#include "inspect/explain/report.h"

/* The record of who set each flag is built only around the hex that is asked about. It reaches this
 * much further, so that it serves the next hex too. */
enum { SPARE_HEXES = 24 };

struct explainer {
    const struct scene *scene;
    struct record record;
    struct rect served; /* the hexes that the record is enough for */
    struct judge judge;
};

struct explainer *explainer_new(const struct scene *scene, const struct reporter *reporter)
{
    struct explainer *explainer = calloc(1, sizeof *explainer);
    if (explainer && judge_init(&explainer->judge, scene->match, &explainer->record)) {
        explainer->scene = scene;
        return explainer;
    }
    explainer_free(explainer);
    report_no_memory(reporter);
    return NULL;
}

void explainer_free(struct explainer *explainer)
{
    if (!explainer)
        return;
    record_release(&explainer->record);
    judge_release(&explainer->judge);
    free(explainer);
}

static struct rect hexes_around(struct hex hex, int reach)
{
    return (struct rect){hex.x - reach, hex.y - reach, 2 * reach + 1, 2 * reach + 1};
}

static bool record_around(struct explainer *explainer, struct hex hex,
                          const struct reporter *reporter)
{
    const struct match *match = explainer->scene->match;
    if (rect_intersect(explainer->served, hexes_around(hex, 0)).width &&
        rect_intersect(explainer->served, hexes_around(hex, 0)).height)
        return true;
    record_release(&explainer->record);
    explainer->served = (struct rect){0};
    if (!record_init(&explainer->record, match,
                     hexes_around(hex, SPARE_HEXES + ruleset_reach(match->set)), reporter))
        return false;
    explainer->served = hexes_around(hex, SPARE_HEXES);
    return true;
}

static int compare_flag_names(const void *left, const void *right)
{
    return strcmp(((const struct held_flag *)left)->name, ((const struct held_flag *)right)->name);
}

static struct held_flag held_flag_of(const struct explainer *explainer, const struct claim *claim,
                                     struct hex hex)
{
    const struct ruleset *set = explainer->judge.set;
    enum flag_kind kind = explainer->judge.shapes[claim->flag].kind;
    enum corner corner = kind == FLAG_OF_CORNER && claim->tile != NONE
                             ? corner_of_claim(set, &set->tiles.items[claim->tile], claim->flag)
                             : CORNER_COUNT;
    return (struct held_flag){ruleset_flag_name(set, claim->flag),
                              claim->flag,
                              claim_rule(set, claim),
                              hex,
                              kind == FLAG_OF_EDGE,
                              corner};
}

static bool list_flags(struct explainer *explainer, struct explanation *explanation)
{
    held_flags *flags = &explanation->flags;
    struct span claims = record_claims(&explainer->record, explanation->hex);
    flags->count = 0;
    FOR_EACH_IN (claim, explainer->record.claims, claims)
        if (!ARRAY_PUSH(flags, held_flag_of(explainer, claim, explanation->hex)))
            return false;
    array_sort(flags->items, flags->count, sizeof *flags->items, compare_flag_names);
    return true;
}

static bool list_holders(const struct explainer *explainer, struct explanation *explanation,
                         enum hex_dir dir)
{
    const struct record *record = &explainer->record;
    const struct flag_shape *shapes = explainer->judge.shapes;
    held_flags *holders = &explanation->edges[dir];
    holders->count = 0;
    for (size_t i = 0; i < explanation->flags.count; i++) {
        struct held_flag held = explanation->flags.items[i];
        if (held.is_edge && shapes[held.flag].dir == dir && !ARRAY_PUSH(holders, held))
            return false;
    }
    struct hex neighbor = hex_neighbor(explanation->hex, dir);
    struct span claims = record_claims(record, neighbor);
    FOR_EACH_IN (claim, record->claims, claims) {
        const struct flag_shape *shape = &shapes[claim->flag];
        if (shape->kind != FLAG_OF_EDGE || shape->dir != hex_dir_opposite(dir))
            continue;
        struct held_flag held = held_flag_of(explainer, claim, neighbor);
        if (!record_find(record, explanation->hex, shape->opposite) && !ARRAY_PUSH(holders, held))
            return false;
    }
    return true;
}

static bool has_holder_like(const struct explainer *explainer, const held_flags *holders,
                            struct held_flag held)
{
    const struct flag_shape *shapes = explainer->judge.shapes;
    for (size_t i = 0; i < holders->count; i++)
        if (holders->items[i].rule == held.rule &&
            shapes[holders->items[i].flag].family == shapes[held.flag].family)
            return true;
    return false;
}

static bool list_corner_holders(const struct explainer *explainer, struct explanation *explanation,
                                enum corner corner)
{
    held_flags *holders = &explanation->corners[corner];
    holders->count = 0;
    for (unsigned number = 0; number < CORNER_HEXES; number++) {
        struct hex hex = corner_hex(explanation->hex, corner, number);
        struct span claims = record_claims(&explainer->record, hex);
        FOR_EACH_IN (claim, explainer->record.claims, claims) {
            if (explainer->judge.shapes[claim->flag].kind != FLAG_OF_CORNER)
                continue;
            struct held_flag held = held_flag_of(explainer, claim, hex);
            if (held.corner == corner_seen_from(corner, number) &&
                !has_holder_like(explainer, holders, held) && !ARRAY_PUSH(holders, held))
                return false;
        }
    }
    return true;
}

bool explain_hex(struct explainer *explainer, struct hex hex, struct question question,
                 struct explanation *explanation, const struct reporter *reporter)
{
    explanation->hex = hex;
    explanation->images.count = 0;
    if (!record_around(explainer, hex, reporter) ||
        !scene_stack(explainer->scene, hex, STACK_WHOLE, &explanation->images, reporter))
        return false;
    bool fits = list_flags(explainer, explanation);
    for (enum hex_dir dir = HEX_N; fits && dir < HEX_DIR_COUNT; dir++)
        fits = list_holders(explainer, explanation, dir);
    for (enum corner corner = CORNER_TR; fits && corner < CORNER_COUNT; corner++)
        fits = list_corner_holders(explainer, explanation, corner);
    return (fits && judge_hex(&explainer->judge, question, explanation)) ||
           report_no_memory(reporter);
}

void explanation_release(struct explanation *explanation)
{
    free(explanation->images.items);
    free(explanation->flags.items);
    for (size_t dir = 0; dir < HEX_DIR_COUNT; dir++)
        free(explanation->edges[dir].items);
    for (size_t corner = 0; corner < CORNER_COUNT; corner++)
        free(explanation->corners[corner].items);
    free(explanation->won.items);
    free(explanation->lost.items);
    free(explanation->frame_losses.items);
    *explanation = (struct explanation){0};
}

bool explain_check_hex(const struct map *map, struct hex hex, const struct reporter *reporter)
{
    return map_contains(map, hex) ||
           report_error(reporter, IN_FILE(map->file), CODE_OFF_MAP,
                        "there is no hex %d,%d: with its border, the map runs from 0,0 to %d,%d",
                        hex.x, hex.y, map->width - 1, map->height - 1);
}

bool explain_report_init(struct explain_report *answer, const struct scene *scene, struct hex hex,
                         struct question question, const struct reporter *reporter)
{
    *answer = (struct explain_report){scene->match, .question = question};
    if (!explain_check_hex(scene->match->map, hex, reporter))
        return false;
    struct buffer *remark = &answer->remark;
    choose_rules(scene->match->set, question.place, question.image_glob, &answer->question.chosen,
                 remark);
    (void)buffer_text(remark);
    struct explainer *explainer =
        !remark->failed || report_no_memory(reporter) ? explainer_new(scene, reporter) : NULL;
    bool done =
        explainer && explain_hex(explainer, hex, answer->question, &answer->explanation, reporter);
    explainer_free(explainer);
    return done;
}

void explain_report_release(struct explain_report *report)
{
    explanation_release(&report->explanation);
    buffer_release(&report->remark);
    free(report->question.chosen);
}

struct fortunes {
    const struct ruleset *set;
    const struct map *map;
    uint8_t *marks;
};

static void mark_fortune(const struct fortunes *fortunes, struct hex hex, uint8_t mark)
{
    if (map_contains(fortunes->map, hex))
        fortunes->marks[map_index(fortunes->map, hex)] |= mark;
}

static bool mark_loss(void *fortunes, const struct clash *clash)
{
    mark_fortune(fortunes, clash->hex, CALL_LOST);
    return true;
}

static void mark_win(void *context, struct attempt attempt)
{
    const struct fortunes *fortunes = context;
    const struct ruleset *set = fortunes->set;
    const struct rule_tile *main_tile = rule_main_tile(set, attempt.rule);
    FOR_EACH_IN (tile, set->tiles, set->rules.items[attempt.rule].tiles)
        if (tile->type_list == main_tile->type_list)
            mark_fortune(fortunes, hex_shift(attempt.origin, tile->offset), CALL_WON);
}

uint8_t *call_fortunes(const struct match *match, uint32_t rule, const struct reporter *reporter)
{
    const struct ruleset *set = match->set;
    struct fortunes fortunes = {set, match->map, calloc(map_hex_count(match->map), 1)};
    bool *losers = calloc(set->rules.count, sizeof *losers);
    struct record record = {0};
    bool found = (fortunes.marks && losers) || report_no_memory(reporter);
    uint32_t call = rule_call(set, rule);
    for (uint32_t other = 0; found && other < set->rules.count; other++)
        losers[other] = rule_call(set, other) == call;
    if (found)
        match_visit_applied(match, losers, mark_win, &fortunes);
    found = found && record_init(&record, match, grid_area(match->grid), reporter) &&
            (clashes_visit(&record, losers, mark_loss, &fortunes) || report_no_memory(reporter));
    record_release(&record);
    free(losers);
    if (found)
        return fortunes.marks;
    free(fortunes.marks);
    return NULL;
}
