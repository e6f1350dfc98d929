/* The sources that a file belongs to, found from the file alone. */
#ifndef TERRAC_WORKSPACE_ASSIST_PROJECT_H
#define TERRAC_WORKSPACE_ASSIST_PROJECT_H

#include "workspace/checkup.h"
#include "workspace/recognition.h"

enum project_kind {
    PROJECT_ADDON,
    PROJECT_FILE, /* one that lies in no add-on */
    PROJECT_BASE, /* the game's own files, or the bundle's */
};

struct project {
    enum project_kind kind;
    const char *root;   /* the add-on's folder, the file, or the base's folder */
    const char *folder; /* that holds its own files */
    const char *images; /* a folder that holds its own terrain/; may be NULL */
    struct sources sources;
    struct arena arena;
};

/* `path` is as path_resolve gives it. The sources are `given`, whose texts they borrow, and the
 * file's own. With `finds_base`, a game replaces the bundle if there is one. False when memory runs
 * out. Release the project after a failure too. */
bool project_find(struct project *project, const char *path, const struct sources *given,
                  bool finds_base);
void project_release(struct project *project);

/* Runs `check` on the project, and on the maps among `open_paths`. Every failure is a finding. */
void project_check(const struct project *project, const struct names *open_paths,
                   struct way_keeper keeper, struct findings *findings);

#endif
