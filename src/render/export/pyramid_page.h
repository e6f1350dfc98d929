/* The static page that pans and zooms a pyramid, on Leaflet. */
#ifndef TERRAC_RENDER_EXPORT_PYRAMID_PAGE_H
#define TERRAC_RENDER_EXPORT_PYRAMID_PAGE_H

#include "render/export/leaflet.h"
#include "render/export/pyramid.h"

#define PYRAMID_PAGE "index.html"

struct page_heading {
    const char *title;
    const char *details; /* may be NULL */
    /* The path to the top of a gallery, which has Leaflet and which the page links to. It ends in a
     * slash. NULL if the page stands alone, with Leaflet beside it. */
    const char *gallery;
};

/* Appends the text of PYRAMID_PAGE. */
void pyramid_compose_page(struct buffer *out, const struct scene *scene,
                          const struct pyramid_plan *plan, struct page_heading heading);
/* Adds the page of a pyramid that stands alone. */
bool pyramid_add_page(const struct scene *scene, const struct pyramid_plan *plan, const char *title,
                      struct file_set *files, const struct reporter *reporter);
/* False unless it is a page of ours. */
bool pyramid_shape_of_page(struct slice page, struct pyramid_shape *shape);

#endif
