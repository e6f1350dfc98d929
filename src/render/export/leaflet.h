/* The copy of Leaflet that goes beside a pyramid's page. */
#ifndef TERRAC_RENDER_EXPORT_LEAFLET_H
#define TERRAC_RENDER_EXPORT_LEAFLET_H

#include "base/buffer.h"
#include "base/file_set/file_set.h"

#define LEAFLET_SCRIPT "leaflet.js"
#define LEAFLET_STYLE "leaflet.css"

struct leaflet {
    struct buffer script, style;
};

/* From the folder that TERRAC_LEAFLET names, or else the system's. Reports what to install if it is
 * not there. Release it after a failure too. */
bool leaflet_read(struct leaflet *leaflet, const struct reporter *reporter);
bool leaflet_add(const struct leaflet *leaflet, struct file_set *files);
void leaflet_release(struct leaflet *leaflet);

#endif
