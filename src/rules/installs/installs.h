/* The games that are installed on this machine, and the folders of their players' add-ons. */
#ifndef TERRAC_RULES_INSTALLS_INSTALLS_H
#define TERRAC_RULES_INSTALLS_INSTALLS_H

#include "base/names.h"
#include "rules/installs/game_version.h"

struct install {
    const char *folder; /* holds data/; as realpath gives it */
    struct game_version version;
};

/* A zeroed one is empty. */
struct installs {
    ARRAY(struct install) found; /* the one that a bare --game takes comes first */
    struct names tried;          /* the folders that hold no game */
    struct arena arena;
    bool lacks_memory;
};

/* Adds the game in this folder, or in its parent if its data/ was named. */
void installs_try(struct installs *installs, const char *folder);
/* Adds those in the places where packages, stores and installers put them. */
void installs_find(struct installs *installs);
void installs_release(struct installs *installs);

/* Adds to `folders` each data/add-ons of the player's that exists for this release, as realpath
 * gives it. False when memory runs out. */
bool installs_find_addon_folders(struct names *folders, enum release release);

#endif
