#include "inspect/lookup/image_names.h"

#include "image/finder.h"

enum { DEEPEST_FOLDER = 16 };

struct image_walk {
    struct names *names;
    struct slice start;
    struct inputs inputs;
    size_t root_size; /* of the path up to and with "terrain/" */
};

bool image_locate(const struct ruleset *set, struct slice file, struct arena *arena,
                  const char **path)
{
    const struct image_sources *sources = &set->image_sources;
    struct buffer tried = {0};
    bool is_found = false;
    for (size_t i = 0; !is_found && i < sources->root_count; i++) {
        struct os_status status;
        tried.size = 0;
        buffer_printf(&tried, "%s/", sources->roots[i]);
        buffer_add_slice(&tried, file);
        is_found = !slice_find(file, "..") &&
                   file_probe(buffer_text(&tried), &sources->within, &status) == 0 &&
                   status.kind == OS_FILE;
    }
    *path = is_found ? arena_string(arena, buffer_slice(&tried)) : NULL;
    bool has_memory = !tried.failed && (*path || !is_found);
    buffer_release(&tried);
    return has_memory;
}

/* Whether they agree as far as the shorter goes. */
static bool starts_alike(const char *name, struct slice start)
{
    size_t size = strlen(name);
    return memcmp(name, start.data, size < start.size ? size : start.size) == 0;
}

static bool walk_folder(struct image_walk *walk, const char *path, unsigned depth)
{
    if (depth > DEEPEST_FOLDER || walk->inputs.seen.count > LIMIT_IMAGE_FOLDERS)
        return true;
    const struct input *folder = inputs_look(&walk->inputs, path);
    bool has_memory = folder != NULL;
    for (size_t i = 0; has_memory && i < folder->entry_count; i++) {
        const struct folder_entry *entry = &folder->entries[i];
        const char *inner = path_in_folder(&walk->inputs.arena, path, entry->name, NULL);
        has_memory = inner != NULL;
        const char *name = inner ? inner + walk->root_size : NULL;
        if (!name || !starts_alike(name, walk->start))
            continue;
        if (entry->kind == INPUT_FOLDER)
            has_memory = walk_folder(walk, inner, depth + 1);
        else if (image_has_ending(name) && strlen(name) >= walk->start.size)
            has_memory = names_intern(walk->names, slice_of(name)) != NO_NAME;
    }
    return has_memory;
}

bool image_names_add(struct names *names, const struct ruleset *set, struct slice start)
{
    const struct image_sources *sources = &set->image_sources;
    struct image_walk walk = {names, start, .inputs.within = sources->within};
    bool has_memory = true;
    for (enum owner owner = OWNER_USER; owner <= OWNER_BASE; owner++) {
        for (size_t i = 0; has_memory && i < sources->root_count; i++) {
            if (ruleset_owner_of(set, sources->roots[i]) != owner)
                continue;
            const char *top =
                path_in_folder(&walk.inputs.arena, sources->roots[i], "terrain", NULL);
            walk.root_size = top ? strlen(top) + 1 : 0;
            has_memory = top && walk_folder(&walk, top, 0);
        }
    }
    inputs_release(&walk.inputs);
    return has_memory;
}

/* What the macros put after a stem: directions, corners, and frames such as A01. */
static bool is_suffix(struct slice word)
{
    static const char *const suffixes[] = {"n",  "ne", "se",     "s",       "sw",  "nw",  "tl",
                                           "tr", "l",  "r",      "bl",      "br",  "A",   "R",
                                           "",   "cw", "convex", "concave", "Rcw", "Rccw"};
    for (size_t i = 0; i < COUNT_OF(suffixes); i++)
        if (slice_is(word, suffixes[i]))
            return true;
    return false;
}

struct slice image_stem(struct slice name)
{
    name.size -= image_ending_size(name);
    for (;;) {
        struct slice bare = name;
        while (bare.size && is_digit(bare.data[bare.size - 1]))
            bare.size--;
        if (!bare.size || slice_ends_with(bare, "/"))
            return name;
        const char *dash = slice_find_last(bare, '-');
        if (!dash || !is_suffix(slice_between(dash + 1, bare.data + bare.size)))
            return bare;
        name = slice_between(name.data, dash);
    }
}

/* "moss" stands for moss.png, moss2.png and moss-n.png, but not for mossy.png. */
static bool goes_on_from(struct slice name, struct slice start)
{
    char next = name.data[start.size];
    return !next || next == '.' || next == '-' || is_digit(next) || slice_ends_with(start, "-");
}

bool image_name_resolve(const struct ruleset *set, struct slice written, struct arena *arena,
                        const char **file)
{
    struct slice start = {written.data, 0};
    while (start.size < written.size && !strchr("@[~:", written.data[start.size]))
        start.size++;
    struct names names = {0};
    bool has_memory = !start.size || image_names_add(&names, set, start);
    struct slice best = {0};
    for (uint32_t i = 0; i < names_count(&names); i++) {
        struct slice name = names_slice(&names, i);
        if (goes_on_from(name, start) &&
            (!best.data || name.size < best.size ||
             (name.size == best.size && slice_compare(name, best) < 0)))
            best = name;
    }
    *file = best.data ? arena_printf(arena, "terrain/%s", best.data) : NULL;
    names_release(&names);
    return has_memory && (*file || !best.data);
}
