/* The codes that WML uses: in maps and masks, in actions that change a hex, and in filters. */
#include "inspect/check/wml/walk.h"
#include "map/map_file.h"
#include "rules/lookup.h"

/* The game fills in a $variable only when the event runs. */
static bool is_fixed(const struct wml_key *key)
{
    return key && slice_trim(key->value).size && !slice_find(key->value, "$");
}

static struct checker *editor_beside(const struct checker *checker)
{
    for (size_t i = 0; checker->way && i < checker->audit->ways.count; i++) {
        struct checker *other = checker->audit->ways.items[i];
        if (other != checker && other->way->kind == WAY_EDITOR && !other->is_witness)
            return other;
    }
    return NULL;
}

static bool is_known_somewhere(const struct audit *audit, struct terrain code)
{
    for (size_t i = 0; i < audit->ways.count; i++)
        if (terrain_is_known(audit->ways.items[i]->set, code))
            return true;
    return false;
}

static void note_use(struct checker *checker, struct terrain code)
{
    struct terrain layers[] = {code, {code.base, NO_LAYER}, {NO_LAYER, code.overlay}};
    for (size_t i = 0; i < COUNT_OF(layers); i++)
        checker_remember(checker, &checker->used_layers, terrain_key(&layers[i]));
}

/* What is wrong with a code that is put on a hex, unless that is reported here as a difference
 * between ways. Outside a scenario, it is not known in which way the code is used. */
static struct flaw placed_code_flaw(const struct walk *walk, struct terrain code,
                                    const struct origin *at, const char *where)
{
    struct checker *checker = walk->checker;
    if (walk->scenario)
        note_use(checker, code);
    if (terrain_is_known(checker->set, code) ||
        (walk->scenario ? checker->way && report_type_elsewhere(checker, code, at)
                        : is_known_somewhere(checker->audit, code)))
        return (struct flaw){0};
    return unknown_code_flaw(checker, code, where);
}

/* For "Vh" and "*^Vh", where "^Vh" is known. */
static const char *with_overlay_hint(struct checker *checker, const char *message,
                                     struct slice text)
{
    struct slice name = slice_starts_with(text, "*^") ? slice_from(text, 2) : text;
    const char *overlay = checker_printf(checker, "^%.*s", SLICE_ARGS(name));
    struct terrain code;
    if (!terrain_parse(slice_of(overlay), &code) || !terrain_is_known(checker->set, code))
        return message;
    return checker_printf(checker, "%s; to place that overlay, write '%s' with layer=overlay",
                          message, overlay);
}

static void check_placed_code(const struct walk *walk, struct spot spot)
{
    if (!is_fixed(spot.key))
        return;
    struct slice text = slice_trim(spot.key->value);
    struct slice layer = wml_value(spot.tag, "layer");
    struct origin at = spot_origin(walk, spot);
    struct terrain code;
    if (!walk_covers(walk, at.file))
        return;
    if (!terrain_parse(text, &code)) {
        walk_report(walk, spot, SEVERITY_ERROR, CODE_UNKNOWN_TERRAIN,
                    (struct flaw){checker_printf(walk->checker,
                                                 "'%.*s' is no terrain code: that is one base, one "
                                                 "overlay or both, of up to 4 characters each",
                                                 SLICE_ARGS(text)),
                                  unknown_layer_cause(walk->checker, text)});
        return;
    }
    code.base = slice_is(layer, "overlay") ? NO_LAYER : code.base;
    code.overlay = slice_is(layer, "base") ? NO_LAYER : code.overlay;
    if (code.base == NO_LAYER && code.overlay == NO_LAYER)
        return;
    struct flaw flaw = placed_code_flaw(walk, code, &at, "");
    if (flaw.message)
        flaw.message = with_overlay_hint(walk->checker, flaw.message, text);
    walk_report(walk, spot, SEVERITY_ERROR, CODE_UNKNOWN_TERRAIN, flaw);
}

static void check_list(const struct walk *walk, struct spot spot)
{
    if (!is_fixed(spot.key) || !walk_covers(walk, spot_origin(walk, spot).file))
        return;
    struct slice item;
    for (struct slice rest = spot.key->value; slice_next_item(&rest, ',', &item);)
        walk_report(walk, spot, SEVERITY_WARNING, CODE_UNKNOWN_TERRAIN,
                    list_item_flaw(walk->checker, item));
}

/* In a mask, fog and shroud leave a layer as it is. */
static struct terrain without_gaps(struct terrain code)
{
    struct terrain fog;
    struct terrain shroud;
    terrain_parse(SLICE("_f"), &fog);
    terrain_parse(SLICE("_s"), &shroud);
    code.base = code.base == fog.base || code.base == shroud.base ? NO_LAYER : code.base;
    code.overlay =
        code.overlay == fog.base || code.overlay == shroud.base ? NO_LAYER : code.overlay;
    return code;
}

static void check_cell(const struct walk *walk, struct terrain terrain, struct origin at,
                       const char *where)
{
    struct checker *checker = walk->checker;
    if (terrain.base == NO_LAYER && terrain.overlay == NO_LAYER)
        return;
    struct flaw flaw = placed_code_flaw(walk, terrain, &at, where);
    if (flaw.message)
        findings_add_caused(
            checker->request->findings,
            &(struct diagnostic){SEVERITY_ERROR, CODE_UNKNOWN_TERRAIN, flaw.message, &at},
            (struct origin){0}, flaw.cause);
    struct checker *editor = walk->scenario ? editor_beside(checker) : NULL;
    if (editor && terrain_is_known(checker->set, terrain) &&
        !terrain_is_known(editor->set, terrain))
        report_type_elsewhere(editor, terrain, &at);
}

