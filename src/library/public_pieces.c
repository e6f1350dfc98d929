#include "library/handles.h"

/* The host sees only the first member, which terrac_frame_draw follows back to the rest. */
struct host_frame {
    struct terrac_frame seen;
    const struct piece *piece;
    struct rect box; /* in the piece */
};

struct piece_walk {
    struct scene scene;
    struct atlas *atlas; /* or NULL */
    const struct reporter *reporter;
    shown_images stack;
    ARRAY(struct host_frame) frames;              /* of all the stack's images, in turn */
    ARRAY(const struct terrac_frame *) addresses; /* of those */
};

static bool place_in_atlas(struct piece_walk *walk, struct host_frame *frame)
{
    struct atlas_piece added;
    if (!atlas_add_piece(walk->atlas, frame->piece, &added, walk->reporter))
        return false;
    if (added.image == ATLAS_NO_IMAGE)
        return true;
    struct atlas_place place = atlas_place(walk->atlas, added.image);
    frame->box = (struct rect){added.left_px, added.top_px, place.area.width, place.area.height};
    frame->seen.sheet = (int)place.sheet;
    frame->seen.sheet_x_px = place.area.x;
    frame->seen.sheet_y_px = place.area.y;
    return true;
}

static bool add_frame(struct piece_walk *walk, const struct shown_image *shown, uint32_t number)
{
    const struct ruleset *set = walk->scene.match->set;
    const struct rule_frame *source = &set->frames.items[shown->choice->frames.first + number];
    const struct piece *piece = scene_piece(&walk->scene, shown, source, walk->reporter);
    if (!piece)
        return false;
    struct host_frame frame = {{.path = ruleset_text(set, source->path),
                                .duration_ms = source->duration_ms,
                                .id = (int)piece->number,
                                .sheet = -1},
                               .piece = piece};
    if (!piece_is_clear(piece))
        frame.box = (struct rect){0, piece->first_row, piece->window.width,
                                  piece->end_row - piece->first_row};
    if (walk->atlas && !place_in_atlas(walk, &frame))
        return false;
    frame.seen.x_px = frame.box.x - HEX_SIZE_PX / 2;
    frame.seen.y_px = frame.box.y - HEX_SIZE_PX / 2;
    frame.seen.width_px = frame.box.width;
    frame.seen.height_px = frame.box.height;
    return ARRAY_PUSH(&walk->frames, frame) || report_no_memory(walk->reporter);
}

static bool list_frames(struct piece_walk *walk)
{
    for (size_t i = 0; i < walk->stack.count; i++)
        for (uint32_t frame = 0; frame < choice_frames_shown(walk->stack.items[i].choice); frame++)
            if (!add_frame(walk, &walk->stack.items[i], frame))
                return false;
    for (size_t i = 0; i < walk->frames.count; i++)
        if (!ARRAY_PUSH(&walk->addresses, &walk->frames.items[i].seen))
            return report_no_memory(walk->reporter);
    return true;
}

static bool gather(struct piece_walk *walk, struct hex hex)
{
    const struct reporter *reporter = walk->reporter;
    return map_require_hex(walk->scene.match->map, hex, reporter) &&
           scene_lasting_stack(&walk->scene, hex, &walk->stack, reporter) &&
           (!walk->atlas || (atlas_add_stack(walk->atlas, &walk->scene, &walk->stack, reporter) &&
                             atlas_pack(walk->atlas, reporter))) &&
           list_frames(walk);
}

bool terrac_scene_pieces(const struct terrac_scene *scene, int x, int y, struct terrac_atlas *atlas,
                         void (*visit)(void *context, const struct terrac_piece *piece),
                         void *context, const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct piece_walk walk = {scene_at(scene, TERRAC_STILL), atlas ? atlas->atlas : NULL,
                              .reporter = reporter};
    bool found =
        (!atlas || require_same_rules(atlas, scene, reporter)) && gather(&walk, (struct hex){x, y});
    for (size_t i = 0, first = 0; found && i < walk.stack.count; i++) {
        const struct shown_image *shown = &walk.stack.items[i];
        size_t count = choice_frames_shown(shown->choice);
        visit(context,
              &(struct terrac_piece){shown->image->layer, image_is_foreground(shown->image),
                                     shown->start_ms, count > 1 ? shown->choice->duration_ms : 0,
                                     count, walk.addresses.items + first});
        first += count;
    }
    free(walk.stack.items);
    free(walk.frames.items);
    free(walk.addresses.items);
    return found;
}

void terrac_frame_draw(const struct terrac_frame *frame, uint32_t *pixels, size_t stride_px)
{
    const struct host_frame *whole = (const struct host_frame *)frame;
    struct canvas canvas = {whole->box, NULL, stride_px};
    canvas.pixels = pixels;
    piece_copy(whole->piece, &canvas);
}
