#include "rules/tables/images.h"

#include "image/functions/path.h"
#include "wml/paths.h"

#include <stdio.h>

static bool add_file(struct used_images *used, struct slice file, bool is_needed)
{
    struct buffer name = {0};
    wml_path_append(&name, file);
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

struct addition {
    struct used_images *used;
    bool webp_stands_in, failed;
};

static void add_visited(void *context, struct slice file, bool is_argument)
{
    struct addition *addition = context;
    addition->failed |= !add_file(addition->used, file, !is_argument);
    char webp[OS_PATH_BYTES];
    if (is_argument && addition->webp_stands_in && image_name_as_webp(file, webp, sizeof webp))
        addition->failed |= !add_file(addition->used, slice_of(webp), false);
}

/* Variants share their choices, so each list is walked once. */
static bool add_variant(struct used_images *used, const struct ruleset *set,
                        const struct rule_variant *variant, bool *is_walked)
{
    if (is_walked[variant->choices.first])
        return true;
    is_walked[variant->choices.first] = true;
    struct addition addition = {used, ruleset_has(set, WEBP_STANDS_IN), false};
    FOR_EACH_IN (choice, set->choices, variant->choices)
        FOR_EACH_IN (frame, set->frames, choice->frames)
            path_visit_files(slice_of(ruleset_text(set, frame->path)), add_visited, &addition);
    return !addition.failed;
}

static bool locate_file(struct used_images *used, const struct image_sources *sources,
                        struct used_image *file)
{
    for (size_t i = 0; i < sources->root_count; i++) {
        char path[OS_PATH_BYTES];
        if (snprintf(path, sizeof path, "%s/%s", sources->roots[i], file->name) < OS_PATH_BYTES &&
            os_status(path).kind == OS_FILE) {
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
    bool found = is_walked && (ruleset_has(set, CANVAS_STARTS_BLACK) ||
                               add_file(used, SLICE(BACKGROUND_PATH), false));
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
