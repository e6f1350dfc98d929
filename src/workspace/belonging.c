#include "workspace/belonging.h"

#include "base/disk/folders.h"
#include "rules/installs/locate.h"

#include <stdio.h>

struct slice game_around(const char *path)
{
    struct slice folder = slice_of(path);
    for (const char *slash; (slash = slice_find_last(folder, '/'));) {
        folder = slice_between(path, slash);
        char main_file[OS_PATH_BYTES];
        snprintf(main_file, sizeof main_file, "%.*s/_main.cfg", (int)folder.size, path);
        if (slice_ends_with(folder, "/data") && os_status(main_file).kind == OS_FILE)
            return (struct slice){path, folder.size - strlen("/data")};
    }
    return SLICE("");
}

/* An add-on may be installed through a link, under any name. */
static bool is_on_shelf(struct installs *games, const char *shelf, const char *path)
{
    struct listing listing;
    games->lacks_memory |= folder_list(shelf, &games->arena, &listing) == ENOMEM;
    for (size_t i = 0; i < listing.count; i++)
        if (listing.items[i].kind == OS_LINK &&
            path_is_same(listing.items[i].path, path, OS_FOLDER))
            return true;
    return path_is_inside(path, shelf);
}

static bool game_has(struct installs *games, const struct install *game, const char *path)
{
    struct names shelves = {0};
    games->lacks_memory |= !installs_find_addon_folders(&shelves, game->version.release);
    bool has = path_is_inside(path, game->folder);
    for (uint32_t i = 0; !has && i < names_count(&shelves); i++)
        has = is_on_shelf(games, names_text(&shelves, i), path);
    names_release(&shelves);
    return has;
}

bool sources_take_game_of(struct sources *sources, const char *path, struct arena *arena)
{
    struct installs games = {0};
    struct slice own = game_around(path);
    if (!own.size)
        locate_all_games(&games);
    for (size_t i = 0; !own.size && i < games.found.count; i++)
        if (game_has(&games, &games.found.items[i], path))
            own = slice_of(games.found.items[i].folder);
    struct reporter quiet = quiet_reporter(&games.lacks_memory);
    const char *folder = own.size ? arena_string(arena, own) : locate_game(arena, NULL, &quiet);
    if (folder) {
        sources->base = BASE_GAME;
        sources->base_path = folder;
    }
    bool has_memory = !games.lacks_memory && (folder || !own.size);
    installs_release(&games);
    return has_memory;
}
