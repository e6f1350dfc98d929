/* Gives a JSON file of Tiled's as the elements that the same file would have in XML. */
#ifndef TERRAC_TILED_READ_JSON_WALK_H
#define TERRAC_TILED_READ_JSON_WALK_H

#include "tiled/read/element.h"

/* `kind` is what the root must be, such as "map". */
bool json_walk(const struct json_value *root, const char *kind, const char *file,
               const struct tiled_handlers *handlers, const struct reporter *reporter);

#endif
