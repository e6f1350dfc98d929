/* Which tiles test each type list and each flag. Dropped rules are left out. */
#ifndef TERRAC_MATCH_EDIT_READERS_H
#define TERRAC_MATCH_EDIT_READERS_H

#include "rules/ruleset.h"

/* The rule and the type list are the tile's. With them, most readers are passed over unread. */
struct reader {
    uint32_t tile, rule, type_list;
};

/* Each subject's readers are in the order of their rules. */
struct readers {
    uint32_t *first; /* by subject: the type lists, then the flags, and one more for the end */
    uint32_t list_count;
    ARRAY(struct reader) all;
};

/* False when memory runs out. Release `readers` after a failure too. */
bool readers_init(struct readers *readers, const struct ruleset *set);
void readers_release(struct readers *readers);

/* Both give a part of `all`. */
struct span readers_of_list(const struct readers *readers, uint32_t list);
struct span readers_of_flag(const struct readers *readers, uint32_t flag, uint32_t first_rule,
                            uint32_t last_rule);

#endif
