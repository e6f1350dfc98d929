/* Each place is a pattern. "$NAME" at its start is as os_path_variable gives it, "%" is a release
 * such as 1.18, and a "*" at its end is any ending. A system simply lacks the others' places. */
#include "rules/installs/installs.h"

#include "base/disk/folders.h"
#include "base/limits.h"

#define FLATPAK_FILES "/flatpak/app/org.wesnoth.Wesnoth/current/active/files/share/wesnoth"
#define STEAM_FILES "/steamapps/common/wesnoth"
#define MAC_FILES "/The Battle for Wesnoth.app/Contents/Resources"

/* New places go at the end, so that --game keeps the game that it has taken so far. */
static const char *const game_places[] = {
    "/usr/share/games/wesnoth/1.16",
    "/usr/share/games/wesnoth",
    "/usr/share/wesnoth",
    "/usr/local/share/wesnoth",
    "$HOME/.steam/steam" STEAM_FILES,
    "$HOME/.local/share/Steam" STEAM_FILES,
    "$HOME/.var/app/com.valvesoftware.Steam/.local/share/Steam" STEAM_FILES,
    "$HOME/.local/share" FLATPAK_FILES,
    "/var/lib" FLATPAK_FILES,
    "/usr/share/games/wesnoth/%",
    "$XDG_DATA_HOME" FLATPAK_FILES,
    "$ProgramFiles/Battle for Wesnoth *",
    "$ProgramFiles(x86)/Battle for Wesnoth *",
    "/Applications" MAC_FILES,
    "$HOME/Applications" MAC_FILES,
    "$LOCALAPPDATA/Programs/Battle for Wesnoth *",
};

static const char *const steam_places[] = {
    "$HOME/.steam/steam",
    "$HOME/.steam/debian-installation",
    "$XDG_DATA_HOME/Steam",
    "$HOME/.local/share/Steam",
    "$HOME/.var/app/com.valvesoftware.Steam/.local/share/Steam",
    "$HOME/.var/app/com.valvesoftware.Steam/data/Steam",
    "$HOME/snap/steam/common/.local/share/Steam",
    "$HOME/Library/Application Support/Steam",
    "$ProgramFiles(x86)/Steam",
    "$SteamPath",
};

static const char *const user_places[] = {
    "$HOME/.config/wesnoth-%",
    "$XDG_DATA_HOME/wesnoth/%",
    "$HOME/.local/share/wesnoth/%",
    "$HOME/.var/app/org.wesnoth.Wesnoth/data/wesnoth/%",
    "$HOME/.var/app/com.valvesoftware.Steam/.local/share/wesnoth/%",
    "$HOME/snap/steam/common/.local/share/wesnoth/%",
    "$Documents/My Games/Wesnoth%",
    "$USERPROFILE/Documents/My Games/Wesnoth%",
    "$HOME/Library/Application Support/Wesnoth_%",
    "$HOME/Library/Containers/org.wesnoth.Wesnoth/Data/Library/Application Support/Wesnoth_%",
};

enum { MOST_STEAM_LIST_BYTES = MEBIBYTE }; /* a longer list of libraries is passed over */

static bool is_absolute(struct slice path)
{
    return slice_starts_with(path, "/") || (path.size > 2 && path.data[1] == ':');
}

/* NULL if the place's variable is not set, or is relative, as XDG asks. */
static const char *expand(struct installs *installs, const char *place, enum release release)
{
    const char *start = "";
    char room[OS_PATH_BYTES];
    if (place[0] == '$') {
        struct slice name = {place + 1, strcspn(place + 1, "/")};
        const char *variable = arena_string(&installs->arena, name);
        installs->lacks_memory |= !variable;
        start = variable ? os_path_variable(variable, room) : NULL;
        if (!start || !is_absolute(slice_of(start)))
            return NULL;
        place = name.data + name.size;
    }
    int size = (int)strcspn(place, "%");
    const char *path = arena_printf(&installs->arena, "%s%.*s%s", start, size, place,
                                    place[size] ? release_name(release) : "");
    installs->lacks_memory |= !path;
    return path;
}

/* The real path of `folder` and `rest` together, if `landmark` is under that. */
static const char *resolve_marked(struct installs *installs, const char *folder, const char *rest,
                                  const char *landmark)
{
    const char *path = arena_printf(&installs->arena, "%s%s", folder, rest);
    const char *mark = path ? arena_printf(&installs->arena, "%s/%s", path, landmark) : NULL;
    installs->lacks_memory |= !mark;
    if (!mark || os_status(mark).error)
        return NULL;
    const char *real = path_resolve(&installs->arena, path);
    installs->lacks_memory |= !real && errno == ENOMEM;
    return real;
}

