/* The lists of terrains and of macros. */
#include "inspect/catalog_kind.h"
#include "inspect/lookup/macro_card.h"
#include "inspect/rule_names.h"
#include "rules/load/load.h"
#include "rules/terrain_types.h"

static const char *truth(bool value)
{
    return value ? "true" : "false";
}

/* Of several with one code, the game keeps the first. */
static bool add_terrains(struct table *table)
{
    struct ruleset *set = ruleset_load(table->sources, NULL, table->reporter);
    if (!set)
        return false;
    for (size_t i = 0; i < set->types.count; i++) {
        const struct terrain_type *type = &set->types.items[i];
        struct origin at = place_line(set, place_call(set, type->place));
        if (terrain_type_find(set, type->code) == type)
            table_add(table,
                      (struct row){{terrain_format(type->code).text, ruleset_text(set, type->name),
                                    ruleset_text(set, type->id), at.file,
                                    label_printf("%u", at.line).text, truth(type->is_hidden)}});
    }
    ruleset_free(set);
    return true;
}

struct macro_listing {
    struct lexicon *lexicon;
    struct macro_search terrain, deprecated;
};

static void add_macro(struct table *table, struct macro_listing *listing,
                      const struct macro_info *macro)
{
    struct slice name = slice_of(macro->name);
    struct buffer parameters = {0};
    struct buffer comment = {0};
    macro_add_parameters(&parameters, macro);
    macro_add_comment(&comment, listing->lexicon, macro);
    table_add(table, (struct row){{macro->name, buffer_text(&parameters), buffer_text(&comment),
                                   macro->at.file, label_printf("%u", macro->at.line).text,
                                   truth(macro_search_from(&listing->terrain, name)),
                                   truth(macro_search_from(&listing->deprecated, name))}});
    table->lacks_memory |= parameters.failed || comment.failed;
    buffer_release(&parameters);
    buffer_release(&comment);
}

static int compare_rows(const void *left, const void *right)
{
    return strcmp(((const struct row *)left)->cells[0], ((const struct row *)right)->cells[0]);
}

static bool add_macros(struct table *table)
{
    struct lexicon *lexicon = lexicon_read(table->sources, table->reporter);
    bool is_read = lexicon && lexicon->is_whole;
    if (is_read) {
        struct macro_listing listing = {
            lexicon,
            terrain_search(lexicon->trees.wml),
            {lexicon->trees.wml, .is_wanted = macro_is_marked_deprecated}};
        struct macro_info macro;
        for (size_t cursor = 0; lexicon_next_macro(lexicon, &cursor, &macro);)
            add_macro(table, &listing, &macro);
        table->lacks_memory |= listing.terrain.lacks_memory || listing.deprecated.lacks_memory;
        macro_search_release(&listing.terrain);
        macro_search_release(&listing.deprecated);
    }
    if (!table->lacks_memory)
        array_sort(table->rows.items, table->rows.count, sizeof *table->rows.items, compare_rows);
    lexicon_free(lexicon);
    return is_read;
}

const struct catalog_kind terrains_kind = {"terrains",
                                           add_terrains,
                                           {"name", "title", "id", "file", "line", "hidden"},
                                           2,
                                           .literal_columns = 1 << 4 | 1 << 5,
                                           .searches_titles = true};
const struct catalog_kind macros_kind = {
    "macros",
    add_macros,
    {"name", "arguments", "comment", "file", "line", "terrain", "deprecated"},
    2,
    .literal_columns = 1 << 4 | 1 << 5 | 1 << 6};
