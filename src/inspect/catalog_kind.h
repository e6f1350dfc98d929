/* What each kind of thing in the catalog gives: rows of text. */
#ifndef TERRAC_INSPECT_CATALOG_KIND_H
#define TERRAC_INSPECT_CATALOG_KIND_H

#include "base/arena.h"
#include "inspect/catalog.h"

enum { MOST_COLUMNS = 8 };

struct row {
    const char *cells[MOST_COLUMNS]; /* one for each key of its kind; NULL is JSON's null */
};

struct table {
    const struct sources *sources;
    const struct reporter *reporter;
    ARRAY(struct row) rows;
    struct arena arena;
    bool lacks_memory;
};

/* Copies the cells. A lack of memory is remembered. */
void table_add(struct table *table, struct row row);

struct catalog_kind {
    const char *name;
    bool (*add_rows)(struct table *table); /* false after a report */
    const char *keys[MOST_COLUMNS + 1];    /* "name" comes first */
    size_t brief_columns;                  /* a list in text has so many cells */
    unsigned literal_columns; /* a bit for each whose cells are numbers or truths in JSON */
    bool is_described;        /* a list in text has each cell's first sentence */
    bool searches_titles;     /* a pattern that fits no name is tried on the second cell */
};

/* catalog_sources.c */
extern const struct catalog_kind games_kind, addons_kind, campaigns_kind, scenarios_kind,
    times_kind;
/* lookup/lists.c */
extern const struct catalog_kind terrains_kind, macros_kind;

#endif
