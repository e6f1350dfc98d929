/* Before any part is drawn, a scene must know how far a piece can spill out of its hex. An image of
 * a whole rule is cut to each hex, so only those in a [tile] can. Their files' headers give the
 * sizes. */
#include "base/workers.h"
#include "render/scene.h"

struct measured_path {
    text_id path;
    int width, height;
};

struct preparation {
    struct scene *scene;
    const struct reporter *reporter;
    /* Many tiles share their variants, and many variants their choices: each is walked once. */
    bool *walked_variants, *walked_choices;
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
            if (!ARRAY_PUSH(&preparation->paths, (struct measured_path){.path = frame->path}))
                return false;
    }
    return true;
}

static bool list_tile(struct preparation *preparation, const struct rule_tile *tile)
{
    const struct ruleset *set = preparation->scene->match->set;
    FOR_EACH_IN (image, set->images, tile->images) {
        if (image->is_cut || preparation->walked_variants[image->variants.first])
            continue;
        preparation->walked_variants[image->variants.first] = true;
        FOR_EACH_IN (variant, set->variants, image->variants) {
            bool *is_walked = &preparation->walked_choices[variant->choices.first];
            if (!*is_walked && !list_choices(preparation, variant->choices))
                return false;
            *is_walked = true;
        }
    }
    return true;
}

static bool list_paths(struct preparation *preparation)
{
    const struct match *match = preparation->scene->match;
    const struct ruleset *set = match->set;
    bool *marks = calloc(set->variants.count + set->choices.count + 1, sizeof *marks);
    if (!marks)
        return false;
    preparation->walked_variants = marks;
    preparation->walked_choices = marks + set->variants.count;
    bool listed = true;
    for (size_t rule = 0; rule < set->rules.count; rule++)
        if (match->outcomes[rule].applications.count)
            FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
                listed = listed && (tile->no_draw || list_tile(preparation, tile));
    free(marks);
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
    art_measure(scene->art, measured->path, &measured->width, &measured->height);
    return true;
}

bool scene_init(struct scene *scene, const struct match *match, struct art *art, struct look look,
                const struct reporter *reporter)
{
    *scene = (struct scene){match, art, kernels_select(), .look = look};
    struct preparation preparation = {scene, .reporter = reporter};
    bool prepared =
        (list_paths(&preparation) || report_no_memory(reporter)) &&
        workers_run(art_threads(art), preparation.paths.count + 1, prepare, &preparation);
    for (size_t i = 0; prepared && i < preparation.paths.count; i++) {
        const struct measured_path *measured = &preparation.paths.items[i];
        if (!size_spills(measured->width, measured->height))
            continue;
        scene->spill_width_px = int_max(scene->spill_width_px, measured->width);
        scene->spill_height_px = int_max(scene->spill_height_px, measured->height);
    }
    free(preparation.paths.items);
    return prepared;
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
