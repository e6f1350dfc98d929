/* ground-hole. A rule for one hex is ground if, in a field of its terrain, nothing lies under its
 * image or under the rival that took its place. Each variation and frame of it is laid under the
 * rest of that hex's stack, and the pixels that stay clear are counted. */
#include "inspect/check/looks/gaps.h"
#include "inspect/check/looks/looks.h"

enum { HEX_AREA_PX = HEX_SIZE_PX * HEX_COLUMN_PX };

struct ground {
    const struct stem_group *call;
    const struct rule_tile *tile;
    const struct rule_image *image;
};

struct hole_search {
    struct looks *looks;
    ARRAY(struct ground) grounds;
    struct names terrains;
    sample_array samples;    /* by terrain */
    ARRAY(uint32_t) lasts;   /* by terrain: its last ground */
    ARRAY(uint32_t) earlier; /* by ground: the one before it on the same terrain, or NONE */
    shown_images stack;
};

static int count_gaps(struct gaps gaps, const struct piece *piece, struct hex *first_px)
{
    gaps_lay(&gaps, piece);
    return gaps_count(&gaps, first_px);
}

static bool check_frame(struct looks *looks, const struct ground *ground, text_id path,
                        const struct gaps *gaps)
{
    const struct ruleset *set = looks->set;
    const struct piece *piece =
        art_piece(looks->art, ground->tile, ground->image, path, (struct tint){0}, &looks->quiet);
    struct hex first_px = {0};
    int count = piece && !piece->is_opaque ? count_gaps(*gaps, piece, &first_px) : 0;
    /* A few flowers on a terrain without ground are a matter for uncovered-terrain. */
    if (count < LEAST_HOLE_PX || (count > HEX_AREA_PX / 2 && !tile_claims_base(set, ground->tile)))
        return false;
    int width;
    int height;
    art_measure(looks->art, path, &width, &height);
    if (!width)
        return false;
    struct label cause =
        width < HEX_SIZE_PX || height < HEX_SIZE_PX
            ? label_printf("it is %dx%d, so make it 72x72", width, height)
            : label_printf("make them opaque, from %d,%d on, or put other ground under it",
                           first_px.x, first_px.y);
    checker_report(looks->checker, ground->call->blame, SEVERITY_WARNING, CODE_GROUND_HOLE,
                   "the ground %s lets the background show through %d pixels of its hex; %s",
                   ruleset_text(set, path), count, cause.text);
    /* A hole in the middle is not also a lack of ground. */
    patterns_add(looks->checker, &looks->checker->audit->lacking_images, ground->tile);
    return true;
}

static bool is_same_slot(const struct ruleset *set, const struct ground *ground,
                         const struct shown_image *shown)
{
    if (shown->tile == ground->tile)
        return shown->image == ground->image;
    return shown->image->layer == ground->image->layer &&
           tiles_compete(set, ground->tile, shown->tile);
}

static void check_ground(struct hole_search *search, const struct ground *ground)
{
    const struct ruleset *set = search->looks->set;
    const shown_images *stack = &search->stack;
    /* What overhangs from the neighbours is no ground of this hex. */
    size_t lowest = 0;
    while (lowest < stack->count && !tile_has_conditions(set, stack->items[lowest].tile))
        lowest++;
    if (lowest == stack->count || !is_same_slot(set, ground, &stack->items[lowest]))
        return;
    struct gaps gaps = gaps_new();
    for (size_t i = 0; i < stack->count; i++)
        if (i != lowest)
            gaps_lay(&gaps, stack->items[i].piece);
    FOR_EACH_IN (variant, set->variants, ground->image->variants)
        FOR_EACH_IN (choice, set->choices, variant->choices)
            FOR_EACH_IN (frame, set->frames, choice->frames)
                if (check_frame(search->looks, ground, frame->path, &gaps))
                    return;
}

static void check_field(void *context, size_t number, const struct scene *scene, struct hex hex)
{
    struct hole_search *search = context;
    search->stack.count = 0;
    if (!scene_stack(scene, hex, STACK_WHOLE, &search->stack, &search->looks->quiet))
        return;
    for (uint32_t i = search->lasts.items[number]; i != NONE; i = search->earlier.items[i])
        check_ground(search, &search->grounds.items[i]);
}

static bool add_ground(struct hole_search *search, struct ground ground,
                       const struct sample *sample)
{
    uint32_t number = names_intern(&search->terrains, terrain_key(&sample->terrain));
    if (number == NO_NAME ||
        (number == search->samples.count &&
         !(ARRAY_PUSH(&search->lasts, NONE) && ARRAY_PUSH(&search->samples, *sample))) ||
        !ARRAY_PUSH(&search->earlier, search->lasts.items[number]) ||
        !ARRAY_PUSH(&search->grounds, ground))
        return false;
    search->lasts.items[number] = (uint32_t)search->grounds.count - 1;
    return true;
}

static bool add_grounds(struct hole_search *search, const struct stem_group *call)
{
    const struct ruleset *set = search->looks->set;
    for (size_t i = 0; i < call->rules.count; i++) {
        const struct rule_tile *tile = rule_sole_tile(set, call->rules.items[i]);
        if (!tile || tile->no_draw)
            continue;
        FOR_EACH_IN (image, set->images, tile->images) {
            const struct sample *sample = image->layer < 0 || tile_claims_base(set, tile)
                                              ? sample_of_list(search->looks, tile->type_list)
                                              : NULL;
            if (sample && !add_ground(search, (struct ground){call, tile, image}, sample))
                return false;
        }
    }
    return true;
}

void check_ground_holes(struct looks *looks)
{
    struct checker *checker = looks->checker;
    struct hole_search search = {.looks = looks};
    bool is_listed = true;
    for (size_t i = 0; is_listed && i < checker->calls.count; i++)
        if (checker_covers(checker, checker->calls.items[i].blame.link))
            is_listed = add_grounds(&search, &checker->calls.items[i]);
    if (checker_has(checker, is_listed))
        fields_visit(looks, &search.samples, check_field, &search);
    free(search.grounds.items);
    names_release(&search.terrains);
    free(search.samples.items);
    free(search.lasts.items);
    free(search.earlier.items);
    free(search.stack.items);
}
