/* covered-image. A terrain's cover is the highest opaque image that each of its hexes gets,
 * whatever lies beside it; a field of that terrain shows which. A layer of a call is never seen if
 * it lies under the covers of the terrains that it is drawn on. It is tried on one of them first,
 * and only if it is covered there, on all. */
#include "inspect/check/looks/gaps.h"
#include "inspect/check/looks/looks.h"

/* A list such as "!,Gg" also takes the odd terrain without ground, which does not save it. */
enum { COVERED_PERCENT = 80 };

/* An image of a tile; both NULL for a terrain without a cover. */
struct layer {
    const struct rule_tile *tile;
    const struct rule_image *image;
    const struct rule_frame *frame; /* of a cover */
};

struct cover_search {
    struct looks *looks;
    struct names terrains;
    ARRAY(struct layer) covers; /* by terrain */
    sample_array undrawn;       /* the last of `terrains` */
    sample_array samples;
    shown_images stack;
    const struct rule_image **top_images; /* by path: the highest that starts with it */
    ARRAY(struct layer) layers;           /* of the call in hand */
};

/* Ground that was painted by hand often has a few pixels that are not quite opaque. */
static bool hides_hex(const struct piece *piece)
{
    if (piece->is_opaque || piece->first_row > 0 || piece->end_row < HEX_SIZE_PX)
        return piece->is_opaque;
    struct gaps gaps = gaps_new();
    gaps_lay(&gaps, piece);
    return gaps_count(&gaps, &(struct hex){0}) < LEAST_HOLE_PX;
}

static bool is_always_opaque(struct looks *looks, const struct shown_image *shown)
{
    FOR_EACH_IN (choice, looks->set->choices, shown->variant->choices) {
        const struct piece *piece = looks_piece(looks, shown->tile, shown->image, choice);
        if (!piece || !hides_hex(piece))
            return false;
    }
    return true;
}

/* Whether an earlier rule may take the tile's place on that terrain, as a small tree does. */
static bool has_rival(const struct checker *checker, const struct rule_tile *tile,
                      struct terrain terrain)
{
    FOR_EACH_IN (flag, checker->set->numbers, tile->flags[FLAG_NO]) {
        const struct rule_tile **setters = checker->setters[*flag].items;
        for (size_t i = 0; i < checker->setters[*flag].count && setters[i]->rule < tile->rule; i++)
            if (type_list_fits(checker->set, setters[i]->type_list, terrain))
                return true;
    }
    return false;
}

/* Ground that claims a flag may depend on chance or on flags, since other ground then stands in. */
static bool is_on_every_hex(const struct checker *checker, const struct shown_image *shown,
                            struct terrain terrain)
{
    const struct rule *rule = &checker->set->rules.items[shown->tile->rule];
    if (rule_sole_tile(checker->set, shown->tile->rule) != shown->tile || rule->mod_x ||
        rule->mod_y || rule->only_at.x)
        return false;
    bool is_ground = shown->image->layer < 0 && shown->tile->flags[FLAG_NO].count;
    return is_ground ||
           (rule->probability >= 99 && !shown->tile->flags[FLAG_HAS].count &&
            shown->image->variants.count == 1 && !has_rival(checker, shown->tile, terrain));
}

static void find_cover(void *context, size_t number, const struct scene *whole, struct hex hex)
{
    struct cover_search *search = context;
    struct scene scene = *whole;
    for (;;) {
        search->stack.count = 0;
        if (!scene_stack(&scene, hex, STACK_VISIBLE, &search->stack, &search->looks->quiet))
            return;
        size_t top = search->stack.count;
        while (top && !hides_hex(search->stack.items[top - 1].piece))
            top--;
        if (!top)
            return;
        const struct shown_image *shown = &search->stack.items[top - 1];
        if (is_on_every_hex(search->looks->checker, shown, search->undrawn.items[number].terrain) &&
            is_always_opaque(search->looks, shown)) {
            search->covers.items[search->covers.count - search->undrawn.count + number] =
                (struct layer){shown->tile, shown->image, shown->frame};
            return;
        }
        if (shown->image->layer == INT32_MIN)
            return;
        scene.look = (struct look){.is_peeled = true, .top_layer = shown->image->layer - 1};
    }
}

static void want_cover(struct cover_search *search, struct sample sample)
{
    struct checker *checker = search->looks->checker;
    if (checker_has(checker,
                    ARRAY_RESERVE(&search->covers, 1) && ARRAY_RESERVE(&search->undrawn, 1)) &&
        names_find(&search->terrains, terrain_key(&sample.terrain)) == NO_NAME &&
        checker_has(checker,
                    names_intern(&search->terrains, terrain_key(&sample.terrain)) != NO_NAME)) {
        search->covers.items[search->covers.count++] = (struct layer){0};
        search->undrawn.items[search->undrawn.count++] = sample;
    }
}

