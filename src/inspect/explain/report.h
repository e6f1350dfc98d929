/* An explanation as text, as JSON and as a picture. */
#ifndef TERRAC_INSPECT_EXPLAIN_REPORT_H
#define TERRAC_INSPECT_EXPLAIN_REPORT_H

#include "inspect/explain/explain.h"

/* What the user asked about a hex. A zeroed one asks for the usual account. */
struct explain_query {
    const char *place, *image_glob; /* as for choose_rules */
    unsigned edges;                 /* as 1 << dir */
    bool shows_all;
};

struct explain_report {
    const struct match *match;
    struct question question;
    const char *image_glob; /* may be NULL */
    const char *remark;     /* on how the query was understood; may be NULL */
    struct explanation explanation;
    struct buffer remark_text;
};

/* Answers one query. Release `answer` after a failure too. */
bool explain_report_init(struct explain_report *answer, const struct scene *scene, struct hex hex,
                         struct explain_query query, const struct reporter *reporter);
void explain_report_release(struct explain_report *report);

/* Safe to show on a terminal. Unless the question is unfolded, it is kept to about one screen. */
void explain_report_text(struct buffer *out, const struct explain_report *report);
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
