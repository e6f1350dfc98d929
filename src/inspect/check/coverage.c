/* uncovered-terrain, found by drawing: each terrain type in a field of its own, and each map. */
#include "inspect/check/looks/looks.h"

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

struct field_survey {
    struct looks looks; /* its types are those with ground that are to be checked */
    bool *is_bare;      /* beside those */
};

static void survey_field(void *context, size_t number, const struct scene *scene, struct hex hex)
{
    struct field_survey *survey = context;
    struct looks *looks = &survey->looks;
    shown_images stack = {0};
    survey->is_bare[number] =
        scene_stack(scene, hex, STACK_VISIBLE, &stack, &looks->quiet) &&
        stack_is_bare(looks->set, &stack, !looks->types.items[number].is_users);
    free(stack.items);
}

/* What lies off the map is meant to show the background. */
static bool is_off_map(struct terrain terrain)
{
    struct terrain_text code = terrain_format(terrain);
    return strcmp(code.text, "_off^_usr") == 0 || strstr(code.text, "^_fme");
}

static bool overlay_is_named_somewhere(const struct audit *audit, uint32_t overlay)
{
    for (size_t i = 0; i < audit->ways.count; i++)
        if (overlay_is_named(audit->ways.items[i]->set, overlay))
            return true;
    return false;
}

static const char *uncovered_cause(struct checker *checker, struct terrain code)
{
    return checker_printf(checker, "uncovered %s", terrain_format(code).text);
}

/* The bases have overlays that only change how a hex plays, and are meant to be unseen. */
static bool is_to_be_drawn(const struct checker *checker, const struct terrain_type *type)
{
    return type->place != NONE && !is_off_map(type->code) &&
           checker_covers(checker, place_call(checker->set, type->place)) &&
           (type->code.base != NO_LAYER || type_is_users(checker->set, type));
}

static void check_type(struct checker *checker, const absent_rules *absent,
                       const struct terrain_type *type, bool is_undrawn)
{
    const struct audit *audit = checker->audit;
    struct blame blame = {type->place, place_call(checker->set, type->place)};
    struct terrain code = type->code;
    bool is_base = !type_is_users(checker->set, type);
    bool is_ground = code.base != NO_LAYER;
    bool is_bare = is_undrawn && !patterns_name(&audit->drawn_by_scenarios, code) &&
                   !patterns_name(&audit->lacking_images, code);
    if ((!is_base && report_absent_rules(checker, absent, type, is_bare)) || !is_bare)
        return;
    if (is_ground)
        checker_report_caused(checker, uncovered_cause(checker, code), blame, SEVERITY_WARNING,
                              CODE_UNCOVERED_TERRAIN,
                              "no rule draws ground for '%s'; give it a NEW:BASE",
                              terrain_format(code).text);
    else if (!overlay_is_named_somewhere(audit, code.overlay) &&
             names_find(&audit->unseen_overlays, terrain_key(&code)) == NO_NAME)
        checker_report(checker, blame, SEVERITY_WARNING, CODE_UNCOVERED_TERRAIN,
                       "no rule names the overlay '%s', so it is invisible",
                       terrain_format(code).text);
}

/* By each type with ground that is to be drawn: whether its field is bare. */
static const bool *find_bare_fields(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    struct field_survey survey = {{checker, set, art_new(set, NULL),
                                   .quiet = quiet_reporter(&checker->request->findings->failed)},
                                  checker_alloc(checker, set->types.count, sizeof(bool))};
    for (size_t i = 0; i < set->types.count; i++) {
        const struct terrain_type *type = &set->types.items[i];
        if (type->code.base != NO_LAYER && is_to_be_drawn(checker, type))
            checker_has(checker,
                        ARRAY_PUSH(&survey.looks.types, (struct sample){type->code, type->code,
                                                                        type_is_users(set, type)}));
    }
    if (checker_has(checker, survey.looks.art != NULL))
        fields_visit(&survey.looks, &survey.looks.types, survey_field, &survey);
    free(survey.looks.types.items);
    art_free(survey.looks.art);
    return survey.is_bare;
}

void check_type_coverage(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    const bool *is_bare = find_bare_fields(checker);
    absent_rules absent = {0};
    absent_rules_find(checker, &absent);
    for (size_t i = 0; checker_has(checker, is_bare != NULL) && i < set->types.count; i++) {
        const struct terrain_type *type = &set->types.items[i];
        if (is_to_be_drawn(checker, type))
            check_type(checker, &absent, type,
                       type->code.base != NO_LAYER ? *is_bare++
                                                   : !overlay_is_named(set, type->code.overlay));
    }
    free(absent.items);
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

/* It waits for the finding about the type, which says what to do. */
static void report_bare_hexes(struct checker *checker, struct terrain code, struct origin at,
                              const struct code_use *use)
{
    struct audit *audit = checker->audit;
    struct arena *arena = &audit->arena;
    at.file = at.file ? arena_string(arena, slice_of(at.file)) : NULL;
    struct late_finding late = {
        {SEVERITY_WARNING, CODE_UNCOVERED_TERRAIN,
         arena_printf(arena,
                      "no rule draws ground for '%s', so the background shows through on %zu "
                      "hex%s, first at %d,%d",
                      terrain_format(code).text, use->bare_count, use->bare_count == 1 ? "" : "es",
                      use->first_bare.x, use->first_bare.y),
         arena_copy(arena, &at, sizeof at)},
        arena_string(arena,
                     slice_of(uncovered_cause(checker, (struct terrain){code.base, NO_LAYER})))};
    checker_has(checker,
                late.said.message && late.said.at && late.cause && ARRAY_PUSH(&audit->late, late));
}

static void report_code(struct checker *checker, const struct map *map, size_t number,
                        const struct code_use *use)
{
    const struct map_code *code = &map->codes.items[number];
    struct origin at = {.file = map->file, .line = code->line};
    struct flaw flaw =
        unknown_code_flaw(checker, code->terrain, map_code_label(code, use->first).text);
    if (flaw.message)
        findings_add_caused(
            checker->request->findings,
            &(struct diagnostic){SEVERITY_ERROR, CODE_UNKNOWN_TERRAIN, flaw.message, &at},
            (struct origin){0}, flaw.cause);
    if (use->bare_count && !patterns_name(&checker->audit->lacking_images, code->terrain))
        report_bare_hexes(checker, code->terrain, at, use);
}

struct label map_code_label(const struct map_code *code, struct hex first)
{
    return code->column ? label_printf("column %u, hex %d,%d: ", code->column, first.x, first.y)
                        : label_printf("hex %d,%d: ", first.x, first.y);
}

bool check_map(struct checker *checker, const struct map *map, const struct reporter *reporter)
{
    const struct ruleset *set = checker->set;
    struct code_use *uses = calloc(map->codes.count, sizeof *uses);
    struct art *art = uses || report_no_memory(reporter) ? art_new(set, reporter) : NULL;
    struct scene scene;
    struct match *match =
        art ? scene_match(&scene, set, art, map, (struct look){0}, reporter) : NULL;
    bool is_drawn = match && survey_map(&scene, uses, reporter);
    for (size_t i = 0; match && i < map->codes.count; i++)
        if (uses[i].is_used)
            report_code(checker, map, i, &uses[i]);
    match_free(match);
    art_free(art);
    free(uses);
    return is_drawn;
}
