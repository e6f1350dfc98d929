/* An explanation as text, as JSON and as a picture. */
#ifndef TERRAC_INSPECT_EXPLAIN_REPORT_H
#define TERRAC_INSPECT_EXPLAIN_REPORT_H

#include "inspect/explain/explain.h"

struct explain_report {
    const struct match *match;
    struct question question;
    struct buffer remark; /* why no rule is what was asked about; empty, or ends in NUL */
    struct explanation explanation;
};

/* Answers one question. Release `answer` after a failure too. */
bool explain_report_init(struct explain_report *answer, const struct scene *scene, struct hex hex,
                         struct question question, const struct reporter *reporter);
void explain_report_release(struct explain_report *report);
/* The refusal of a hex off the map, for a caller that wants it before the matching. */
bool explain_check_hex(const struct map *map, struct hex hex, const struct reporter *reporter);

/* Safe to show on a terminal. Unless the question is unfolded, it is kept to about one screen. */
void explain_report_text(struct buffer *out, const struct explain_report *report);
/* The part of the text that says who holds the edge that was asked about, or else all flags. */
void explain_report_holders(struct buffer *out, const struct explain_report *report);
void explain_report_json(struct buffer *out, const struct explain_report *report);
/* Each image alone, and the stack up to it, with labels. `report` must outlive the picture. */
struct picture explain_report_picture(const struct explain_report *report);

/* The image higher up in the stack that covers the whole hex, or NULL. */
static inline const struct shown_image *image_hidden_by(const shown_images *stack, size_t index)
{
    const struct rect *window = &stack->items[index].piece->window;
    for (size_t above = stack->count; --above > index;)
        if (stack->items[above].piece->is_opaque && !size_spills(window->width, window->height))
            return &stack->items[above];
    return NULL;
}

/* Without the "terrain/" that all paths start with. */
static inline const char *image_short_path(const struct ruleset *set,
                                           const struct shown_image *shown)
{
    const char *path = ruleset_text(set, shown->frame->path);
    return slice_starts_with(slice_of(path), "terrain/") ? path + strlen("terrain/") : path;
}

#endif
