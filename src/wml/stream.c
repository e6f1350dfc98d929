#include "wml/stream.h"

bool place_to_origin(struct frames *frames, struct place place, struct origin *origin)
{
    struct frame *frame = &frames->all.items[place.frame];
    bool whole = true;
    if (!frame->caller && frame->call.frame != NO_FRAME) {
        struct origin *caller = arena_alloc(frames->arena, sizeof *caller);
        whole = caller && place_to_origin(frames, frame->call, caller);
        frame->caller = caller;
    }
    *origin = (struct origin){frame->source->file, place.line, frame->source->macro, frame->caller};
    return whole;
}

void seams_remove(struct buffer *out, struct slice text)
{
    const char *seam;
    while (text.size && (seam = memchr(text.data, SEAM_BYTE, text.size))) {
        buffer_add_slice(out, slice_between(text.data, seam));
        text = slice_from(text, (size_t)(seam - text.data) + SEAM_BYTES);
    }
    buffer_add_slice(out, text);
}

static void mark_with_callers(struct frames *frames, uint32_t frame)
{
    struct buffer *marks = &frames->in_terrain;
    while (marks->size <= frame && !marks->failed)
        buffer_add_char(marks, false);
    for (; frame < marks->size && !marks->data[frame]; frame = frames->all.items[frame].call.frame)
        marks->data[frame] = true;
}

void frames_mark_terrain(struct frames *frames, uint32_t frame, struct slice text)
{
    mark_with_callers(frames, frame);
    for (const char *seam; text.size && (seam = memchr(text.data, SEAM_BYTE, text.size));) {
        struct place place;
        memcpy(&place, seam + 1, sizeof place);
        mark_with_callers(frames, place.frame);
        text = slice_from(text, (size_t)(seam - text.data) + SEAM_BYTES);
    }
}
