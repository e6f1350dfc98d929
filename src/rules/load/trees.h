/* Reads the WML of a layout in the game's order: the base, each add-on, then the user's files. */
#ifndef TERRAC_RULES_LOAD_TREES_H
#define TERRAC_RULES_LOAD_TREES_H

#include "rules/load/layout.h"

struct trees {
    struct wml *wml;
    /* The base's come first, then the add-ons', then those of --rules. */
    ARRAY(const struct wml_tag *) roots;
    size_t base_count;
    uint64_t base_digest; /* of the symbols and the files that the base's trees come from */
    const struct wml_tag *last_file; /* or NULL */
};

/* `last_reading` says how to read the layout's last file; NULL reads it like the others. Release
 * `trees` after a failure too. */
bool trees_read(struct trees *trees, const struct layout *layout, struct inputs *inputs,
                const struct wml_reading *last_reading, const struct reporter *reporter);
void trees_release(struct trees *trees);

#endif
