/* A checkout or an unpacked ZIP is seldom in a folder with the add-on's name. But an add-on names
 * itself, in "~add-ons/NAME/..." and "data/add-ons/NAME". So its WML is searched as plain text,
 * from _main.cfg downwards, for a name that can only be its own: one whose paths lead to its files,
 * or one that the folder's name is made from. Failing that, a checkout with images takes the name
 * of its first [binary_path]. A folder whose own name is used keeps it. */
#include "rules/load/addons/addon_name.h"

#include "base/array.h"
#include "base/disk/folders.h"
#include "base/limits.h"

enum { MOST_FILES = 256, MOST_FOLDERS = 64, MOST_PATHS = 256, MOST_BYTES = 4 * MEBIBYTE };

struct name_search {
    const char *real, *folder_name;
    bool is_installed, is_checkout;
    const char *found, *fallback; /* in `arena` */
    bool is_settled, lacks_memory;
    size_t file_count, path_count;
    ARRAY(const char *) folders;
    struct arena arena;
};

bool addon_name_is_stem(struct slice name, const char *folder_name)
{
    return name.size && strlen(folder_name) > name.size &&
           memcmp(folder_name, name.data, name.size) == 0 && strchr("-.+ ", folder_name[name.size]);
}

static char fold(char c)
{
    return (char)(c == '-' ? '_' : to_lower(c));
}

static bool is_version(const char *text)
{
    return is_digit(text[to_lower(text[0]) == 'v']);
}

static bool is_branch(const char *text)
{
    return strcmp(text, "master") == 0 || strcmp(text, "main") == 0;
}

bool addon_name_is_copied_as(struct slice name, const char *folder_name)
{
    if (!addon_name_is_stem(name, folder_name))
        return false;
    const char *ending = folder_name + name.size + 1;
    return is_branch(ending) || is_version(ending);
}

/* As in "wesnoth-my-addon", "owner-My_Addon-3fa9c1d" and "My_Addon_v2", but not "My_Addon_Music".
 */
static bool is_part_of(struct slice name, const char *folder_name)
{
    for (const char *start = folder_name; *start; start++) {
        size_t i = 0;
        while (i < name.size && start[i] && fold(start[i]) == fold(name.data[i]))
            i++;
        if (i == name.size && (start == folder_name || start[-1] == '-') &&
            (!start[i] || start[i] == '-' || (start[i] == '_' && is_version(start + i + 1))))
            return true;
    }
    return false;
}

static bool has_file(struct name_search *search, struct slice path)
{
    const char *whole =
        arena_printf(&search->arena, "%s/%.*s", search->real, (int)path.size, path.data);
    search->lacks_memory |= !whole;
    return whole && !slice_find(path, "..") && !os_link_status(whole).error;
}

static bool is_own_name(struct name_search *search, struct slice name, struct slice path)
{
    /* Every add-on has a _main.cfg, so a path to that proves nothing. */
    bool is_evidence = path.size && !slice_is(path, "_main.cfg");
    if (search->path_count++ >= MOST_PATHS || (is_evidence && !has_file(search, path)))
        return false;
    if (addon_name_is_stem(name, search->folder_name))
        return true;
    if (search->is_checkout)
        return is_evidence || is_part_of(name, search->folder_name);
    /* Other capitals are a mistake that the game would not forgive. */
    return !search->is_installed && !slice_is_in_any_case(name, search->folder_name) &&
           (is_evidence || is_part_of(name, search->folder_name));
}

/* `text` follows an "add-ons/". */
static void consider_path(struct name_search *search, struct slice text)
{
    struct slice path = {text.data, 0};
    while (path.size < text.size && !is_blank(text.data[path.size]) &&
           !strchr("{}\"',~)", text.data[path.size]))
        path.size++;
    bool is_whole = path.size == text.size || text.data[path.size] != '{';
    struct slice name;
    if (!slice_split(&path, '/', &name) || !name.size || (!is_whole && !path.data))
        return;
    if (slice_is(name, search->folder_name)) {
        search->found = search->folder_name;
        search->is_settled = true;
    } else if (!search->found && is_own_name(search, name, is_whole ? path : SLICE(""))) {
        search->found = arena_string(&search->arena, name);
        search->lacks_memory |= !search->found;
    } else if (!search->fallback && is_whole && !path.size) {
        search->fallback = arena_string(&search->arena, name);
        search->lacks_memory |= !search->fallback;
    }
}

static void search_file(struct name_search *search, const char *path)
{
    struct buffer text = {0};
    search->file_count++;
    search->lacks_memory |=
        file_load(path, &(struct confinement){&search->real, 1}, MOST_BYTES, &text) == ENOMEM;
    struct slice line;
    struct slice rest = buffer_slice(&text);
    char line_end = slice_find(rest, "\n") ? '\n' : '\r';
    while (!search->is_settled && slice_split(&rest, line_end, &line)) {
        const char *comment = slice_find(line, "#");
        line = comment ? slice_between(line.data, comment) : line;
        for (const char *mark; (mark = slice_find(line, "add-ons/"));) {
            line = slice_between(mark + strlen("add-ons/"), line.data + line.size);
            consider_path(search, line);
        }
    }
    buffer_release(&text);
}

static void search_folder(struct name_search *search, const char *folder)
{
    struct listing listing;
    search->lacks_memory |= folder_list(folder, &search->arena, &listing) == ENOMEM;
    for (size_t i = 0; i < listing.count && !search->found && search->file_count < MOST_FILES;
         i++) {
        const struct listed *entry = &listing.items[i];
        if (entry->name[0] == '.' || strcmp(entry->name, "images") == 0)
            continue;
        if (entry->kind == OS_FOLDER)
            search->lacks_memory |= !ARRAY_PUSH(&search->folders, entry->path);
        else if (path_has_ending(entry->name, ".cfg"))
            search_file(search, entry->path);
    }
}

const char *addon_own_name(struct arena *arena, const char *real, const char *folder_name,
                           bool is_installed)
{
    struct name_search search = {real, folder_name, is_installed, .found = NULL};
    const char *dash = strrchr(folder_name, '-');
    search.is_checkout =
        (dash && is_branch(dash + 1)) || (!is_installed && has_file(&search, SLICE(".git")));
    const char *main_file = path_in_folder(&search.arena, real, "_main.cfg", NULL);
    search.lacks_memory |= !main_file || !ARRAY_PUSH(&search.folders, real);
    if (main_file)
        search_file(&search, main_file);
    for (size_t i = 0; !search.found && i < search.folders.count && i < MOST_FOLDERS; i++)
        search_folder(&search, search.folders.items[i]);
    if (!search.found && search.is_checkout && has_file(&search, SLICE("images")))
        search.found = search.fallback;
    const char *name = arena_string(arena, slice_of(search.found ? search.found : folder_name));
    free(search.folders.items);
    arena_release(&search.arena);
    return search.lacks_memory ? NULL : name;
}
