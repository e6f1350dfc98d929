/* Findings as an editor shows them: each place on its own, with its columns and its fix. */
#ifndef TERRAC_WORKSPACE_ASSIST_MARKS_H
#define TERRAC_WORKSPACE_ASSIST_MARKS_H

#include "base/text/lines.h"
#include "workspace/assist/project.h"

enum { LIMIT_MARKS = 10000, LIMIT_MARKS_OF_CODE = 200 /* in one map */ };

struct mark {
    const char *path; /* as path_resolve gives it; NULL if it is about no file */
    struct text_range range;
    enum severity severity;
    enum code code;
    const char *message;
    const char *replacement;    /* for the range; NULL if there is no sure fix */
    struct text_range twin;     /* to replace too, unless it is empty */
    const struct origin *chain; /* the macro calls that lead through it; may be NULL */
};

/* A zeroed list is empty. */
struct marks {
    ARRAY(struct mark) all; /* by path, then by position */
    struct arena arena;
};

/* Checks the project. A failure to load is marked only in a file that has to do with terrain, and
 * the others among `open_paths` that do get a note. False when memory runs out. */
bool marks_find(struct marks *marks, const struct project *project, const struct names *open_paths,
                struct way_keeper keeper);
void marks_release(struct marks *marks);

#endif
