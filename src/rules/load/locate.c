#include "rules/load/locate.h"

#include "base/array.h"
#include "base/files.h"
#include "os/system.h"

static const char *const game_folders[] = {
    "/usr/share/games/wesnoth/1.16",
    "/usr/share/games/wesnoth",
    "/usr/share/wesnoth",
    "/usr/local/share/wesnoth",
    "~/.steam/steam/steamapps/common/wesnoth",
    "~/.local/share/Steam/steamapps/common/wesnoth",
    "~/.var/app/com.valvesoftware.Steam/.local/share/Steam/steamapps/common/wesnoth",
    "~/.local/share/flatpak/app/org.wesnoth.Wesnoth/current/active/files/share/wesnoth",
    "/var/lib/flatpak/app/org.wesnoth.Wesnoth/current/active/files/share/wesnoth",
};

/* Tries folders until one holds `landmark`, and remembers the others for the message. */
struct search {
    struct arena *arena;
    const char *landmark;
    const char *found;
    struct buffer tried;
};

static void try_folder(struct search *search, const char *start, const char *rest)
{
    if (search->found || !start)
        return;
    const char *folder = arena_printf(search->arena, "%s%s", start, rest);
    const char *mark = arena_printf(search->arena, "%s%s/%s", start, rest, search->landmark);
    if (folder && mark && os_status(mark).error) {
        buffer_printf(&search->tried, "%s%s", search->tried.size ? ", " : "", folder);
        return;
    }
    search->found = folder && mark ? path_resolve(search->arena, folder) : NULL;
    search->tried.failed |= !search->found;
}

static const char *end_search(struct search *search, const char *what, const char *advice,
                              const struct reporter *reporter)
{
    const char *found = search->tried.failed ? NULL : search->found;
    if (search->tried.failed)
        report_no_memory(reporter);
    else if (!found)
        report_error(reporter, NULL, CODE_MISSING_BASE, "cannot find %s: there is no %s in %s; %s",
                     what, search->landmark, buffer_text(&search->tried), advice);
    buffer_release(&search->tried);
    return found;
}

static const char *from_environment(const char *name)
{
    const char *value = getenv(name);
    return value && value[0] ? value : NULL;
}

bool locate_is_game(const char *folder)
{
    struct arena arena = {0};
    bool is_game = locate_game(&arena, folder, NULL) != NULL;
    arena_release(&arena);
    return is_game;
}

const char *locate_game(struct arena *arena, const char *given, const struct reporter *reporter)
{
    struct search search = {arena, .landmark = "data/_main.cfg"};
    given = given ? given : from_environment("TERRAC_GAME");
    try_folder(&search, given, "");
    try_folder(&search, given, "/.."); /* its data/ was named */
    for (size_t i = 0; !given && i < COUNT_OF(game_folders); i++) {
        bool in_home = game_folders[i][0] == '~';
        try_folder(&search, in_home ? from_environment("HOME") : "", game_folders[i] + in_home);
    }
    return end_search(&search, "Wesnoth", "install it, or name its folder with --game=DIR",
                      reporter);
}

static const char *real_folder_of(struct arena *arena, const char *file)
{
    const char *real = path_resolve(arena, file);
    return real ? arena_string(arena, path_folder(real)) : NULL;
}

const char *locate_program_folder(struct arena *arena)
{
    return real_folder_of(arena, os_program_file());
}

/* A build folder has a file that names the source folder, so no such path is built in. */
static const char *read_source_folder(struct arena *arena, const char *own_folder, const char *name)
{
    const char *path = own_folder ? arena_printf(arena, "%s/%s", own_folder, name) : NULL;
    struct buffer text = {0};
    const char *folder = path && file_read(path, &text, NULL)
                             ? arena_string(arena, slice_trim(buffer_slice(&text)))
                             : NULL;
    buffer_release(&text);
    return folder;
}

const char *locate_bundle(struct arena *arena, const struct reporter *reporter)
{
    struct search search = {arena, .landmark = "data/terrain-graphics"};
    const char *given = from_environment("TERRAC_BUNDLE");
    try_folder(&search, given, "");
    if (!given) {
        const char *own_folder = real_folder_of(arena, os_own_file());
        try_folder(&search, read_source_folder(arena, own_folder, "bundle-path"), "");
        try_folder(&search, read_source_folder(arena, own_folder, "../bundle-path"), "");
        try_folder(&search, own_folder, "/../share/terrac");
        try_folder(&search, PKGDATADIR, "");
    }
    return end_search(&search, "terrac's own rules", "set TERRAC_BUNDLE to their folder", reporter);
}
