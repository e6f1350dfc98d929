/* All that `compile` writes: tables, a pack and a rule for make. */
#ifndef TERRAC_RULES_TABLES_OUTPUTS_H
#define TERRAC_RULES_TABLES_OUTPUTS_H

#include "rules/tables/images.h"

struct tables_outputs {
    const char *tables, *pack, *depfile; /* each may be NULL */
};

/* Refuses what can be known before the rules are loaded. */
bool tables_outputs_check(const struct tables_outputs *to, const struct reporter *reporter);
/* None takes its place until all are written. */
bool tables_outputs_write(const struct tables_outputs *to, const struct ruleset *set,
                          const struct used_images *used, const struct reporter *reporter);

#endif
