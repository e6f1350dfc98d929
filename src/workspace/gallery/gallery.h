/* Makes a gallery: opens each of its maps, as played and with everything shown, and gives it a
 * card and a place in the site. */
#ifndef TERRAC_WORKSPACE_GALLERY_GALLERY_H
#define TERRAC_WORKSPACE_GALLERY_GALLERY_H

#include "workspace/gallery/contents.h"
#include "workspace/workspace.h"

struct gallery_request {
    struct gallery_choice choice;
    const char *folder;
    const char *title; /* NULL for that of the campaign, the add-on or the folder */
    struct framing_request framing;
    struct encoding encoding;
    /* The first is called once. Threads call the second at once, as that of struct render_run. */
    void (*begin)(void *context, size_t map_count);
    void (*advance)(void *context, double share, size_t maps);
    void *context;
};

enum map_outcome {
    OUTCOME_DRAWN,
    OUTCOME_KEPT,   /* from the earlier gallery */
    OUTCOME_NO_MAP, /* a scenario whose map is generated, or that has none; this is no fault */
    OUTCOME_FAILED, /* reported */
    OUTCOME_COUNT,
};

struct gallery_tally {
    size_t maps, by_outcome[OUTCOME_COUNT];
};

/* True if the site was written, even with maps that failed. Call it on an unused workspace, whose
 * sources it changes. */
bool gallery_make(struct workspace *workspace, const struct gallery_request *request,
                  struct gallery_tally *tally, const struct reporter *reporter);

#endif
