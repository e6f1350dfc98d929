/* The name under which a folder would be installed as an add-on. */
#ifndef TERRAC_RULES_LOAD_ADDONS_ADDON_NAME_H
#define TERRAC_RULES_LOAD_ADDONS_ADDON_NAME_H

#include "base/arena.h"

/* `folder_name` itself, unless the add-on's own paths use another. `real` is the folder, as
 * realpath gives it. An installed add-on lies in a folder of add-ons. NULL when memory runs out. */
const char *addon_own_name(struct arena *arena, const char *real, const char *folder_name,
                           bool is_installed);

/* Whether the folder's name is `name` with a branch or a version after it, as in "Moss-master". */
bool addon_name_is_stem(struct slice name, const char *folder_name);
/* The same, where what follows is surely no part of another add-on's name. */
bool addon_name_is_copied_as(struct slice name, const char *folder_name);

#endif