/* A mask needs no border, so it may be one row or one column, as no map can. */
static void check_thin_mask(const struct walk *walk, struct slice text, struct origin at)
{
    struct terrain code;
    for (struct slice line; slice_split(&text, '\n', &line); at.line++)
        for (struct slice cell; slice_next_item(&line, ',', &cell);)
            if (!slice_find(cell, "=") && terrain_parse(cell, &code))
                check_cell(walk, without_gaps(code), at, "");
}

static void check_map_text(const struct walk *walk, struct slice text, struct origin start,
                           bool is_mask)
{
    struct checker *checker = walk->checker;
    const char *comma = text.size ? slice_find(text, ",") : NULL;
    if (is_mask &&
        !(comma && slice_find(slice_trim(slice_between(comma, text.data + text.size)), "\n"))) {
        check_thin_mask(walk, text, start);
        return;
    }
    struct reporter reporter = findings_reporter(checker->request->findings);
    struct map *map = map_parse(text, &start, &reporter);
    bool *is_seen = map ? checker_alloc(checker, map->codes.count, sizeof *is_seen) : NULL;
    for (struct hex hex = {0, 0}; is_seen && hex.y < map->height; hex.y++) {
        for (hex.x = 0; hex.x < map->width; hex.x++) {
            uint16_t number = map->cells[map_index(map, hex)];
            const struct map_code *code = &map->codes.items[number];
            if (!is_seen[number])
                check_cell(walk, is_mask ? without_gaps(code->terrain) : code->terrain,
                           (struct origin){map->file, .line = code->line},
                           map_code_label(code, hex).text);
            is_seen[number] = true;
        }
    }
    map_free(map);
}

/* `data` has the text itself, and `name` that of a file. */
static void check_map_keys(const struct walk *walk, const struct wml_tag *tag,
                           const struct wml_key *data, const struct wml_key *name)
{
    bool is_mask = slice_is(tag->name, "terrain_mask");
    if (is_fixed(data)) {
        check_map_text(walk, data->value, wml_value_origin(walk->contents->trees->wml, data),
                       is_mask);
    } else if (is_fixed(name) && tag->at.file) {
        struct reporter reporter = findings_reporter(walk->checker->request->findings);
        const struct input *file = contents_map_file(walk->contents, name, &tag->at, &reporter);
        if (file)
            check_map_text(walk, file->text, (struct origin){file->path, .line = 1}, is_mask);
    }
}

static bool is_filter(const struct wml_tag *tag)
{
    static const char *const filters[] = {"and",
                                          "or",
                                          "not",
                                          "have_location",
                                          "store_locations",
                                          "time_area",
                                          "item",
                                          "remove_item",
                                          "label",
                                          "floating_text",
                                          "lift_fog",
                                          "reset_fog",
                                          "place_shroud",
                                          "remove_shroud",
                                          "capture_village",
                                          "scroll_to",
                                          "avoid",
                                          "criteria",
                                          "source",
                                          "target",
                                          "prefer",
                                          "destination",
                                          "store_villages",
                                          "target_location",
                                          "protect_location",
                                          NULL};
    return slice_starts_with(tag->name, "filter_") || is_among(tag->name, filters);
}

/* The tags and keys of the game's generator of maps. */
static void check_generator_keys(const struct walk *walk, const struct wml_tag *tag)
{
    static const char *const codes[] = {"terrain", "to", "convert_to", NULL};
    static const char *const lists[] = {"from", "convert_to_bridge", "adjacent_liked",
                                        "valid_terrain", NULL};
    for (const struct wml_key *key = tag->last_key; key; key = key->earlier) {
        if (is_among(key->name, codes) && !slice_find(key->value, ","))
            check_placed_code(walk, (struct spot){tag, key});
        else if (is_among(key->name, lists))
            check_list(walk, (struct spot){tag, key});
    }
}

void check_codes_in_tag(const struct walk *walk, const struct wml_tag *tag,
                        const struct wml_tag *parent)
{
    static const char *const placing[] = {"terrain", "store_unit_defense", "store_unit_defense_on",
                                          NULL};
    struct spot terrain = {tag, wml_key(tag, "terrain")};
    if (tag == walk->scenario) {
        /* A scenario that the user names has its map drawn, which checks more. */
        if (walk->with_rules)
            check_map_keys(walk, tag, wml_key(tag, "map_data"), wml_key(tag, "map_file"));
    } else if (slice_is(tag->name, "replace_map")) {
        const struct wml_key *data = wml_key(tag, "map_data");
        check_map_keys(walk, tag, data ? data : wml_key(tag, "map"), wml_key(tag, "map_file"));
    } else if (slice_is(tag->name, "terrain_mask")) {
        check_map_keys(walk, tag, wml_key(tag, "mask"), wml_key(tag, "mask_file"));
    } else if (parent && slice_is(parent->name, "terrain_mask") && slice_is(tag->name, "rule")) {
        check_list(walk, (struct spot){tag, wml_key(tag, "old")});
        check_list(walk, (struct spot){tag, wml_key(tag, "new")});
        check_placed_code(walk, terrain);
    } else if (parent && slice_is(parent->name, "generator")) {
        check_generator_keys(walk, tag);
    } else if (is_among(tag->name, placing)) {
        check_placed_code(walk, terrain);
    } else if (is_filter(tag)) {
        check_list(walk, terrain);
    }
    /* An animation, and a faction that is chosen by its surroundings, have these. */
    check_list(walk, (struct spot){tag, wml_key(tag, "terrain_type")});
    check_list(walk, (struct spot){tag, wml_key(tag, "terrain_liked")});
}
