/* What the user asks to load. */
#ifndef TERRAC_RULES_SOURCES_H
#define TERRAC_RULES_SOURCES_H

#include "base/array.h"
#include "base/slice.h"

struct map;

enum base { BASE_BUNDLE, BASE_GAME, BASE_TABLES, BASE_BARE };

enum source_list {
    SOURCE_ADDONS, /* each a folder, or the name of one of the player's add-ons */
    SOURCE_WITH,   /* add-ons too, but not the user's own */
    SOURCE_RULES,
    SOURCE_IMAGES,
    SOURCE_DEFINES,
    SOURCE_UNDEFINES,
    SOURCE_ALLOWED, /* folders in which the tilesets and templates of a Tiled map may lie */
    SOURCE_LIST_COUNT,
};

/* The texts are borrowed. A zeroed one asks for the bundle. */
struct sources {
    enum base base;
    const char *base_path;      /* the tables, or the game's folder; NULL to search for the game */
    const char *game_of_tables; /* a game whose images the tables may use; or NULL */
    ARRAY(const char *) lists[SOURCE_LIST_COUNT];
    const char *release; /* its name; NULL to follow the base */
    const char *campaign;
    const char *scenario_id;
    const char *scenario_file; /* WML to read last, with every macro, for its scenario */
    bool file_is_any_wml;      /* so the add-on that holds it is not loaded unasked */
    const char *symbols;       /* of a way in survey.h; NULL to find the way */
    bool skips_map;            /* of the scenario, where only its rules are wanted */
    bool no_cache;
    /* With no_cache: the base's rules that fit nowhere on this map may be left out. Or NULL. */
    const struct map *only_map;
    unsigned threads; /* 0 counts as 1 */
};

/* Beside tables, a game that is named is no base, but a place where their images may lie. */
static inline void sources_add_tables(struct sources *sources, const char *tables)
{
    sources->game_of_tables = sources->base_path;
    sources->base = BASE_TABLES;
    sources->base_path = tables;
}

/* Gives `to` lists of its own, with the texts of `from`. False when memory runs out. */
static inline bool sources_copy_lists(struct sources *to, const struct sources *from)
{
    memset(to->lists, 0, sizeof to->lists);
    for (size_t list = 0; list < SOURCE_LIST_COUNT; list++)
        for (size_t i = 0; i < from->lists[list].count; i++)
            if (!ARRAY_PUSH(&to->lists[list], from->lists[list].items[i]))
                return false;
    return true;
}

/* Whether there are add-ons or --rules files. */
static inline bool sources_name_wml(const struct sources *sources)
{
    return sources->lists[SOURCE_ADDONS].count || sources->lists[SOURCE_WITH].count ||
           sources->lists[SOURCE_RULES].count;
}

static inline bool sources_undefine(const struct sources *sources, struct slice symbol)
{
    for (size_t i = 0; i < sources->lists[SOURCE_UNDEFINES].count; i++)
        if (slice_is(symbol, sources->lists[SOURCE_UNDEFINES].items[i]))
            return true;
    return false;
}

/* Leaves out the editor's marks. False when memory runs out. */
static inline bool sources_as_played(struct sources *sources)
{
    return ARRAY_PUSH(&sources->lists[SOURCE_UNDEFINES], "EDITOR");
}

static inline void sources_release(struct sources *sources)
{
    for (size_t i = 0; i < SOURCE_LIST_COUNT; i++)
        free(sources->lists[i].items);
}

#endif
