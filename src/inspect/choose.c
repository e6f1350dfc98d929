#include "inspect/choose.h"

#include "base/text/lines.h"
#include "base/text/suggest.h"
#include "image/functions/path.h"
#include "inspect/rule_names.h"
#include "inspect/statement.h"
#include "os/system.h"

#include <stdio.h>

static bool path_ends_in(const char *path, const char *end)
{
    struct slice whole = slice_of(path);
    size_t size = strlen(end);
    return slice_ends_with(whole, end) &&
           (whole.size == size || path[whole.size - size - 1] == '/');
}

/* Marks the file at the path that was typed; failing that, all whose paths end in it. */
static void find_files(const struct ruleset *set, const char *typed, bool *files)
{
    bool is_found = false;
    for (size_t i = 0; i < set->files.count; i++)
        is_found |= files[i] =
            path_is_same(typed, ruleset_text(set, set->files.items[i].shown), OS_FILE);
    for (size_t i = 0; !is_found && i < set->files.count; i++)
        files[i] = path_ends_in(ruleset_text(set, set->files.items[i].shown), typed) ||
                   path_ends_in(ruleset_text(set, set->files.items[i].portable), typed);
}

/* The place of a rule at the line, else the last one above it, else the first below; or NONE. */
static uint32_t nearest_place(const struct ruleset *set, const bool *files, int64_t line)
{
    uint32_t nearest = NONE;
    int64_t least = INT64_MAX;
    for (size_t rule = 0; rule < set->rules.count; rule++) {
        for (uint32_t place = set->rules.items[rule].place; place != NONE;
             place = set->places.items[place].caller) {
            const struct source_place *at = &set->places.items[place];
            int64_t distance = at->line <= line ? line - at->line : (int64_t)UINT32_MAX + at->line;
            if (files[at->file] && distance < least) {
                least = distance;
                nearest = place;
            }
        }
    }
    return nearest;
}

static bool passes_through(const struct ruleset *set, uint32_t place, const bool *files,
                           uint32_t line)
{
    for (; place != NONE; place = set->places.items[place].caller)
        if (files[set->places.items[place].file] &&
            (!line || set->places.items[place].line == line))
            return true;
    return false;
}

/* Whether the tag or the call that starts at a place runs on to `line`. */
static bool reaches_line(const struct ruleset *set, uint32_t place, int64_t line,
                         struct buffer *remark)
{
    struct origin start = place_line(set, place);
    if (line <= start.line)
        return line == start.line;
    struct buffer source = {0};
    (void)file_load(start.file, &set->image_sources.within, LIMIT_FILE_BYTES, &source);
    struct slice text = slice_without_bom(buffer_slice(&source));
    struct slice skipped;
    char end = line_end_of(text);
    for (unsigned i = 1; i < start.line; i++)
        slice_split(&text, end, &skipped);
    size_t count = statement_line_count(text, slice_starts_with(slice_trim(text), "["));
    remark->failed |= source.failed;
    buffer_release(&source);
    return (size_t)(line - start.line) < count;
}

static void remark_on_unknown_file(const struct ruleset *set, const char *typed,
                                   struct buffer *remark)
{
    struct suggestion suggestion = suggestion_for(slice_of(path_base_name(typed)));
    for (size_t i = 0; i < set->files.count; i++)
        suggestion_offer(&suggestion,
                         slice_of(path_base_name(ruleset_text(set, set->files.items[i].shown))));
    bool is_misspelt = suggestion.nearest[0] && !slice_is(suggestion.typed, suggestion.nearest);
    buffer_printf(remark, "no rule comes from %s%s", typed,
                  is_misspelt ? suggestion_hint(&suggestion)
                              : "; is it loaded, by --rules or --addon, and outside any #ifdef?");
}

static bool choose_by_place(const struct ruleset *set, const char *place, bool *chosen,
                            struct buffer *remark)
{
    int64_t line = 0;
    const char *colon = strrchr(place, ':');
    if (!colon || !slice_to_integer(slice_of(colon + 1), 0, UINT32_MAX, &line))
        colon = place + strlen(place);
    char typed[OS_PATH_BYTES];
    (void)snprintf(typed, sizeof typed, "%.*s", (int)(colon - place), place);
    bool *files = calloc(set->files.count + 1, sizeof *files);
    remark->failed |= !files;
    if (!files)
        return false;
    find_files(set, typed, files);
    uint32_t nearest = nearest_place(set, files, line);
    if (nearest == NONE) {
        remark_on_unknown_file(set, typed, remark);
    } else if (line && reaches_line(set, nearest, line, remark)) {
        line = set->places.items[nearest].line;
    } else if (line) {
        buffer_printf(remark, "no rule comes from %s; the nearest line with one is %s", place,
                      place_label(set, nearest).text);
        nearest = NONE;
    }
    for (size_t rule = 0; rule < set->rules.count; rule++)
        chosen[rule] &= passes_through(set, set->rules.items[rule].place, files, (uint32_t)line);
    free(files);
    return nearest != NONE;
}

