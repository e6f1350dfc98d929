/* A gallery's folder: an index, and for each map a picture and a pyramid with its page. */
#ifndef TERRAC_RENDER_EXPORT_GALLERY_SITE_H
#define TERRAC_RENDER_EXPORT_GALLERY_SITE_H

#include "render/export/gallery/index.h"
#include "render/export/gallery/ledger.h"
#include "render/export/pyramid_page.h"
#include "scenario/scenario.h"

/* It must stay where it is. */
struct gallery_site {
    const struct reporter *reporter;
    struct file_set *files;
    struct gallery_ledger earlier;
};

/* Refuses if a file of the user's is in the way. Close it after a failure too. */
bool site_open(struct gallery_site *site, const char *path, const struct gallery_index *index,
               const struct reporter *reporter);

/* Fills in what the card says of its pictures. It reads all the art that they need, so a fault of
 * the map's shows here, before any file is written. */
bool site_study_map(struct card *card, const struct scene *scene, const struct scenario *scenario,
                    const struct pyramid_plan *plan, const struct reporter *reporter);
/* Adds the files of a card that was studied, and tells whether the earlier site had its pictures.
 * Threads may call it at once. After a failure the site cannot be finished. */
bool site_add_map(struct gallery_site *site, const struct card *card, const struct scene *scene,
                  const struct pyramid_plan *plan, const struct meter *meter, bool *is_kept);

/* With an index, the site takes its place and the result is true. With NULL, nothing changes. */
bool site_close(struct gallery_site *site, const struct gallery_index *index);

#endif