static void draw_wanted(struct cover_search *search)
{
    fields_visit(search->looks, &search->undrawn, find_cover, search);
    search->undrawn.count = 0;
}

static bool is_drawn_over(struct layer top, struct layer bottom)
{
    if (top.image->layer != bottom.image->layer)
        return top.image->layer > bottom.image->layer;
    if (top.image->base_y != bottom.image->base_y)
        return top.image->base_y > bottom.image->base_y;
    return top.tile->rule != bottom.tile->rule ? top.tile->rule > bottom.tile->rule
                                               : top.image > bottom.image;
}

/* NULL if the layer shows on that terrain. */
static const struct layer *cover_over(const struct cover_search *search, struct layer layer,
                                      const struct sample *sample)
{
    uint32_t number = names_find(&search->terrains, terrain_key(&sample->terrain));
    const struct layer *cover = number == NO_NAME ? NULL : &search->covers.items[number];
    if (!cover || !cover->tile || !is_drawn_over(*cover, layer))
        return NULL;
    return cover->tile == layer.tile || !tiles_compete(search->looks->set, layer.tile, cover->tile)
               ? cover
               : NULL;
}

/* By layer and type list, with the one that is drawn last first. */
static int compare_layers(const void *left, const void *right)
{
    const struct layer *a = left;
    const struct layer *b = right;
    if (a->image->layer != b->image->layer)
        return order_of(a->image->layer, b->image->layer);
    if (a->tile->type_list != b->tile->type_list)
        return order_of(a->tile->type_list, b->tile->type_list);
    return is_drawn_over(*b, *a) - is_drawn_over(*a, *b);
}

static void add_layers(struct cover_search *search, const struct rule_tile *tile)
{
    const struct ruleset *set = search->looks->set;
    FOR_EACH_IN (image, set->images, tile->images)
        if (!tile->no_draw && (!image->is_cut || tile_has_conditions(set, tile)) &&
            sample_of_list(search->looks, tile->type_list))
            checker_has(search->looks->checker,
                        ARRAY_PUSH(&search->layers, (struct layer){tile, image, NULL}));
}

/* Keeps one image for each layer and type list. */
static void list_layers(struct cover_search *search, const struct stem_group *call)
{
    const struct ruleset *set = search->looks->set;
    search->layers.count = 0;
    if (!checker_covers(search->looks->checker, call->blame.link))
        return;
    for (size_t i = 0; i < call->rules.count; i++)
        FOR_EACH_IN (tile, set->tiles, set->rules.items[call->rules.items[i]].tiles)
            add_layers(search, tile);
    struct layer *layers = search->layers.items;
    array_sort(layers, search->layers.count, sizeof *layers, compare_layers);
    size_t kept = 0;
    for (size_t i = 0; i < search->layers.count; i++)
        if (!kept || layers[i].image->layer != layers[kept - 1].image->layer ||
            layers[i].tile->type_list != layers[kept - 1].tile->type_list)
            layers[kept++] = layers[i];
    search->layers.count = kept;
}

/* Gives its cover on the first terrain, or NULL if the layer shows on too many terrains. */
static const struct layer *try_all_terrains(struct cover_search *search, struct layer layer,
                                            bool *has_exceptions)
{
    samples_of_list(search->looks, layer.tile->type_list, SIZE_MAX, &search->samples);
    for (size_t i = 0; i < search->samples.count; i++)
        want_cover(search, search->samples.items[i]);
    draw_wanted(search);
    size_t covered = 0;
    for (size_t i = 0; i < search->samples.count; i++)
        covered += cover_over(search, layer, &search->samples.items[i]) != NULL;
    *has_exceptions |= covered < search->samples.count;
    return covered * 100 >= search->samples.count * COVERED_PERCENT
               ? cover_over(search, layer, sample_of_list(search->looks, layer.tile->type_list))
               : NULL;
}

static text_id first_path(const struct ruleset *set, const struct rule_image *image)
{
    const struct rule_variant *variant = &set->variants.items[image->variants.first];
    return set->frames.items[set->choices.items[variant->choices.first].frames.first].path;
}

/* A transition that shows elsewhere may be drawn again out of sight, only to hold its edges. */
static bool only_holds_edges(const struct cover_search *search, struct layer layer)
{
    const struct ruleset *set = search->looks->set;
    return tile_claims_edge(search->looks->checker, layer.tile) &&
           search->top_images[first_path(set, layer.image)]->layer > layer.image->layer;
}

