#include "rules/tables_images.h"

#include "image/path.h"

#include <linux/limits.h>
#include <stdio.h>

static bool add_file(struct used_images *used, struct slice file, bool is_needed)
{
    struct buffer name = {0};
    for (struct slice part; file.size && slice_split(&file, '/', &part);) {
        if (!part.size || slice_is(part, "."))
            continue;
        buffer_add_text(&name, name.size ? "/" : "");
        buffer_add_slice(&name, part);
    }
    uint32_t number = !name.failed && ARRAY_RESERVE(&used->files, 1)
                          ? names_intern(&used->names, buffer_slice(&name))
                          : NO_NAME;
    buffer_release(&name);
    if (number == NO_NAME)
        return false;
    if (number == used->files.count)
        used->files.items[used->files.count++] =
            (struct used_image){.name = names_text(&used->names, number)};
    used->files.items[number].is_needed |= is_needed;
    return true;
}

/* Empty if the function reads no image. */
static struct slice path_in_arguments(const struct path_function *function)
{
    if (function->well_formed && slice_is(function->name, "L"))
        return function->arguments;
    if (function->well_formed &&
        (slice_is(function->name, "BLIT") || slice_is(function->name, "MASK")))
        return arguments_split(function->arguments, NESTED_PATHS).items[0];
    return SLICE("");
}

static bool add_path(struct used_images *used, struct slice path, unsigned depth)
{
    struct slice functions;
    bool added = add_file(used, image_path_file(path, &functions), depth == 0);
    struct path_function function;
    while (added && depth < LIMIT_IMAGE_NESTING &&
           image_path_next_function(&functions, &function)) {
        struct slice inner = path_in_arguments(&function);
        added = !inner.size || add_path(used, inner, depth + 1);
    }
    return added;
}

/* Variants share their choices, so each list is walked once. */
static bool add_variant(struct used_images *used, const struct ruleset *set,
                        const struct rule_variant *variant, bool *is_walked)
{
    if (is_walked[variant->choices.first])
        return true;
    is_walked[variant->choices.first] = true;
    FOR_EACH_IN (choice, set->choices, variant->choices)
        FOR_EACH_IN (frame, set->frames, choice->frames)
            if (!add_path(used, slice_of(ruleset_text(set, frame->path)), 0))
                return false;
    return true;
}

static bool locate_file(struct used_images *used, const struct image_sources *sources,
                        struct used_image *file)
{
    for (size_t i = 0; i < sources->root_count; i++) {
        char path[PATH_MAX];
        struct stat status;
        if (snprintf(path, sizeof path, "%s/%s", sources->roots[i], file->name) < PATH_MAX &&
            stat(path, &status) == 0 && !S_ISDIR(status.st_mode)) {
            file->path = arena_string(&used->arena, slice_of(path));
            return file->path != NULL;
        }
    }
    return true;
}

static int compare_files(const void *left, const void *right)
{
    return strcmp(((const struct used_image *)left)->name,
                  ((const struct used_image *)right)->name);
}

bool used_images_find(struct used_images *used, const struct ruleset *set,
                      const struct reporter *reporter)
{
    *used = (struct used_images){0};
    bool *is_walked = calloc(set->choices.count + 1, sizeof *is_walked);
    bool found = is_walked && add_file(used, SLICE("terrain/off-map/background.png"), false);
    for (size_t i = 0; i < set->images.count; i++)
        FOR_EACH_IN (variant, set->variants, set->images.items[i].variants)
            found = found && add_variant(used, set, variant, is_walked);
    free(is_walked);
    array_sort(used->files.items, used->files.count, sizeof *used->files.items, compare_files);
    for (size_t i = 0; found && i < used->files.count; i++)
        found = locate_file(used, &set->image_sources, &used->files.items[i]);
    return found || report_no_memory(reporter);
}

void used_images_release(struct used_images *used)
{
    free(used->files.items);
    names_release(&used->names);
    arena_release(&used->arena);
}
