/* Writes a rule set as tables. The same rules always give the same bytes. */
#ifndef TERRAC_RULES_TABLES_WRITE_H
#define TERRAC_RULES_TABLES_WRITE_H

#include "base/output.h"
#include "rules/ruleset.h"

struct bundled_file {
    const char *path; /* under the bundle's image folder */
    uint32_t crc;
};

typedef ARRAY(struct bundled_file) bundled_files;

/* With `bundled`, the only image root is the bundle's, and lists those files. With NULL, the roots
 * are the rule set's. `output` stays the caller's to close. */
bool tables_write(const struct ruleset *set, const bundled_files *bundled, struct output *output,
                  const struct reporter *reporter);

#endif
