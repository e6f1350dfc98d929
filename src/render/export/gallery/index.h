/* The lists of a gallery's maps: a page for people, and JSON for programs. */
#ifndef TERRAC_RENDER_EXPORT_GALLERY_INDEX_H
#define TERRAC_RENDER_EXPORT_GALLERY_INDEX_H

#include "render/export/gallery/card.h"

#define GALLERY_PAGE "index.html"
#define GALLERY_JSON "index.json"

struct gallery_index {
    const char *title;
    const struct card *cards;
    size_t count;
};

void gallery_index_html(struct buffer *out, const struct gallery_index *index);
void gallery_index_json(struct buffer *out, const struct gallery_index *index);

#endif
