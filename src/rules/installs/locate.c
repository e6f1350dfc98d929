#include "rules/installs/locate.h"

#include "base/array.h"
#include "base/disk/files.h"
#include "os/system.h"

#include <stdio.h>

void locate_all_games(struct installs *installs)
{
    char room[OS_PATH_BYTES];
    const char *given = os_path_variable("TERRAC_GAME", room);
    if (given)
        installs_try(installs, given);
    installs_find(installs);
}

void locate_mention_other_games(const struct reporter *reporter)
{
    struct installs installs = {0};
    char room[OS_PATH_BYTES];
    if (!os_path_variable("TERRAC_GAME", room))
        installs_find(&installs);
    if (installs.found.count > 1) {
        const struct install *taken = &installs.found.items[0];
        const struct install *other = &installs.found.items[1];
        const char *release = release_name(other->version.release);
        report(reporter, SEVERITY_NOTE, NULL, CODE_OTHER_GAME,
               "using Wesnoth %s in %s; %s is installed too, and --game=%s takes it",
               release_name(taken->version.release), taken->folder, release,
               other->version.release == taken->version.release ? other->folder : release);
    }
    installs_release(&installs);
}

bool locate_is_game(const char *name)
{
    struct arena arena = {0};
    bool is_game = locate_game(&arena, name, NULL) != NULL;
    arena_release(&arena);
    return is_game;
}

/* `release` is NULL if any game would have done. */
static void report_no_game(const struct installs *installs, const char *release,
                           const struct reporter *reporter)
{
    struct buffer text = {0};
    for (size_t i = 0; i < installs->found.count; i++)
        buffer_printf(&text, "%s%s in %s", i ? ", " : "there is only ",
                      release_name(installs->found.items[i].version.release),
                      installs->found.items[i].folder);
    for (uint32_t i = 0; !installs->found.count && i < names_count(&installs->tried); i++)
        buffer_printf(&text, "%s%s", i ? ", " : "there is no data/_main.cfg in ",
                      names_text(&installs->tried, i));
    if (text.failed || installs->lacks_memory)
        report_no_memory(reporter);
    else
        report_error(reporter, NULL, CODE_MISSING_BASE,
                     "cannot find Wesnoth%s%s: %s; install it, or name its folder with --game=DIR",
                     release ? " " : "", release ? release : "", buffer_text(&text));
    buffer_release(&text);
}

const char *locate_game(struct arena *arena, const char *given, const struct reporter *reporter)
{
    struct installs installs = {0};
    char room[OS_PATH_BYTES];
    given = given ? os_typed_path(given, room) : os_path_variable("TERRAC_GAME", room);
    if (given)
        installs_try(&installs, given);
    enum release release = RELEASE_1_16;
    bool by_release = given && !installs.found.count && release_parse(slice_of(given), &release);
    if (!given || by_release)
        locate_all_games(&installs);
    size_t i = 0;
    while (by_release && i < installs.found.count &&
           installs.found.items[i].version.release != release)
        i++;
    const char *folder = NULL;
    if (i < installs.found.count && !installs.lacks_memory) {
        folder = arena_string(arena, slice_of(installs.found.items[i].folder));
        installs.lacks_memory = !folder;
    }
    if (!folder)
        report_no_game(&installs, by_release ? given : NULL, reporter);
    installs_release(&installs);
    return folder;
}

const char *locate_program_folder(struct arena *arena)
{
    const char *real = path_resolve(arena, os_program_file());
    return real ? arena_string(arena, path_folder(real)) : NULL;
}

#define BUNDLE_LANDMARK "data/terrain-graphics"

/* Tries folders until one is the bundle, and remembers the others for the message. */
struct search {
    struct arena *arena;
    const char *found;
    struct buffer tried;
    bool lacks_memory;
};

static void try_folder(struct search *search, const char *start, const char *rest)
{
    if (search->found)
        return;
    const char *folder = arena_printf(search->arena, "%s%s", start, rest);
    const char *mark = arena_printf(search->arena, "%s%s/" BUNDLE_LANDMARK, start, rest);
    if (folder && mark && os_status(mark).error) {
        buffer_printf(&search->tried, "%s%s", search->tried.size ? ", " : "", folder);
        return;
    }
    search->found = folder && mark ? path_resolve(search->arena, folder) : NULL;
    search->lacks_memory |= !search->found;
}

/* A build folder has a file that names the source folder, so no such path is built in. */
static void try_source_folder(struct search *search, const char *name)
{
    char path[OS_PATH_BYTES];
    struct buffer text = {0};
    if (path_beside_terrac(name, path) && file_read(path, &text, NULL)) {
        struct slice folder = slice_trim(buffer_slice(&text));
        snprintf(path, sizeof path, "%.*s", (int)folder.size, folder.data);
        try_folder(search, path, "");
    }
    search->lacks_memory |= text.failed;
    buffer_release(&text);
}

static void try_usual_folders(struct search *search)
{
    char path[OS_PATH_BYTES];
    try_source_folder(search, "bundle-path");
    try_source_folder(search, "../bundle-path");
    if (path_beside_terrac("bundle", path))
        try_folder(search, path, "");
    if (path_beside_terrac("..", path))
        try_folder(search, path, "/share/terrac");
    try_folder(search, PKGDATADIR, "");
}

const char *locate_bundle(struct arena *arena, const struct reporter *reporter)
{
    struct search search = {.arena = arena};
    char room[OS_PATH_BYTES];
    const char *given = os_path_variable("TERRAC_BUNDLE", room);
    if (given)
        try_folder(&search, given, "");
    else
        try_usual_folders(&search);
    bool lacks_memory = search.lacks_memory || search.tried.failed;
    if (lacks_memory)
        report_no_memory(reporter);
    else if (!search.found)
        report_error(reporter, NULL, CODE_MISSING_BASE,
                     "cannot find terrac's own rules: there is no " BUNDLE_LANDMARK
                     " in %s; set TERRAC_BUNDLE to their folder",
                     buffer_text(&search.tried));
    buffer_release(&search.tried);
    return lacks_memory ? NULL : search.found;
}
