/* One map of a gallery: all that its pages say of it. */
#ifndef TERRAC_RENDER_EXPORT_GALLERY_CARD_H
#define TERRAC_RENDER_EXPORT_GALLERY_CARD_H

#include "render/export/pyramid.h"

/* Each map has a folder in this one. */
#define GALLERY_MAPS "maps"

/* What a map's folder holds. */
struct drawn_map {
    struct pyramid_shape shape;
    uint64_t digest; /* equal for two maps whose files would be */
};

struct card {
    const char *id, *name;
    const char *description; /* may be NULL */
    const char *campaign;    /* its id; may be NULL */
    const char *section;     /* the heading over it and its neighbours; may be NULL */
    const char *folder;      /* its name in GALLERY_MAPS, which is safe in any path or address */
    const char *problem;     /* why it has no picture. If it is not NULL, nothing below counts. */

    int columns, rows; /* inside the border */
    int player_count;
    struct drawn_map drawn;
};

struct card_details {
    char text[64];
};

/* As in "38 × 24 · 2 players". */
struct card_details card_details(const struct card *card);

struct card_path {
    char text[256];
};

/* From the top of the gallery. `name` is a file of the card's, or empty for its folder. */
struct card_path card_path(const struct card *card, const char *name);
/* The name of the whole map's picture in its folder. */
const char *card_picture_name(enum picture_format format);

/* Gives each card a folder of its own, named after its id, in `arena`. False if memory runs out. */
bool cards_name_folders(struct card *cards, size_t count, struct arena *arena);

#endif
