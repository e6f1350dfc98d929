/* The add-ons of a layout: those that the user names, and those that they turn out to need. */
#ifndef TERRAC_RULES_LOAD_ADDONS_ADDONS_H
#define TERRAC_RULES_LOAD_ADDONS_ADDONS_H

#include "wml/wml.h"

enum addon_role {
    ADDON_NAMED,           /* by --addon or --with */
    ADDON_AROUND_SCENARIO, /* it holds the scenario's file */
    ADDON_FOUND,           /* on a shelf, when WML asked for it */
};

struct addon {
    struct wml_root root;
    const char *name, *folder_name;
    enum addon_role role;
};

/* A shelf is a folder of add-ons: the player's, or one called add-ons that holds a named add-on.
 * Nothing else is searched. */
struct addons {
    ARRAY(const struct addon *) all;     /* those that were found come last */
    struct names names;                  /* that WML may use for them */
    ARRAY(const struct addon *) by_name; /* beside `names` */
    struct names neighbour_shelves, player_shelves;
};

struct layout;

/* Adds those of --addon and --with, and the one that holds the scenario's file. */
bool addons_resolve(struct layout *layout, const struct reporter *reporter);
void addons_release(struct addons *addons);

/* The first whose folder holds a real path, or NULL. */
const struct addon *addons_holding(const struct addons *addons, const char *real);

/* Whether it has a _main.cfg. */
bool folder_is_addon(const char *folder);
/* The folder of the add-on that holds a file. NULL if there is none, or memory runs out. */
const char *addon_around(struct arena *arena, const char *file);

/* Finds a known add-on, or mounts one from a shelf, which widens the confinement of `inputs`.
 * `addon` is NULL if there is none. False when memory runs out. */
bool addons_find(struct layout *layout, struct inputs *inputs, struct slice name,
                 const struct addon **addon);

/* Of all that decides which add-ons a load has, and under which names, but for its inputs. */
uint64_t addons_digest(const struct addons *addons, uint64_t seed);

#endif
