/* All the WML of one load, for questions that a rule set cannot answer. Nothing is cached. */
#ifndef TERRAC_RULES_LOAD_CONTENTS_H
#define TERRAC_RULES_LOAD_CONTENTS_H

#include "rules/load/trees.h"

struct contents {
    const struct trees *trees;
    const struct inputs *inputs;
    const struct wml_tag *scenario; /* the one that the sources name, or NULL */
};

/* `sources` name a scenario, or have the symbols of a way. They and `reporter` must outlive the
 * result, which is NULL after a report. */
struct contents *contents_read(const struct sources *sources, const struct reporter *reporter);
void contents_free(struct contents *contents);

/* The file that a key such as map_file= names in the tag at `at`. NULL after a report. */
const struct input *contents_map_file(struct contents *contents, const struct wml_key *key,
                                      const struct origin *at, const struct reporter *reporter);

#endif
