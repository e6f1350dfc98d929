/* Writes a rule set as tables. The same rules always give the same bytes. */
#ifndef TERRAC_RULES_TABLES_WRITE_H
#define TERRAC_RULES_TABLES_WRITE_H

#include "base/disk/output.h"
#include "rules/ruleset.h"

struct packed_file {
    const char *path; /* under the pack's image folder */
    uint32_t crc;
};

typedef ARRAY(struct packed_file) packed_files;

/* The earliest version of the format that can hold the rule set, so that the most programs can
 * read it. */
int tables_version_for(const struct ruleset *set);

/* With `packed`, the only image root is the pack's, and lists those files. With NULL, the roots
 * are the rule set's. `output` stays the caller's to close. */
bool tables_write(const struct ruleset *set, const packed_files *packed, struct output *output,
                  const struct reporter *reporter);

#endif