static bool shows_something(struct looks *looks, const struct rule_tile *tile,
                            const struct rule_image *image)
{
    FOR_EACH_IN (variant, looks->set->variants, image->variants) {
        FOR_EACH_IN (choice, looks->set->choices, variant->choices) {
            const struct piece *piece = looks_piece(looks, tile, image, choice);
            if (piece && !piece_is_clear(piece))
                return true;
        }
    }
    return false;
}

/* Whether the call's images at that layer reach over hexes of any terrain. */
static bool overhangs(struct looks *looks, const struct stem_group *call, int32_t layer)
{
    const struct ruleset *set = looks->set;
    for (size_t i = 0; i < call->rules.count; i++)
        FOR_EACH_IN (tile, set->tiles, set->rules.items[call->rules.items[i]].tiles)
            FOR_EACH_IN (image, set->images, tile->images)
                if (image->layer == layer && !tile->no_draw && !tile_has_conditions(set, tile) &&
                    shows_something(looks, tile, image))
                    return true;
    return false;
}

static struct slice without_functions(const struct ruleset *set, text_id path)
{
    return (struct slice){ruleset_text(set, path), strcspn(ruleset_text(set, path), "~")};
}

static void report_covered(struct cover_search *search, const struct stem_group *call,
                           struct layer layer, struct layer cover, bool has_exceptions)
{
    struct checker *checker = search->looks->checker;
    const struct ruleset *set = checker->set;
    checker_report(
        checker, call->blame, SEVERITY_WARNING, CODE_COVERED_IMAGE,
        "%.*s is %s seen: it is at layer %d, under the opaque %.*s from %s; give it a layer "
        "above %d",
        SLICE_ARGS(without_functions(set, first_path(set, layer.image))),
        has_exceptions ? "hardly ever" : "never", layer.image->layer,
        SLICE_ARGS(without_functions(set, cover.frame->path)),
        checker_rule_name(checker, cover.tile->rule, layer.tile->rule), cover.image->layer);
}

/* The call's images at one layer are at fault only if all of them are covered. What overhangs is
 * hidden only by ground, which the neighbours have too. */
static void check_layer(struct cover_search *search, const struct stem_group *call,
                        const struct layer *layers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!cover_over(search, layers[i],
                        sample_of_list(search->looks, layers[i].tile->type_list)))
            return;
    bool has_exceptions = false;
    const struct layer *cover = NULL;
    for (size_t i = count; i-- > 0;) {
        cover = try_all_terrains(search, layers[i], &has_exceptions);
        if (!cover)
            return;
    }
    if (cover && !only_holds_edges(search, layers[0]) &&
        (cover->image->layer < 0 || !overhangs(search->looks, call, layers[0].image->layer)))
        report_covered(search, call, layers[0], *cover, has_exceptions);
}

static void check_call(struct cover_search *search, const struct stem_group *call)
{
    list_layers(search, call);
    const struct layer *layers = search->layers.items;
    for (size_t first = 0, end = 0; first < search->layers.count; first = end) {
        while (end < search->layers.count && layers[end].image->layer == layers[first].image->layer)
            end++;
        check_layer(search, call, layers + first, end - first);
    }
}

static bool find_top_images(struct cover_search *search)
{
    const struct ruleset *set = search->looks->set;
    search->top_images = checker_alloc(search->looks->checker, set->text_starts.count,
                                       sizeof(const struct rule_image *));
    for (size_t i = 0; search->top_images && i < set->tiles.count; i++) {
        FOR_EACH_IN (image, set->images, set->tiles.items[i].images) {
            const struct rule_image **top = &search->top_images[first_path(set, image)];
            if (!*top || (*top)->layer < image->layer)
                *top = image;
        }
    }
    return search->top_images != NULL;
}

void check_covered_images(struct looks *looks)
{
    const struct checker *checker = looks->checker;
    struct cover_search search = {.looks = looks};
    if (!find_top_images(&search))
        return;
    for (size_t i = 0; i < checker->calls.count; i++) {
        list_layers(&search, &checker->calls.items[i]);
        for (size_t k = 0; k < search.layers.count; k++)
            want_cover(&search, *sample_of_list(looks, search.layers.items[k].tile->type_list));
    }
    draw_wanted(&search);
    for (size_t i = 0; i < checker->calls.count; i++)
        check_call(&search, &checker->calls.items[i]);
    names_release(&search.terrains);
    free(search.covers.items);
    free(search.undrawn.items);
    free(search.samples.items);
    free(search.stack.items);
    free(search.layers.items);
}
