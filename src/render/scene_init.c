/* Before any part is drawn, a scene must know how far a piece can spill out of its hex. An image of
 * a whole rule is cut to each hex, so only those in a [tile] can, and only in a release that does
 * not fit them. Their files' headers give the sizes. */
#include "base/workers.h"
#include "render/scene.h"

struct measured_path {
    text_id path;
    uint32_t choices; /* the first of the list that it is from */
    struct spill spill;
};

/* Many tiles share their variants, and many variants their choices: each list is walked once. */
struct shared_list {
    bool is_listed, is_summed;
    struct spill spill;
};

struct preparation {
    struct scene *scene;
    const struct reporter *reporter;
    const uint32_t *rules; /* to prepare for; NULL for all */
    size_t rule_count;
    struct shared_list *variant_lists, *choice_lists; /* by their first record */
    ARRAY(uint32_t) tiles;                            /* those that draw somewhere */
    ARRAY(struct measured_path) paths;
};

static bool list_choices(struct preparation *preparation, struct span choices)
{
    const struct scene *scene = preparation->scene;
    const struct ruleset *set = scene->match->set;
    FOR_EACH_IN (choice, set->choices, choices) {
        struct span frames = {choice->frames.first,
                              scene->look.is_animated ? choice->frames.count : 1};
        FOR_EACH_IN (frame, set->frames, frames)
            if (!ARRAY_PUSH(&preparation->paths,
                            (struct measured_path){.path = frame->path, .choices = choices.first}))
                return false;
    }
    return true;
}

static bool list_tile(struct preparation *preparation, const struct rule_tile *tile)
{
    const struct ruleset *set = preparation->scene->match->set;
    FOR_EACH_IN (image, set->images, tile->images) {
        if (image->is_cut || preparation->variant_lists[image->variants.first].is_listed)
            continue;
        preparation->variant_lists[image->variants.first].is_listed = true;
        FOR_EACH_IN (variant, set->variants, image->variants) {
            bool *is_listed = &preparation->choice_lists[variant->choices.first].is_listed;
            if (!*is_listed && !list_choices(preparation, variant->choices))
                return false;
            *is_listed = true;
        }
    }
    return ARRAY_PUSH(&preparation->tiles, (uint32_t)(tile - set->tiles.items));
}

static bool list_paths(struct preparation *preparation)
{
    const struct match *match = preparation->scene->match;
    const struct ruleset *set = match->set;
    if (ruleset_has(set, TILE_IMAGES_ARE_FITTED))
        return true;
    preparation->variant_lists =
        calloc(set->variants.count + set->choices.count + 1, sizeof(struct shared_list));
    if (!preparation->variant_lists)
        return false;
    preparation->choice_lists = preparation->variant_lists + set->variants.count;
    bool listed = true;
    for (size_t i = 0; i < preparation->rule_count; i++) {
        size_t rule = preparation->rules ? preparation->rules[i] : i;
        if (match->outcomes[rule].applications.count)
            FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
                listed = listed &&
                         (tile->no_draw || !tile->images.count || list_tile(preparation, tile));
    }
    return listed;
}

/* The first job decodes the background, and each other measures a path. */
static bool prepare(void *context, size_t job, unsigned worker)
{
    (void)worker;
    struct preparation *preparation = context;
    struct scene *scene = preparation->scene;
    if (job == 0) {
        scene->background = art_background(scene->art, preparation->reporter);
        return scene->background != NULL;
    }
    struct measured_path *measured = &preparation->paths.items[job - 1];
    struct spill size;
    art_measure(scene->art, measured->path, &size.width_px, &size.height_px);
    if (size_spills(size.width_px, size.height_px))
        measured->spill = size;
    return true;
}

static struct spill spill_of_image(const struct preparation *preparation,
                                   const struct rule_image *image)
{
    struct shared_list *list = &preparation->variant_lists[image->variants.first];
    if (image->is_cut)
        return (struct spill){0};
    if (!list->is_summed)
        FOR_EACH_IN (variant, preparation->scene->match->set->variants, image->variants)
            list->spill =
                spill_union(list->spill, preparation->choice_lists[variant->choices.first].spill);
    list->is_summed = true;
    return list->spill;
}

