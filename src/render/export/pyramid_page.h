/* The static page that pans and zooms a pyramid, on Leaflet. */
#ifndef TERRAC_RENDER_EXPORT_PYRAMID_PAGE_H
#define TERRAC_RENDER_EXPORT_PYRAMID_PAGE_H

#include "render/export/pyramid.h"

/* Where Debian's libjs-leaflet puts it. */
#define LEAFLET_USUAL_FOLDER "/usr/share/javascript/leaflet"

struct leaflet {
    struct buffer script, style;
};

/* Reports what to install if it is not there. Release it after a failure too. */
bool leaflet_read(struct leaflet *leaflet, const char *folder, const struct reporter *reporter);
void leaflet_release(struct leaflet *leaflet);

/* Writes index.html into `folder`, and Leaflet beside it. */
bool pyramid_write_page(const struct pyramid_plan *plan, const char *title,
                        const struct leaflet *leaflet, const char *folder,
                        const struct reporter *reporter);

/* Learns from the page in `folder`, if it has one of ours. Fails only when memory runs out. */
bool pyramid_read_page(struct earlier_pyramid *earlier, const char *folder,
                       const struct reporter *reporter);

#endif
