/* no-rules: add-ons and rule files that gave no rules, and so would pass a check unseen. */
#include "inspect/check/check.h"

static void mark_files(const struct ruleset *set, uint32_t place, bool *has_part)
{
    for (; place != NONE; place = set->places.items[place].caller)
        has_part[set->places.items[place].file] = true;
}

static bool add_list(struct names *fruitful, const struct ruleset *set, const bool *has_part,
                     const char *const *paths, size_t count)
{
    struct arena arena = {0};
    bool added = true;
    for (size_t i = 0; added && i < count; i++) {
        const char *source = path_resolve(&arena, paths[i]);
        added = source || errno != ENOMEM;
        for (size_t file = 0; added && source && file < set->files.count; file++) {
            if (!has_part[file])
                continue;
            const char *real =
                path_resolve(&arena, ruleset_text(set, set->files.items[file].shown));
            added = real || errno != ENOMEM;
            if (real && (strcmp(real, source) == 0 || path_is_inside(real, source))) {
                added = names_intern(fruitful, slice_of(paths[i])) != NO_NAME;
                break;
            }
        }
    }
    arena_release(&arena);
    return added;
}

bool fruitful_sources_add(struct names *fruitful, const struct ruleset *set,
                          const struct sources *sources)
{
    bool *has_part = calloc(set->files.count + 1, sizeof *has_part);
    if (!has_part)
        return false;
    for (size_t i = 0; i < set->rules.count; i++)
        mark_files(set, set->rules.items[i].place, has_part);
    bool added = add_list(fruitful, set, has_part, sources->lists[SOURCE_ADDONS].items,
                          sources->lists[SOURCE_ADDONS].count);
    /* A file may be there for its types alone. An add-on often has them outside its #ifdef. */
    for (size_t i = 0; i < set->types.count; i++)
        mark_files(set, set->types.items[i].place, has_part);
    added = added && add_list(fruitful, set, has_part, sources->lists[SOURCE_RULES].items,
                              sources->lists[SOURCE_RULES].count);
    free(has_part);
    return added;
}

void idle_sources_warn(const struct names *fruitful, const struct sources *sources,
                       const struct reporter *reporter)
{
    static const enum source_list lists[] = {SOURCE_ADDONS, SOURCE_RULES};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < sources->lists[lists[list]].count; i++) {
            const char *path = sources->lists[lists[list]].items[i];
            if (names_find(fruitful, slice_of(path)) == NO_NAME)
                report_warning(reporter, IN_FILE(path), CODE_NO_RULES,
                               "this gave no terrain rules to check; if they are behind an #ifdef, "
                               "give -D SYMBOL");
        }
    }
}
