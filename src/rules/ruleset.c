#include "rules/ruleset.h"

#include "base/numbers.h"
#include "base/workers.h"

enum { INPUTS_PER_JOB = 64 };

void ruleset_free(struct ruleset *set)
{
    if (!set)
        return;
#define FREE_SECTION(type, name) free(set->name.items);
    RULESET_SECTIONS(FREE_SECTION)
#undef FREE_SECTION
    arena_release(&set->arena);
    free(set);
}

static const char **link_texts(struct ruleset *set, const text_id *ids, size_t count)
{
    const char **texts = arena_calloc(&set->arena, count, sizeof *texts);
    for (size_t i = 0; texts && i < count; i++)
        texts[i] = ruleset_text(set, ids[i]);
    return texts;
}

bool ruleset_link(struct ruleset *set)
{
    struct named_colours *colours = arena_calloc(&set->arena, set->colours.count, sizeof *colours);
    for (size_t i = 0; colours && i < set->colours.count; i++) {
        const struct colour_list *list = &set->colours.items[i];
        colours[i] =
            (struct named_colours){ruleset_text(set, list->name), ruleset_text(set, list->list),
                                   list->is_range, list->is_for_side};
    }
    set->image_sources = (struct image_sources){
        .roots = link_texts(set, set->image_roots.items, set->image_roots.count),
        .root_count = set->image_roots.count,
        .within = {link_texts(set, set->open_folders.items, set->open_folders.count),
                   set->open_folders.count},
        .colours = colours,
        .colour_count = set->colours.count,
        .release = set->facts.release};
    return colours && set->image_sources.roots && set->image_sources.within.folders;
}

const struct origin *ruleset_origin(const struct ruleset *set, uint32_t place,
                                    struct origin_chain *chain)
{
    size_t count = 0;
    for (; place != NONE && count < COUNT_OF(chain->links); count++) {
        const struct source_place *link = &set->places.items[place];
        chain->links[count] =
            (struct origin){ruleset_text(set, set->files.items[link->file].shown), link->line,
                            link->caller == NONE ? NULL : ruleset_text(set, link->macro), NULL};
        if (count)
            chain->links[count - 1].caller = &chain->links[count];
        place = link->caller;
    }
    return count ? chain->links : NULL;
}

uint32_t ruleset_outermost(const struct ruleset *set, uint32_t place)
{
    while (place != NONE && set->places.items[place].caller != NONE)
        place = set->places.items[place].caller;
    return place;
}

enum owner ruleset_owner_of(const struct ruleset *set, const char *path)
{
    enum owner owner = OWNER_BASE;
    size_t longest = 0;
    for (size_t i = 0; i < set->folder_roles.count; i++) {
        struct slice folder = ruleset_slice(set, set->open_folders.items[i]);
        if (folder.size > longest && path_is_inside(path, folder.data)) {
            longest = folder.size;
            owner = set->folder_roles.items[i].owner;
        }
    }
    return owner;
}

/* Tiles are added with their rule, so the first tile's number gives the order of arrival. */
static int compare_rules(const void *left, const void *right)
{
    const struct rule *a = left;
    const struct rule *b = right;
    if (a->precedence != b->precedence)
        return order_of(a->precedence, b->precedence);
    return a->group != b->group ? order_of(a->group, b->group)
                                : order_of(a->tiles.first, b->tiles.first);
}

bool ruleset_order(struct ruleset *set, size_t ordered_count)
{
    struct rule *rules = set->rules.items;
    size_t late_count = set->rules.count - ordered_count;
    if (!late_count)
        return true;
    struct rule *late = malloc(late_count * sizeof *late);
    if (!late)
        return false;
    memcpy(late, rules + ordered_count, late_count * sizeof *late);
    array_sort(late, late_count, sizeof *late, compare_rules);
    while (late_count) {
        bool takes_late =
            !ordered_count || compare_rules(&late[late_count - 1], &rules[ordered_count - 1]) > 0;
        uint32_t rule = (uint32_t)(ordered_count + late_count - 1);
        rules[rule] = takes_late ? late[--late_count] : rules[--ordered_count];
        for (uint32_t i = 0; i < rules[rule].tiles.count; i++)
            set->tiles.items[rules[rule].tiles.first + i].rule = rule;
    }
    free(late);
    return true;
}

struct freshness {
    const struct ruleset *set;
    const struct confinement *within;
};

static bool inputs_are_fresh(void *context, size_t job, unsigned worker)
{
    (void)worker;
    const struct freshness *asked = context;
    const struct ruleset *set = asked->set;
    for (size_t i = job * INPUTS_PER_JOB; i < set->inputs.count && i / INPUTS_PER_JOB == job; i++) {
        const struct recorded_input *input = &set->inputs.items[i];
        if (!input_is_unchanged(ruleset_text(set, input->path), &input->fingerprint, asked->within))
            return false;
    }
    return true;
}

bool ruleset_is_fresh(const struct ruleset *set, const struct confinement *within, unsigned threads)
{
    return workers_run(threads, (set->inputs.count + INPUTS_PER_JOB - 1) / INPUTS_PER_JOB,
                       inputs_are_fresh, &(struct freshness){set, within});
}

struct slice ruleset_typed_folder(const struct ruleset *set, const struct source_file *file,
                                  struct slice *addon)
{
    struct slice inside = ruleset_slice(set, file->portable);
    struct slice shown = ruleset_slice(set, file->shown);
    struct slice name = {0};
    if (slice_starts_with(inside, "~add-ons/")) {
        inside = slice_from(inside, strlen("~add-ons/"));
        slice_split(&inside, '/', &name);
    }
    if (addon)
        *addon = name;
    return (struct slice){shown.data, inside.size <= shown.size ? shown.size - inside.size : 0};
}
