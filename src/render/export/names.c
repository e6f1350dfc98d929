#include "render/export/names.h"

#include "base/disk/files.h"
#include "base/names.h"

struct naming {
    struct arena *arena;
    size_t count;
    struct picture_name *names;
    struct slice *folders; /* the part of each path that is not yet in its name */
    struct names taken;    /* all names so far, in lower case */
    uint32_t *numbers;     /* of each name, in `taken` */
    size_t *users;         /* by that number: how many maps want the name */
};

static struct slice stem_of(const char *path)
{
    if (strcmp(path, "-") == 0)
        return SLICE("stdin");
    const char *name = path_base_name(path);
    const char *dot = strrchr(name, '.');
    struct slice stem = dot && dot > name ? slice_between(name, dot) : slice_of(name);
    return slice_is(stem, "") || slice_is(stem, ".") || slice_is(stem, "..") ? SLICE("map") : stem;
}

/* Cuts the last folder off `folders`, and gives it. Empty when none is left. */
static struct slice take_last_folder(struct slice *folders)
{
    while (folders->size) {
        const char *slash = slice_find_last(*folders, '/');
        struct slice last = slice_from(*folders, slash ? (size_t)(slash + 1 - folders->data) : 0);
        folders->size = slash ? (size_t)(slash - folders->data) : 0;
        if (last.size && !slice_is(last, ".") && !slice_is(last, "..") &&
            !(OS_IGNORES_CASE && slice_ends_with(last, ":")))
            return last;
    }
    return SLICE("");
}

static uint32_t take_name(struct naming *naming, const char *name)
{
    char *lower = name ? arena_string(naming->arena, slice_of(name)) : NULL;
    if (!lower)
        return NO_NAME;
    for (char *letter = lower; *letter; letter++)
        *letter = to_lower(*letter);
    return names_intern(&naming->taken, slice_of(lower));
}

static bool count_users(struct naming *naming)
{
    names_release(&naming->taken);
    memset(naming->users, 0, naming->count * sizeof *naming->users);
    for (size_t i = 0; i < naming->count; i++) {
        naming->numbers[i] = take_name(naming, naming->names[i].text);
        if (naming->numbers[i] == NO_NAME)
            return false;
        naming->users[naming->numbers[i]]++;
    }
    return true;
}

static bool add_folders(struct naming *naming)
{
    for (bool has_grown = true; has_grown;) {
        if (!count_users(naming))
            return false;
        has_grown = false;
        for (size_t i = 0; i < naming->count; i++) {
            if (naming->users[naming->numbers[i]] == 1)
                continue;
            struct slice folder = take_last_folder(&naming->folders[i]);
            if (!folder.size)
                continue;
            naming->names[i] = (struct picture_name){
                arena_printf(naming->arena, "%.*s-%s", SLICE_ARGS(folder), naming->names[i].text),
                true};
            has_grown = true;
        }
    }
    return true;
}

/* The first map with a name keeps it, and the others get -2, -3 and so on. */
static bool add_numbers(struct naming *naming)
{
    size_t *last_suffix = naming->users;
    memset(last_suffix, 0, naming->count * sizeof *last_suffix);
    for (size_t i = 0; i < naming->count; i++) {
        size_t *suffix = &last_suffix[naming->numbers[i]];
        const char *plain = naming->names[i].text;
        while (++*suffix > 1) {
            uint32_t known = names_count(&naming->taken);
            naming->names[i] =
                (struct picture_name){arena_printf(naming->arena, "%s-%zu", plain, *suffix), true};
            uint32_t number = take_name(naming, naming->names[i].text);
            if (number == NO_NAME)
                return false;
            if (number == known)
                break;
        }
    }
    return true;
}

struct picture_name *names_for_maps(const char *const *paths, size_t count, struct arena *arena)
{
    struct naming naming = {
        .arena = arena,
        .count = count,
        .names = arena_calloc(arena, count, sizeof *naming.names),
        .folders = arena_calloc(arena, count, sizeof *naming.folders),
        .numbers = arena_calloc(arena, count, sizeof *naming.numbers),
        .users = arena_calloc(arena, count, sizeof *naming.users),
    };
    if (!naming.names || !naming.folders || !naming.numbers || !naming.users)
        return NULL;
    for (size_t i = 0; i < count; i++) {
        naming.names[i].text = arena_string(arena, stem_of(paths[i]));
        naming.folders[i] = path_folder(paths[i]);
    }
    bool are_named = add_folders(&naming) && add_numbers(&naming);
    names_release(&naming.taken);
    return are_named ? naming.names : NULL;
}
