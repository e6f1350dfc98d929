/* What the preprocessor hands to the parser: text, with a seam around each macro, file and
 * parameter. A seam says where the text after it comes from, so the parser only counts lines. */
#ifndef TERRAC_WML_STREAM_H
#define TERRAC_WML_STREAM_H

#include "base/arena.h"
#include "base/array.h"
#include "base/report.h"

/* This byte is removed from WML text, so it can mark a seam. The bytes of a place follow it. */
#define SEAM_BYTE '\xFE'
#define NO_FRAME UINT32_MAX

struct place {
    uint32_t frame, line;
};

enum { SEAM_BYTES = 1 + sizeof(struct place) };

/* A file, or the body of a macro. */
struct text_source {
    const char *file;
    const char *macro; /* NULL for a file */
    const char *domain;
};

/* One reading of a file, or one call of a macro. */
struct frame {
    const struct text_source *source;
    struct place call;
    const struct origin *caller; /* `call` as an origin; made when a tag first needs it */
};

struct frames {
    ARRAY(struct frame) all;
    struct arena *arena;
    bool are_followed; /* whether the parser is to fill the next field */
    struct buffer
        in_terrain; /* a byte for each frame: whether it wrote a part of a rule, a type or a map */
};

/* Marks the frames that wrote `text`, which starts in `frame`, and those that called them. */
void frames_mark_terrain(struct frames *frames, uint32_t frame, struct slice text);

static inline bool frame_is_in_terrain(const struct frames *frames, uint32_t frame)
{
    return frame < frames->in_terrain.size && frames->in_terrain.data[frame];
}

/* When memory runs out the chain of callers is cut short, and the result is false. */
bool place_to_origin(struct frames *frames, struct place place, struct origin *origin);

static inline void seam_append(struct buffer *out, struct place place)
{
    char seam[SEAM_BYTES] = {SEAM_BYTE};
    memcpy(seam + 1, &place, sizeof place);
    buffer_append(out, seam, sizeof seam);
}

/* Appends `text` without its seams. */
void seams_remove(struct buffer *out, struct slice text);

#endif
