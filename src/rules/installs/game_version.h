/* Tells which release of the game a folder holds. */
#ifndef TERRAC_RULES_INSTALLS_GAME_VERSION_H
#define TERRAC_RULES_INSTALLS_GAME_VERSION_H

#include "base/release.h"

struct game_version {
    enum release release;
    char text[32]; /* the value of WESNOTH_VERSION, such as "1.18.5" */
};

struct game_version game_version_usual(enum release release);
/* `folder` holds data/, and is as realpath gives it. */
struct game_version game_version_of_folder(const char *folder);

#endif
