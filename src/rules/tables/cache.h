/* Rule sets on disk. Most of a set is its base's rules, which have one file for all the sets that
 * go on from them. A set's own file holds only what it adds. Nothing here reports: a cache that is
 * missing, damaged, stale or cannot be written only costs time. */
#ifndef TERRAC_RULES_TABLES_CACHE_H
#define TERRAC_RULES_TABLES_CACHE_H

#include "rules/ruleset.h"

#define NUMBER_SECTION(type, name) SECTION_##name,
enum { RULESET_SECTIONS(NUMBER_SECTION) SECTION_COUNT };
#undef NUMBER_SECTION

/* Names one file and its exact contents. A zeroed one names none. */
struct cache_layer {
    uint64_t key, checksum;
    uint64_t section_bytes[SECTION_COUNT];
};

/* NULL unless the file is whole, and so is that of its base. The set may be stale. `layer`, which
 * may be NULL, is for writing other sets on top of this one. */
struct ruleset *cache_read(uint64_t key, unsigned threads, struct cache_layer *layer);
/* `base` is what `set` went on from. */
struct cache_layer cache_write(uint64_t key, const struct ruleset *set,
                               const struct cache_layer *base);
/* Empties a stale file instead of replacing it, and gives true, if `set` was read from a file that
 * has only just changed: its author is likely to change it again before the cache is of any use. */
bool cache_put_off(uint64_t key, const struct ruleset *set);

#endif
