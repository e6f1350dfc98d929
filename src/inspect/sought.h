/* The images that rules look for. Loading stops at an image's first missing variation, so this
 * expands each name again, to all its variations and frames. */
#ifndef TERRAC_INSPECT_SOUGHT_H
#define TERRAC_INSPECT_SOUGHT_H

#include "base/names.h"
#include "rules/compile/brackets.h"
#include "rules/ruleset.h"

enum { LIMIT_LATER_VARIATIONS = 100 }; /* after the first that is missing */

struct sought_frame {
    const struct rule_variant *variant;
    uint32_t variation; /* as the variant's choices are numbered */
    size_t number;      /* in its animation */
    struct slice path;  /* with "terrain/" and its functions; empty for a frame without a name */
};

/* Whether the game never gets to it, since an earlier variation is missing. */
static inline bool frame_is_past_gap(const struct sought_frame *frame)
{
    return frame->variation > frame->variant->choices.count;
}

/* Set the first three, and zero the rest. */
struct frame_walk {
    const struct ruleset *set;
    bool (*visit)(void *context, const struct sought_frame *frame); /* false ends the walk */
    void *context;
    bool lacks_memory;
    struct names done; /* variants, each as its name and its variations */
    struct expansion expansion;
    struct buffer choice, path;
};

/* Visits the frames of those of the rule's variants that the walk has not met yet. False if a visit
 * ends it, or memory runs out. */
bool frame_walk_rule(struct frame_walk *walk, const struct rule *rule);
void frame_walk_release(struct frame_walk *walk);

#endif