bool image_glob_fits(const char *glob, const char *path)
{
    char pattern[OS_PATH_BYTES];
    const char *from_root = strstr(glob, "images/terrain/");
    (void)snprintf(pattern, sizeof pattern, "*%s*",
                   from_root ? from_root + strlen("images/") : glob);
    return strstr(path, glob) || os_glob_matches(pattern, path);
}

static bool variation_fits(const char *name, struct slice variation, const char *glob)
{
    char path[OS_PATH_BYTES] = "terrain/";
    size_t size = strlen(path);
    for (; *name && size + variation.size + 1 < sizeof path; name++) {
        if (name[0] != '@' || name[1] != 'V') {
            path[size++] = *name;
            continue;
        }
        memcpy(path + size, variation.data, variation.size);
        size += variation.size;
        name++;
    }
    return image_glob_fits(glob, path);
}

bool variant_skips(const struct ruleset *set, const struct rule_variant *variant, const char *glob)
{
    struct slice rest = slice_of(ruleset_text(set, variant->variations));
    struct slice variation;
    for (uint32_t i = 0; variant->missing_file && slice_split(&rest, ';', &variation); i++)
        if (i >= variant->choices.count &&
            variation_fits(ruleset_text(set, variant->name), variation, glob))
            return true;
    return false;
}

static bool variant_fits(const struct ruleset *set, const struct rule_variant *variant,
                         const char *glob)
{
    FOR_EACH_IN (choice, set->choices, variant->choices)
        FOR_EACH_IN (frame, set->frames, choice->frames)
            if (image_glob_fits(glob, ruleset_text(set, frame->path)))
                return true;
    return image_glob_fits(glob, ruleset_text(set, variant->name)) ||
           (variant->missing_file &&
            image_glob_fits(glob, ruleset_text(set, variant->missing_file))) ||
           variant_skips(set, variant, glob);
}

static bool rule_fits(const struct ruleset *set, const struct rule *rule, const char *glob)
{
    if (rule_is_dropped(rule))
        return variant_fits(set, &set->variants.items[rule->dropped_by], glob);
    uint32_t last_tried = NONE; /* the tiles of a rule mostly share one image */
    FOR_EACH_IN (tile, set->tiles, rule->tiles) {
        FOR_EACH_IN (image, set->images, tile->images) {
            if (image->variants.first == last_tried)
                continue;
            last_tried = image->variants.first;
            FOR_EACH_IN (variant, set->variants, image->variants)
                if (variant_fits(set, variant, glob))
                    return true;
        }
    }
    return false;
}

static void remark_on_unknown_image(const struct ruleset *set, const char *glob,
                                    struct buffer *remark)
{
    struct suggestion suggestion = suggestion_for(slice_of(path_base_name(glob)));
    for (size_t i = 0; i < set->frames.count; i++) {
        struct slice functions;
        struct slice file =
            image_path_file(slice_of(ruleset_text(set, set->frames.items[i].path)), &functions);
        const char *slash = slice_find_last(file, '/');
        suggestion_offer(&suggestion,
                         slash ? slice_between(slash + 1, file.data + file.size) : file);
    }
    buffer_printf(remark, "%sno rule names an image like '%s'%s", remark->size ? "; " : "", glob,
                  suggestion.nearest[0] ? suggestion_hint(&suggestion)
                                        : "; is its rule loaded, by --rules or --addon?");
}

static bool choose_by_image(const struct ruleset *set, const char *glob, bool *chosen,
                            struct buffer *remark)
{
    bool is_named = false;
    bool is_left = false;
    for (size_t rule = 0; rule < set->rules.count; rule++) {
        bool fits = rule_fits(set, &set->rules.items[rule], glob);
        is_named |= fits;
        is_left |= chosen[rule] &= fits;
    }
    if (!is_named)
        remark_on_unknown_image(set, glob, remark);
    else if (!is_left)
        buffer_printf(remark, "%sonly other rules name an image like '%s'",
                      remark->size ? "; " : "", glob);
    return is_left;
}

bool choose_rules(const struct ruleset *set, const char *place, const char *glob, bool **chosen,
                  struct buffer *remark)
{
    if (!place && !glob)
        return true;
    *chosen = malloc(set->rules.count + 1);
    remark->failed |= !*chosen;
    if (!*chosen)
        return false;
    memset(*chosen, true, set->rules.count);
    return (!place || choose_by_place(set, place, *chosen, remark)) &&
           (!glob || choose_by_image(set, glob, *chosen, remark));
}

bool choose_rules_at(const struct ruleset *set, const char *place, bool **chosen,
                     const struct reporter *reporter)
{
    struct buffer remark = {0};
    bool is_found = choose_rules(set, place, NULL, chosen, &remark);
    if (remark.failed)
        is_found = report_no_memory(reporter);
    else if (!is_found)
        report_error(reporter, NULL, CODE_UNKNOWN_RULE, "%s", buffer_text(&remark));
    buffer_release(&remark);
    return is_found;
}
