#include "author/taken.h"

#include "inspect/rule_names.h"
#include "rules/installs/locate.h"
#include "rules/load/load.h"
#include "rules/load/survey.h"

#include <stdio.h>

struct gathering {
    struct taken *taken;
    bool lacks_memory;
};

static bool note_type(struct taken *taken, const struct ruleset *set,
                      const struct terrain_type *type)
{
    struct terrain_text code = terrain_format(type->code);
    if (names_find(&taken->codes, slice_of(code.text)) != NO_NAME)
        return true;
    struct origin at = {0};
    if (type->place != NONE) {
        at = place_line(set, ruleset_outermost(set, type->place));
        if (!(at.file = arena_string(&taken->arena, slice_of(at.file))))
            return false;
    }
    return ARRAY_PUSH(&taken->places, (struct origin){.file = at.file, .line = at.line}) &&
           names_intern(&taken->codes, slice_of(code.text)) != NO_NAME;
}

static bool note_ruleset(struct taken *taken, const struct ruleset *set)
{
    for (size_t i = 0; i < set->types.count; i++)
        if (!note_type(taken, set, &set->types.items[i]))
            return false;
    for (size_t i = 0; i < set->image_roots.count; i++) {
        const char *root = ruleset_text(set, set->image_roots.items[i]);
        if (ruleset_owner_of(set, root) != OWNER_USER &&
            names_intern(&taken->image_roots, slice_of(root)) == NO_NAME)
            return false;
    }
    return true;
}

/* A failure to load is not reported. */
static bool gather_way(struct gathering *gathering, const struct sources *sources)
{
    struct reporter quiet = quiet_reporter(&gathering->lacks_memory);
    struct ruleset *set = ruleset_load(sources, NULL, &quiet);
    if (!set)
        return false;
    gathering->lacks_memory = gathering->lacks_memory || !note_ruleset(gathering->taken, set);
    ruleset_free(set);
    return true;
}

/* Only the first way must load: a campaign that is broken should not stop work on terrain. */
static bool gather_ways(struct gathering *gathering, const struct sources *sources)
{
    if (!gather_way(gathering, sources))
        return false;
    if (!sources_name_wml(sources))
        return true;
    struct sources multiplayer = *sources;
    multiplayer.symbols = "MULTIPLAYER";
    gather_way(gathering, &multiplayer);
    struct survey survey;
    struct reporter quiet = quiet_reporter(&gathering->lacks_memory);
    bool is_surveyed = survey_campaigns(&survey, sources, OWNER_USER, &quiet);
    for (size_t i = 0; is_surveyed && i < survey.ways.count; i++) {
        struct sources one = sources_of_way(sources, survey.ways.items[i], NULL);
        gather_way(gathering, &one);
    }
    survey_release(&survey);
    return true;
}

/* An add-on need load on only one of the two bases. */
static bool gather_bases(struct taken *taken, const struct sources *sources,
                         const struct reporter *reporter)
{
    struct gathering gathering = {.taken = taken};
    struct sources likeliest = *sources;
    bool adds_game = sources->base == BASE_BUNDLE && locate_is_game(NULL);
    likeliest.base = adds_game ? BASE_GAME : sources->base;
    bool is_loaded = gather_ways(&gathering, &likeliest);
    is_loaded = (adds_game && gather_ways(&gathering, sources)) || is_loaded;
    if (gathering.lacks_memory)
        return report_no_memory(reporter);
    if (!is_loaded)
        ruleset_free(ruleset_load(&likeliest, NULL, reporter));
    return is_loaded;
}

bool taken_gather(struct taken *taken, const struct sources *sources, const char *addon,
                  const struct reporter *reporter)
{
    struct sources wider = *sources;
    memset(&wider.lists[SOURCE_ADDONS], 0, sizeof wider.lists[SOURCE_ADDONS]);
    bool has_room = !addon || ARRAY_PUSH(&wider.lists[SOURCE_ADDONS], addon);
    for (size_t i = 0; has_room && i < sources->lists[SOURCE_ADDONS].count; i++) {
        const char *named = sources->lists[SOURCE_ADDONS].items[i];
        has_room = (addon && path_is_same(addon, named, OS_FOLDER)) ||
                   ARRAY_PUSH(&wider.lists[SOURCE_ADDONS], named);
    }
    bool is_done = has_room ? gather_bases(taken, &wider, reporter) : report_no_memory(reporter);
    free(wider.lists[SOURCE_ADDONS].items);
    return is_done;
}

void taken_release(struct taken *taken)
{
    names_release(&taken->codes);
    names_release(&taken->image_roots);
    free(taken->places.items);
    arena_release(&taken->arena);
}

/* The number of the first of these codes that is taken, or NO_NAME. */
static uint32_t find_clash(const struct taken *taken, const struct new_codes *codes)
{
    uint32_t found = NO_NAME;
    for (int i = 0; found == NO_NAME && i < codes->count; i++)
        found = names_find(&taken->codes, slice_of(codes->all[i].text));
    return found;
}

/* It is of the same family. The game leaves the letters z and y to add-ons, so they come first. */
static struct label suggest_free(const struct taken *taken, const struct new_codes *codes)
{
    enum { LETTERS = 26 };
    for (int i = 0; i < LETTERS * LETTERS; i++) {
        char letters[] = {new_codes_family(codes), (char)('z' - i / LETTERS),
                          (char)('a' + i % LETTERS), '\0'};
        struct new_codes other = new_codes_of(codes->kind, slice_of(letters));
        if (find_clash(taken, &other) == NO_NAME)
            return label_printf("; '%s' is free", other.own.text);
    }
    return label_printf("; try another first letter");
}

bool taken_require_free(const struct taken *taken, const struct new_codes *codes,
                        const struct reporter *reporter)
{
    uint32_t clash = find_clash(taken, codes);
    if (clash == NO_NAME)
        return true;
    const struct origin *at = &taken->places.items[clash];
    const char *code = names_text(&taken->codes, clash);
    return report_error(reporter, at->file ? at : NULL, CODE_DUPLICATE_TERRAIN,
                        "the code '%s'%s is taken%s", code,
                        code[0] == 'K' && codes->count > 1 ? ", which the keep would get," : "",
                        suggest_free(taken, codes).text);
}

bool taken_has_image_folder(const struct taken *taken, const char *name)
{
    for (uint32_t i = 0; i < names_count(&taken->image_roots); i++) {
        char path[OS_PATH_BYTES];
        snprintf(path, sizeof path, "%s/terrain/%s", names_text(&taken->image_roots, i), name);
        if (os_status(path).kind != OS_NOTHING)
            return true;
    }
    return false;
}
