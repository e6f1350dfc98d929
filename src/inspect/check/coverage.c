/* uncovered-terrain, found by drawing: each terrain type in a field of its own, and each map. */
#include "inspect/check/state.h"
#include "render/scene.h"

/* Wide enough for the largest rules to fit round the middle. */
enum { FIELD_SIDE = 9 };

/* The base has a last rule that draws a stand-in on any terrain. It fits even a made-up code. */
static bool is_stand_in(const struct ruleset *set, const struct rule_tile *tile)
{
    struct terrain made_up = {0x7F7F7F7F, NO_LAYER};
    return set->rules.items[tile->rule].group == GROUP_BASE &&
           type_list_fits(set, tile->type_list, made_up);
}

/* Whether the background shows at the middle of a hex more than its images do. */
static bool stack_is_bare(const struct ruleset *set, const shown_images *stack,
                          bool counts_stand_ins)
{
    enum { MIDDLE_PX = HEX_SIZE_PX / 2 };
    unsigned showing = 255;
    for (size_t i = 0; i < stack->count; i++) {
        const struct piece *piece = stack->items[i].piece;
        if (MIDDLE_PX < piece->first_row || MIDDLE_PX >= piece->end_row ||
            (!counts_stand_ins && is_stand_in(set, stack->items[i].tile)))
            continue;
        struct piece_row row = piece_row(piece, MIDDLE_PX);
        if (row.start <= MIDDLE_PX && MIDDLE_PX < row.end)
            showing = showing * (255 - pixel_alpha(row.pixels[MIDDLE_PX - row.start])) / 255;
    }
    return showing >= 128;
}

static bool field_is_bare(struct checker *checker, struct art *art, struct terrain terrain,
                          bool counts_stand_ins)
{
    /* A field is no map of the user's, and a bad image has a finding of its own. */
    struct reporter reporter = quiet_reporter(&checker->request->findings->failed);
    struct map *map = map_new(FIELD_SIDE, FIELD_SIDE, terrain, NULL, &reporter);
    struct scene scene;
    struct match *match = scene_match(&scene, checker->set, art, map, (struct look){0}, &reporter);
    shown_images stack = {0};
    bool is_bare = match &&
                   scene_stack(&scene, (struct hex){FIELD_SIDE / 2, FIELD_SIDE / 2}, STACK_VISIBLE,
                               &stack, &reporter) &&
                   stack_is_bare(checker->set, &stack, counts_stand_ins);
    free(stack.items);
    match_free(match);
    map_free(map);
    return is_bare;
}

/* What lies off the map is meant to show the background. */
static bool is_off_map(struct terrain terrain)
{
    struct terrain_text code = terrain_format(terrain);
    return strcmp(code.text, "_off^_usr") == 0 || strstr(code.text, "^_fme");
}

void check_type_coverage(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    struct art *art = art_new(set, NULL);
    for (size_t i = 0; checker_has(checker, art != NULL) && i < set->types.count; i++) {
        const struct terrain_type *type = &set->types.items[i];
        if (type->place == NONE || is_off_map(type->code))
            continue;
        struct blame blame = {type->place, place_call(set, type->place)};
        if (!checker_covers(checker, blame.link))
            continue;
        struct terrain_text code = terrain_format(type->code);
        /* The bases have overlays that only change how a hex plays, and are meant to be unseen. */
        bool is_base = !place_is_users(set, blame.link);
        if (type->code.base != NO_LAYER && field_is_bare(checker, art, type->code, is_base))
            checker_report(checker, blame, SEVERITY_WARNING, CODE_UNCOVERED_TERRAIN,
                           "no rule draws ground for '%s'; give it a NEW:BASE", code.text);
        else if (type->code.base == NO_LAYER && !is_base &&
                 !overlay_is_named(set, type->code.overlay))
            checker_report(checker, blame, SEVERITY_WARNING, CODE_UNCOVERED_TERRAIN,
                           "no rule names the overlay '%s', so it is invisible", code.text);
    }
    art_free(art);
}

struct code_use {
    size_t bare_count;
    struct hex first, first_bare;
    bool is_used, is_checked;
};

/* After the first hex that cannot be drawn, it only notes which codes are used. */
static bool survey_map(const struct scene *scene, struct code_use *uses,
                       const struct reporter *reporter)
{
    const struct map *map = scene->match->map;
    bool is_drawn = true;
    shown_images stack = {0};
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++) {
        for (hex.x = 0; hex.x < map->width; hex.x++) {
            struct code_use *use = &uses[map->cells[map_index(map, hex)]];
            if (!use->is_used) {
                struct terrain terrain = map_get(map, hex);
                bool is_checked =
                    terrain_is_known(scene->match->set, terrain) && !is_off_map(terrain);
                *use = (struct code_use){.first = hex, .is_used = true, .is_checked = is_checked};
            }
            stack.count = 0;
            is_drawn = is_drawn && scene_stack(scene, hex, STACK_VISIBLE, &stack, reporter);
            if (is_drawn && use->is_checked && stack_is_bare(scene->match->set, &stack, true) &&
                !use->bare_count++)
                use->first_bare = hex;
        }
    }
    free(stack.items);
    return is_drawn;
}

static void report_code(const struct ruleset *set, const struct map *map, size_t number,
                        const struct code_use *use, struct findings *findings)
{
    const struct map_code *code = &map->codes.items[number];
    struct reporter reporter = findings_reporter(findings);
    struct origin at = {.file = map->file, .line = code->line};
    struct label column =
        code->column ? label_printf("column %u, ", code->column) : (struct label){""};
    struct label where = label_printf("%shex %d,%d: ", column.text, use->first.x, use->first.y);
    terrain_require_known(set, code->terrain, where.text, &at, &reporter);
    if (use->bare_count)
        report_warning(&reporter, &at, CODE_UNCOVERED_TERRAIN,
                       "no rule draws ground for '%s', so the background shows through on %zu "
                       "hex%s, first at %d,%d",
                       terrain_format(code->terrain).text, use->bare_count,
                       use->bare_count == 1 ? "" : "es", use->first_bare.x, use->first_bare.y);
}

bool check_map(const struct ruleset *set, const struct map *map, struct findings *findings,
               const struct reporter *reporter)
{
    struct code_use *uses = calloc(map->codes.count, sizeof *uses);
    struct art *art = uses || report_no_memory(reporter) ? art_new(set, reporter) : NULL;
    struct scene scene;
    struct match *match =
        art ? scene_match(&scene, set, art, map, (struct look){0}, reporter) : NULL;
    bool is_drawn = match && survey_map(&scene, uses, reporter);
    for (size_t i = 0; match && i < map->codes.count; i++)
        if (uses[i].is_used)
            report_code(set, map, i, &uses[i], findings);
    match_free(match);
    art_free(art);
    free(uses);
    return is_drawn && (!findings->failed || report_no_memory(reporter));
}
