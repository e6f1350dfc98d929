/* Finds a path that differs from a missing one only in its capitals. It works where authors write,
 * on Windows and macOS, and so its lack on Linux needs explaining. */
#ifndef TERRAC_BASE_DISK_SPELLING_H
#define TERRAC_BASE_DISK_SPELLING_H

#include "base/disk/inputs.h"

/* Ends a message that names such a path. */
#define CAPITALS_COUNT ", and capitals count on Linux"

/* `spelling` is `path`, which starts from `folder`, as the disk has it. It is NULL if there is no
 * such path, or if it is spelled the same. It lives in `inputs`. False when memory runs out. */
bool spelling_on_disk(struct inputs *inputs, const char *folder, struct slice path,
                      const char **spelling);

#endif
