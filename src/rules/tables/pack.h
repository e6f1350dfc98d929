/* A pack is a folder with tables and just the images that they use. */
#ifndef TERRAC_RULES_TABLES_PACK_H
#define TERRAC_RULES_TABLES_PACK_H

#include "rules/tables/images.h"

/* The folder appears whole or not at all. One that exists is replaced only if it holds nothing but
 * what an earlier call wrote there. */
bool tables_write_pack(const struct ruleset *set, const struct used_images *used,
                       const char *folder, const struct reporter *reporter);

#endif
