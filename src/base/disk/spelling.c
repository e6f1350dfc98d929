#include "base/disk/spelling.h"

/* The same spelling comes first, and of several others the first in byte order. */
static const char *find_entry(const struct input *folder, struct slice name)
{
    const char *found = NULL;
    for (size_t i = 0; i < folder->entry_count; i++) {
        const char *entry = folder->entries[i].name;
        if (slice_is(name, entry))
            return entry;
        if (slice_is_in_any_case(name, entry) && (!found || strcmp(entry, found) < 0))
            found = entry;
    }
    return found;
}

bool spelling_on_disk(struct inputs *inputs, const char *folder, struct slice path,
                      const char **spelling)
{
    const char *reached = folder;
    bool differs = false;
    *spelling = NULL;
    for (struct slice part; slice_split(&path, '/', &part);) {
        if (!part.size || slice_is(part, "."))
            continue;
        const struct input *listing = inputs_look(inputs, reached);
        if (!listing)
            return false;
        const char *name = find_entry(listing, part);
        if (!name)
            return true;
        differs = differs || !slice_is(part, name);
        reached = arena_printf(&inputs->arena, "%s/%s", reached, name);
        if (!reached)
            return false;
    }
    *spelling = differs ? reached + strlen(folder) + 1 : NULL;
    return true;
}
