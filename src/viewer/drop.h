/* Opens what is dropped on the viewer. */
#ifndef TERRAC_VIEWER_DROP_H
#define TERRAC_VIEWER_DROP_H

#include "viewer/viewer.h"

/* viewer_open, for a `map_path` that was dropped on the program's icon, or is a folder. */
bool viewer_open_dropped(struct viewer *viewer, const struct reloader_setup *setup);
/* Shows this instead, or says in the status line why not. False only if the viewer cannot go on. */
bool viewer_take_drop(struct viewer *viewer, const char *typed);

#endif
