/* Works out a hex's stack. The images that rules placed on it are sorted by layer. Then, from the
 * top down, each takes its first variant that holds, a variation chosen by the hex's noise, and a
 * frame. Going downwards lets us stop decoding at the first opaque piece. */
#include "render/scene.h"

#include "render/shown/props.h"

enum { CHOICE_DIVISOR = 7919 };

const struct rule_frame *choice_frame_at(const struct ruleset *set,
                                         const struct rule_choice *choice, uint64_t at_ms,
                                         uint32_t *left_ms)
{
    const struct rule_frame *frame = &set->frames.items[choice->frames.first];
    *left_ms = UINT32_MAX;
    if (choice->frames.count == 1 || !choice->duration_ms)
        return frame;
    uint32_t into_ms = (uint32_t)(at_ms % choice->duration_ms);
    for (; into_ms >= frame->duration_ms; frame++)
        into_ms -= frame->duration_ms;
    *left_ms = frame->duration_ms - into_ms;
    return frame;
}

static bool variant_holds(const struct scene *scene, const struct rule_variant *variant,
                          struct hex hex)
{
    const struct ruleset *set = scene->match->set;
    FOR_EACH_IN (flag, set->numbers, variant->has_flags)
        if (!match_has_flag(scene->match, hex, *flag))
            return false;
    FOR_EACH_IN (time, set->numbers, variant->times)
        if (scene->look.time.id && strcmp(ruleset_text(set, *time), scene->look.time.id) == 0)
            return true;
    return !variant->times.count;
}

const struct piece *scene_piece(const struct scene *scene, const struct shown_image *shown,
                                const struct rule_frame *frame, const struct reporter *reporter)
{
    struct tint tint = tint_of(scene->look.time);
    if (scene->match->set->rules.items[shown->tile->rule].group == GROUP_BUILT_IN)
        tint = (struct tint){0};
    return art_piece(scene->art, shown->tile, shown->image, frame->path, tint, reporter);
}

static void choose_frame(const struct scene *scene, struct shown_image *shown, uint32_t seed)
{
    const struct ruleset *set = scene->match->set;
    const struct rule_variant *variant = shown->variant;
    shown->choice =
        &set->choices
             .items[variant->choices.first + seed / CHOICE_DIVISOR % variant->choices.count];
    uint32_t bound_ms = variant->random_start == START_ANYWHERE ? shown->choice->duration_ms
                                                                : (uint32_t)variant->random_start;
    shown->start_ms = bound_ms && shown->choice->frames.count > 1 ? seed % bound_ms : 0;
    uint32_t left_ms;
    shown->frame =
        scene->look.is_animated
            ? choice_frame_at(set, shown->choice, scene->look.at_ms + shown->start_ms, &left_ms)
            : &set->frames.items[shown->choice->frames.first];
}

/* Takes the first variant that holds and is not clear in every frame. If there is none, `piece`
 * stays NULL. */
static bool choose_variant(const struct scene *scene, struct hex hex, enum stack_depth depth,
                           struct shown_image *shown, const struct reporter *reporter)
{
    const struct ruleset *set = scene->match->set;
    uint32_t seed =
        rule_noise(&set->rules.items[shown->tile->rule], hex_unshift(hex, shown->tile->offset));
    FOR_EACH_IN (variant, set->variants, shown->image->variants) {
        if (!variant_holds(scene, variant, hex))
            continue;
        shown->variant = variant;
        choose_frame(scene, shown, seed);
        const struct piece *piece = scene_piece(scene, shown, shown->frame, reporter);
        if (!piece)
            return false;
        bool ever_shows = !piece_counts_as_empty(piece);
        /* A clear frame draws nothing and no variant follows, so skip the other frames. */
        if (piece_is_clear(piece) && depth == STACK_VISIBLE && variant + 1 == variant_end)
            break;
        for (uint32_t i = 0; !ever_shows && i < shown->choice->frames.count; i++) {
            const struct rule_frame *frame = &set->frames.items[shown->choice->frames.first + i];
            const struct piece *other = scene_piece(scene, shown, frame, reporter);
            if (!other)
                return false;
            ever_shows = !piece_counts_as_empty(other);
        }
        if (ever_shows) {
            shown->piece = piece;
            break;
        }
    }
    return true;
}

static bool is_drawn_after(const struct rule_image *a, const struct rule_image *b)
{
    return a->layer != b->layer ? a->layer > b->layer : a->base_y > b->base_y;
}

static bool look_shows(const struct look *look, const struct rule_image *image)
{
    if (look->is_peeled && image->layer > look->top_layer)
        return false;
    return look->half == HALF_BOTH || image_is_foreground(image) == (look->half == HALF_FOREGROUND);
}

/* Appends the hex's images, sorted, with only `tile` and `image` set. */
static bool gather_images(const struct scene *scene, struct hex hex, shown_images *stack,
                          const struct reporter *reporter)
{
    const struct match *match = scene->match;
    const struct ruleset *set = match->set;
    size_t bottom = stack->count;
    struct span placed = match_placed(match, hex);
    for (uint32_t i = placed.first; i < placed.first + placed.count; i++) {
        const struct rule_tile *tile = &set->tiles.items[match->placed.tiles.items[i]];
        if (stack->count - bottom + tile->images.count > LIMIT_IMAGES_ON_HEX) {
            struct origin_chain chain;
            return report_error(reporter,
                                ruleset_origin(set, set->rules.items[tile->rule].place, &chain),
                                CODE_LIMIT, "hex %d,%d gets more than the limit of %d images",
                                hex.x, hex.y, LIMIT_IMAGES_ON_HEX);
        }
        if (!ARRAY_RESERVE(stack, tile->images.count))
            return report_no_memory(reporter);
        FOR_EACH_IN (image, set->images, tile->images) {
            if (!look_shows(&scene->look, image))
                continue;
            size_t at = stack->count++;
            for (; at > bottom && is_drawn_after(stack->items[at - 1].image, image); at--)
                stack->items[at] = stack->items[at - 1];
            stack->items[at] = (struct shown_image){.tile = tile, .image = image};
        }
    }
    return true;
}

void stack_drop_hidden(shown_images *stack, size_t bottom)
{
    size_t kept = bottom;
    for (size_t i = bottom; i < stack->count; i++)
        if (stack->items[i].piece)
            stack->items[kept++] = stack->items[i];
    stack->count = kept;
}

bool scene_stack(const struct scene *scene, struct hex hex, enum stack_depth depth,
                 shown_images *stack, const struct reporter *reporter)
{
    struct scene local;
    if (scene_shows(scene, SHOWN_TIME_AREAS)) {
        local = *scene;
        local.look.time = scene_time_at(scene, hex);
        scene = &local;
    }
    size_t bottom = stack->count;
    if (!gather_images(scene, hex, stack, reporter))
        return false;
    bool is_covered = false;
    for (size_t i = stack->count; i-- > bottom;) {
        struct shown_image *shown = &stack->items[i];
        if (is_covered && (shown->image->is_cut || !scene->spill_width_px))
            continue;
        if (!choose_variant(scene, hex, depth, shown, reporter))
            return false;
        if (depth != STACK_VISIBLE || !shown->piece)
            continue;
        is_covered = is_covered || shown->piece->is_opaque;
        if (piece_is_clear(shown->piece))
            shown->piece = NULL;
    }
    stack_drop_hidden(stack, bottom);
    return true;
}