/* Notes how far a tile spills, and gives the pixels that its spilling images cover on the map. */
static double note_tile(const struct preparation *preparation, uint32_t number)
{
    struct scene *scene = preparation->scene;
    const struct match *match = scene->match;
    const struct rule_tile *tile = &match->set->tiles.items[number];
    struct spill largest = {0};
    double pixels = 0;
    FOR_EACH_IN (image, match->set->images, tile->images) {
        struct spill spill = spill_of_image(preparation, image);
        largest = spill_union(largest, spill);
        pixels += (double)int_min(spill.width_px, map_picture_width_px(match->map)) *
                  int_min(spill.height_px, map_picture_height_px(match->map));
    }
    if (largest.width_px)
        art_note_tile_spill(scene->art, number, largest);
    scene->spill_width_px = int_max(scene->spill_width_px, largest.width_px);
    scene->spill_height_px = int_max(scene->spill_height_px, largest.height_px);
    if (pixels > scene->spilled_by_tile_px)
        scene->spilled_by_tile_px = pixels;
    return pixels * match->outcomes[tile->rule].applications.count;
}

/* A spilling image is drawn whole for each hex that has it, so its cost needs a limit. */
static double spill_limit_px(const struct map *map)
{
    double picture_px = (double)map_picture_width_px(map) * map_picture_height_px(map);
    return LIMIT_SPILLED_MEGAPIXELS * 1e6 + LIMIT_SPILLED_LAYERS * picture_px;
}

static bool note_spills(const struct preparation *preparation)
{
    const struct match *match = preparation->scene->match;
    for (size_t i = 0; i < preparation->paths.count; i++) {
        const struct measured_path *measured = &preparation->paths.items[i];
        struct spill *spill = &preparation->choice_lists[measured->choices].spill;
        *spill = spill_union(*spill, measured->spill);
    }
    double total_px = 0;
    double most_px = 0;
    uint32_t costliest = 0;
    for (size_t i = 0; i < preparation->tiles.count; i++) {
        double pixels = note_tile(preparation, preparation->tiles.items[i]);
        total_px += pixels;
        if (pixels > most_px) {
            most_px = pixels;
            costliest = match->set->tiles.items[preparation->tiles.items[i]].rule;
        }
    }
    preparation->scene->spilled_px += total_px;
    struct origin_chain chain;
    return total_px <= spill_limit_px(match->map) ||
           report_error(
               preparation->reporter,
               ruleset_origin(match->set, match->set->rules.items[costliest].place, &chain),
               CODE_LIMIT,
               "images that spill out of their hexes cover more than the limit of %d "
               "times the picture plus %d million pixels, most of all this rule's; make "
               "its image 72x72, or move the [image] out of the [tile]",
               LIMIT_SPILLED_LAYERS, LIMIT_SPILLED_MEGAPIXELS);
}

static bool prepare_rules(struct scene *scene, const uint32_t *rules, size_t count,
                          const struct reporter *reporter)
{
    struct preparation preparation = {scene, reporter, rules, .rule_count = count};
    bool prepared =
        (list_paths(&preparation) || report_no_memory(reporter)) &&
        workers_run(art_threads(scene->art), preparation.paths.count + 1, prepare, &preparation) &&
        note_spills(&preparation);
    free(preparation.variant_lists);
    free(preparation.tiles.items);
    free(preparation.paths.items);
    return prepared;
}

bool scene_init(struct scene *scene, const struct match *match, struct art *art, struct look look,
                const struct reporter *reporter)
{
    *scene = (struct scene){match, art, kernels_select(), .look = look};
    return prepare_rules(scene, NULL, match->set->rules.count, reporter);
}

/* The sizes only grow, so the scene can still draw the past. The spilled pixels are overestimated,
 * and counted again only when that estimate passes the limit. */
bool scene_follow_edit(struct scene *scene, const struct past *past, const uint32_t *new_rules,
                       size_t count, const struct reporter *reporter)
{
    const struct match *match = scene->match;
    if (count && !prepare_rules(scene, new_rules, count, reporter))
        return false;
    for (size_t i = 0; i < past->placed.count; i++) {
        struct hex hex = area_hex(match->placed.area, past->placed.items[i].cell);
        scene->spilled_px += scene->spilled_by_tile_px * match_placed(match, hex).count;
    }
    if (scene->spilled_px <= spill_limit_px(match->map))
        return true;
    struct scene counted;
    if (!scene_init(&counted, match, scene->art, scene->look, reporter))
        return false;
    scene->spilled_px = counted.spilled_px;
    return true;
}

struct match *scene_match(struct scene *scene, const struct ruleset *set, struct art *art,
                          const struct map *map, struct look look, const struct reporter *reporter)
{
    struct match *match = map ? match_run(set, map, reporter) : NULL;
    if (match && scene_init(scene, match, art, look, reporter))
        return match;
    match_free(match);
    return NULL;
}
