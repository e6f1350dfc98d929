/* A cache file holds the paths and times of its sources, so no stored one would be fresh. A
 * target's input is therefore a list of injuries to a new one. */
#ifndef TERRAC_FUZZ_INJURIES_H
#define TERRAC_FUZZ_INJURIES_H

#include "base/buffer.h"

/* Writes `whole` to `path` with the injuries, and gives whether any of them changed it. */
bool write_injured(const char *path, struct slice whole, struct slice injuries);

#endif
