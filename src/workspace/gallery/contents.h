/* Which maps a gallery shows: the files that are named, or else the scenarios of the sources. */
#ifndef TERRAC_WORKSPACE_GALLERY_CONTENTS_H
#define TERRAC_WORKSPACE_GALLERY_CONTENTS_H

#include "render/export/gallery/card.h"
#include "rules/load/survey.h"

struct gallery_choice {
    const char *const *paths; /* maps, scenarios' files, and folders of either */
    size_t path_count;
    bool is_multiplayer_only;
    bool is_files_only; /* an add-on is searched like any other folder */
};

/* A file, a scenario of a way, or a way that does not load. */
struct exhibit {
    const char *path;
    const struct way *way;
    const struct way_scenario *scenario;
};

struct gallery_contents {
    const char *title;
    ARRAY(struct exhibit) exhibits;
    ARRAY(struct card) cards; /* beside those; each has its names, and nothing else yet */
    struct survey survey;
    struct arena arena;
};

/* A folder among the paths that is an add-on joins `sources`. Finding nothing is an error. Release
 * `contents` after a failure too. */
bool gallery_contents_find(struct gallery_contents *contents, struct sources *sources,
                           struct gallery_choice choice, const struct reporter *reporter);
void gallery_contents_release(struct gallery_contents *contents);

#endif
