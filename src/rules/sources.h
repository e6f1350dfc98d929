/* What the user asks to load. */
#ifndef TERRAC_RULES_SOURCES_H
#define TERRAC_RULES_SOURCES_H

#include "base/array.h"

enum base { BASE_BUNDLE, BASE_GAME, BASE_TABLES, BASE_BARE };

enum source_list {
    SOURCE_ADDONS,
    SOURCE_RULES,
    SOURCE_IMAGES,
    SOURCE_DEFINES,
    SOURCE_UNDEFINES,
    SOURCE_LIST_COUNT,
};

/* The texts are borrowed. A zeroed one asks for the bundle. */
struct sources {
    enum base base;
    const char *base_path; /* the tables, or the game's folder; NULL to search for the game */
    ARRAY(const char *) lists[SOURCE_LIST_COUNT];
    const char *release; /* its name; NULL to follow the base */
    const char *campaign;
    const char *scenario_id;
    const char *scenario_file; /* WML to read last, with every macro, for its scenario */
    bool no_cache;
    unsigned threads; /* 0 counts as 1 */
};

static inline void sources_release(struct sources *sources)
{
    for (size_t i = 0; i < SOURCE_LIST_COUNT; i++)
        free(sources->lists[i].items);
}

#endif
