/* The terrain codes that one new terrain takes. */
#ifndef TERRAC_AUTHOR_CODES_H
#define TERRAC_AUTHOR_CODES_H

#include "author/kinds.h"
#include "base/report.h"
#include "map/terrain.h"

#define BRIDGE_DIRECTIONS "|/\\"

struct new_codes {
    enum terrain_kind kind;
    struct terrain_text own;    /* an overlay's has its ^, and a bridge's has no direction */
    struct terrain_text all[3]; /* with a castle's keep, or a bridge's directions */
    int count;
};

/* From 2 to 4 `letters`, or to 3 for a bridge. */
struct new_codes new_codes_of(enum terrain_kind kind, struct slice letters);
/* Refuses, as a usage error, a code that does not suit the kind. */
bool new_codes_parse(enum terrain_kind kind, const char *typed, struct new_codes *codes,
                     const struct reporter *reporter);

/* The first letter, which tells the game's rules what family it is of. */
static inline char new_codes_family(const struct new_codes *codes)
{
    return codes->own.text[codes->own.text[0] == '^'];
}

#endif
