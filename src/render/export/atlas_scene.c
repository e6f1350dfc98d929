#include "render/export/atlas_scene.h"

static const struct piece *frame_piece(const struct scene *scene, const struct shown_image *shown,
                                       uint32_t frame, const struct reporter *reporter)
{
    const struct rule_frame *frames = &scene->match->set->frames.items[shown->choice->frames.first];
    return scene_piece(scene, shown, &frames[frame], reporter);
}

/* What holds of an image in all its frames. */
struct lasting {
    bool is_clear, is_opaque, stays_in_hex;
};

static bool find_lasting(const struct scene *scene, const struct shown_image *shown,
                         struct lasting *lasting, const struct reporter *reporter)
{
    *lasting = (struct lasting){true, true, true};
    for (uint32_t i = 0; i < choice_frames_shown(shown->choice); i++) {
        const struct piece *piece = frame_piece(scene, shown, i, reporter);
        if (!piece)
            return false;
        lasting->is_clear &= piece_is_clear(piece);
        lasting->is_opaque &= piece->is_opaque;
        lasting->stays_in_hex &= !size_spills(piece->window.width, piece->window.height);
    }
    return true;
}

bool scene_lasting_stack(const struct scene *scene, struct hex hex, shown_images *stack,
                         const struct reporter *reporter)
{
    size_t bottom = stack->count;
    if (!scene_stack(scene, hex, STACK_WHOLE, stack, reporter))
        return false;
    bool is_half_covered[2] = {false, false};
    for (size_t i = stack->count; i-- > bottom;) {
        struct shown_image *shown = &stack->items[i];
        bool *is_covered = &is_half_covered[image_is_foreground(shown->image)];
        struct lasting lasting;
        if (!find_lasting(scene, shown, &lasting, reporter))
            return false;
        if (lasting.is_clear || (*is_covered && lasting.stays_in_hex))
            shown->piece = NULL;
        *is_covered |= lasting.is_opaque;
    }
    stack_drop_hidden(stack, bottom);
    return true;
}

bool atlas_add_frame(struct atlas *atlas, const struct scene *scene,
                     const struct shown_image *shown, uint32_t frame, struct atlas_piece *added,
                     const struct reporter *reporter)
{
    const struct piece *piece = frame_piece(scene, shown, frame, reporter);
    return piece && atlas_add_piece(atlas, piece, added, reporter);
}

bool atlas_add_stack(struct atlas *atlas, const struct scene *scene, const shown_images *stack,
                     const struct reporter *reporter)
{
    struct atlas_piece added;
    for (size_t i = 0; i < stack->count; i++)
        for (uint32_t frame = 0; frame < choice_frames_shown(stack->items[i].choice); frame++)
            if (!atlas_add_frame(atlas, scene, &stack->items[i], frame, &added, reporter))
                return false;
    return true;
}

bool atlas_add_hexes(struct atlas *atlas, const struct scene *scene, struct rect hexes,
                     const struct reporter *reporter)
{
    shown_images stack = {0};
    bool added = true;
    for (int y = hexes.y; added && y < hexes.y + hexes.height; y++) {
        for (int x = hexes.x; added && x < hexes.x + hexes.width; x++) {
            stack.count = 0;
            added = scene_lasting_stack(scene, (struct hex){x, y}, &stack, reporter) &&
                    atlas_add_stack(atlas, scene, &stack, reporter);
        }
    }
    free(stack.items);
    return added;
}
