/* The files that an image path reads. */
#ifndef TERRAC_RULES_PATH_FILES_H
#define TERRAC_RULES_PATH_FILES_H

#include "base/slice.h"

typedef void path_visitor(void *context, struct slice file, bool is_argument);

/* Calls `visit` with the path's own file, then with those in its functions' arguments. */
void path_visit_files(struct slice path, path_visitor *visit, void *context);

#endif
