/* The map that the user paints on: its history, and the file that it is saved to. */
#ifndef TERRAC_WORKSPACE_LIVE_DOCUMENT_H
#define TERRAC_WORKSPACE_LIVE_DOCUMENT_H

#include "map/map.h"

/* One painted hex, in the history. */
struct cell_change {
    uint32_t cell;
    uint16_t other_code; /* the code that the cell does not have now; undo and redo swap them */
    bool starts_stroke;
};

/* A zeroed one has no map yet. */
struct document {
    struct map *map;
    struct map *baseline; /* as it was last read or saved */
    char *path;           /* where it comes from; NULL if from no file */
    ARRAY(struct cell_change) changes;
    size_t applied_count; /* the changes after these are undone */
    size_t saved_count;   /* `applied_count` at the baseline; SIZE_MAX if no undo leads there */
    bool is_in_stroke;
};

void document_release(struct document *document);

static inline bool document_is_edited(const struct document *document)
{
    return document->applied_count != document->saved_count;
}

enum offer_result { OFFER_SAME, OFFER_TAKEN, OFFER_CONFLICTS, OFFER_FAILED };

/* Takes over a map that was just read. It replaces the document's unless that would lose edits. */
enum offer_result document_offer(struct document *document, struct map *map,
                                 const struct reporter *reporter);

/* What one touch of a brush paints: the hexes within `radius` steps. A terrain with NO_LAYER as its
 * base keeps each hex's own base. */
struct stamp {
    struct terrain terrain;
    int radius;
};

/* Stamps the hexes on a line. All that is painted until the stroke ends is undone together. True if
 * the map changed. */
bool document_paint(struct document *document, struct hex from, struct hex to, struct stamp stamp,
                    const struct reporter *reporter);
void document_end_stroke(struct document *document);

/* False if there is nothing to undo or redo. */
bool document_undo(struct document *document);
bool document_redo(struct document *document);

enum save_result { SAVE_DONE, SAVE_CONFLICTS, SAVE_FAILED };

enum save_mode {
    SAVE_CAREFULLY, /* refuses to replace a file that no longer holds the baseline */
    SAVE_OVERWRITING,
    SAVE_AS_NEW,
};

/* A map that is not from a .map file goes to a new one beside its source, which becomes `path`. */
enum save_result document_save(struct document *document, enum save_mode mode,
                               const struct reporter *reporter);

#endif