static bool try_game(struct installs *installs, const char *folder, const char *rest)
{
    const char *real = resolve_marked(installs, folder, rest, "data/_main.cfg");
    if (!real) {
        const char *path = arena_printf(&installs->arena, "%s%s", folder, rest);
        installs->lacks_memory |=
            !path || names_intern(&installs->tried, slice_of(path)) == NO_NAME;
        return false;
    }
    for (size_t i = 0; i < installs->found.count; i++)
        if (strcmp(installs->found.items[i].folder, real) == 0)
            return true;
    installs->lacks_memory |=
        !ARRAY_PUSH(&installs->found, (struct install){real, game_version_of_folder(real)});
    return true;
}

void installs_try(struct installs *installs, const char *folder)
{
    if (!try_game(installs, folder, ""))
        try_game(installs, folder, "/..");
}

static void try_endings(struct installs *installs, const char *pattern)
{
    const char *folder = arena_string(&installs->arena, path_folder(pattern));
    const char *start = path_base_name(pattern);
    struct listing listing = {0};
    installs->lacks_memory |= !folder || folder_list(folder, &installs->arena, &listing) == ENOMEM;
    for (size_t i = 0; i < listing.count; i++)
        if (strncmp(listing.items[i].name, start, strlen(start) - 1) == 0)
            try_game(installs, listing.items[i].path, "");
}

static void try_place(struct installs *installs, const char *place)
{
    for (enum release release = 0; release < (strchr(place, '%') ? RELEASE_COUNT : 1); release++) {
        const char *path = expand(installs, place, release);
        if (path && strchr(place, '*'))
            try_endings(installs, path);
        else if (path)
            try_game(installs, path, "");
    }
}

/* Cuts the next quoted string off `rest`, and undoes its backslashes. */
static bool take_quoted(struct slice *rest, struct buffer *value)
{
    const char *quote = slice_find(*rest, "\"");
    if (!quote)
        return false;
    const char *end = rest->data + rest->size;
    const char *at = quote + 1;
    for (value->size = 0; at < end && *at != '"'; at++) {
        at += *at == '\\' && at + 1 < end;
        buffer_add_char(value, (char)(*at == '\\' ? '/' : *at));
    }
    *rest = slice_between(at < end ? at + 1 : end, end);
    return true;
}

/* In both of the list's formats, the libraries are its only absolute paths. */
static void try_steam_libraries(struct installs *installs, const char *steam)
{
    struct buffer text = {0};
    struct buffer value = {0};
    const char *list = arena_printf(&installs->arena, "%s/steamapps/libraryfolders.vdf", steam);
    int error = list ? file_load(list, NULL, MOST_STEAM_LIST_BYTES, &text) : ENOMEM;
    for (struct slice rest = buffer_slice(&text); !error && take_quoted(&rest, &value);)
        if (is_absolute(buffer_slice(&value)))
            try_game(installs, buffer_text(&value), STEAM_FILES);
    installs->lacks_memory |= error == ENOMEM || value.failed;
    buffer_release(&text);
    buffer_release(&value);
}

void installs_find(struct installs *installs)
{
    for (size_t i = 0; i < COUNT_OF(game_places); i++)
        try_place(installs, game_places[i]);
    for (size_t i = 0; i < COUNT_OF(steam_places); i++) {
        const char *steam = expand(installs, steam_places[i], RELEASE_1_16);
        if (steam && os_status(steam).kind == OS_FOLDER) {
            try_game(installs, steam, STEAM_FILES);
            try_steam_libraries(installs, steam);
        }
    }
}

void installs_release(struct installs *installs)
{
    free(installs->found.items);
    names_release(&installs->tried);
    arena_release(&installs->arena);
}

bool installs_find_addon_folders(struct names *folders, enum release release)
{
    struct installs scratch = {0};
    for (size_t i = 0; i < COUNT_OF(user_places); i++) {
        const char *user = expand(&scratch, user_places[i], release);
        const char *real = user ? resolve_marked(&scratch, user, "/data/add-ons", ".") : NULL;
        scratch.lacks_memory |= real && names_intern(folders, slice_of(real)) == NO_NAME;
    }
    installs_release(&scratch);
    return !scratch.lacks_memory;
}
