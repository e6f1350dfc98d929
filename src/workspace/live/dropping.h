/* What to open when a user drops a map, a scenario or an add-on's folder on a window. */
#ifndef TERRAC_WORKSPACE_LIVE_DROPPING_H
#define TERRAC_WORKSPACE_LIVE_DROPPING_H

#include "workspace/live/problems.h"
#include "workspace/workspace.h"

struct dropped {
    struct workspace workspace;
    const char *map_path; /* NULL for a generated map */
    const char *addon;    /* the one that came by a drop, or NULL */
    struct problem_log log;
    struct arena arena;
};

/* What the window has when the drop comes. */
struct before_drop {
    const struct workspace *named; /* by the command line; it must outlive the result */
    const char *addon, *map_path;  /* may be NULL */
};

/* `dropped` is zeroed and stays where it is. Release it after a failure too, whose cause is in its
 * log. The base is the installed game, unless the command line named sources. */
bool dropped_open(struct dropped *dropped, const char *path, struct before_drop before,
                  const struct reporter *reporter);
void dropped_release(struct dropped *dropped);

#endif
