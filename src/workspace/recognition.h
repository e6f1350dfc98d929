/* Tells what a file or a folder is good for, where a user gives it without saying. */
#ifndef TERRAC_WORKSPACE_RECOGNITION_H
#define TERRAC_WORKSPACE_RECOGNITION_H

#include "base/arena.h"
#include "base/array.h"
#include "base/disk/files.h"
#include "base/report.h"

enum use { USE_GAME, USE_ADDON, USE_IMAGES, USE_RULES, USE_TABLES, USE_MAP, USE_MAPS, USE_COUNT };

extern const char *const use_names[USE_COUNT];

struct usable {
    enum use use;
    const char *path;
    const char *version; /* of a game; else NULL */
};

/* A zeroed one is empty. */
struct recognition {
    ARRAY(struct usable) found;
    /* If not NULL, nothing is found until the thing lies in a folder of this path, as an image must
     * lie in "images/terrain". The first folder of that path is then the one to ask about. */
    const char *home;
    struct arena arena;
};

/* Finding nothing is an error. Release `recognition` after a failure too. */
bool recognise(struct recognition *recognition, const char *path, const struct reporter *reporter);
void recognition_release(struct recognition *recognition);

/* Whether it is in the game's own form for maps, by its ending. */
static inline bool path_is_map(const char *path)
{
    return path_has_ending(path, ".map") || path_has_ending(path, ".mask");
}

/* Whether its ending is one that a map of any kind, or a scenario, may have. */
bool path_names_map(const char *path);
/* Whether it is a map, or WML that names one. A file that cannot be read counts as one. */
bool file_holds_map(const char *path, bool *lacks_memory);
/* These two see an editor's unsaved text. The second is needed since other programs use .map too.
 */
bool file_holds_scenario(const char *path, bool *lacks_memory);
bool file_starts_as_map(const char *path, bool *lacks_memory);

#endif
