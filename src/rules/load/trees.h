/* Reads the WML of a layout in the game's order: the base, each add-on, then the user's files. */
#ifndef TERRAC_RULES_LOAD_TREES_H
#define TERRAC_RULES_LOAD_TREES_H

#include "rules/load/layout.h"

struct trees {
    struct wml *wml;
    /* The base's come first, then the add-ons' by name, then those of --rules. */
    ARRAY(const struct wml_tag *) roots;
    size_t base_count;
    const char *symbols;
    void *snapshot;             /* what `wml` took the base from, if it did */
    bool lacks_base_rules;      /* since the snapshot left them out */
    uint64_t base_rules_digest; /* is there even so, unless the cache is not used */
    /* The tree of the layout's last file. NULL if there is none, or if the others include it. */
    const struct wml_tag *last_file;
    const char *last_file_shown; /* NULL if there is none */
};

/* Reads the layout in the way that its sources ask for, and keeps the tags that a rule set needs.
 * `last_reading` says how to read the last file; NULL reads it only if its scenario is not among
 * the others. Release `trees` after a failure too. */
bool trees_read(struct trees *trees, struct layout *layout, struct inputs *inputs,
                const struct wml_reading *last_reading, const struct reporter *reporter);

/* Reads all but the last file, with the `symbols` of a way. `kept_tags` is as in wml_reading. */
bool trees_read_as(struct trees *trees, struct layout *layout, struct inputs *inputs,
                   const char *symbols, const char *const *kept_tags,
                   const struct reporter *reporter);
/* Reads only the base's rules, for trees that lack them. */
bool trees_read_base_rules(struct trees *trees, struct layout *layout, struct inputs *inputs,
                           const char *symbols, const struct reporter *reporter);
bool trees_read_last(struct trees *trees, const struct layout *layout,
                     const struct wml_reading *reading);
void trees_release(struct trees *trees);

/* Whether the tag is written in the layout's last file, or comes from a macro call in it. */
bool trees_last_file_made(const struct trees *trees, const struct wml_tag *tag);

#endif
