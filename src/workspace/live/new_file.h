#ifndef TERRAC_WORKSPACE_LIVE_NEW_FILE_H
#define TERRAC_WORKSPACE_LIVE_NEW_FILE_H

#include "base/report.h"

/* Creates an empty file under the first free name of STEM.END, STEM-2.END and so on, so that
 * writing there overwrites nothing. The caller frees the path. */
char *new_file_claim(struct slice stem, const char *ending, const struct reporter *reporter);

#endif
