/* Rule sets on disk, used just as they are read. Nothing here reports: a cache that is missing,
 * damaged, stale or cannot be written only costs time. */
#ifndef TERRAC_RULES_TABLES_CACHE_H
#define TERRAC_RULES_TABLES_CACHE_H

#include "rules/load/layout.h"
#include "rules/ruleset.h"

uint64_t cache_key_of_request(const struct layout *layout);
/* The file for a key, these folders and this build of terrac, in the layout's arena. May be NULL.
 */
const char *cache_path(struct layout *layout, uint64_t key);

/* NULL unless the file is whole and everything that it was made from is unchanged. */
struct ruleset *cache_read(const char *path);
/* Empties a stale file instead of replacing it, and gives true, if `set` was read from a file that
 * has only just changed: its author is likely to change it again before the cache is of any use. */
bool cache_put_off(const char *path, const struct ruleset *set);
void cache_write(const char *path, const struct ruleset *set);

#endif
