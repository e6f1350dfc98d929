#include "workspace/assist/answers.h"

#include "base/numbers.h"
#include "inspect/lookup/call_card.h"
#include "inspect/lookup/image_names.h"
#include "inspect/lookup/terrain_card.h"
#include "inspect/prose.h"
#include "inspect/rule_names.h"
#include "wml/paths.h"
#include "workspace/live/brushes.h"

enum { LARGEST_PICTURE_PX = 144, MOST_FITTING_TYPES = 20 };

static const struct ruleset *rules_at(const struct editor_cursor *cursor)
{
    return cursor->reference->rules->set;
}

/* In a macro's body, its parameters hide other macros. */
static bool is_own_parameter(const struct editor_cursor *cursor, struct macro_info *owner)
{
    const struct wml_site *site = &cursor->site;
    struct slice rest = site->definition;
    struct slice name;
    if (site->kind != SITE_CALLED || !slice_next_item(&rest, ' ', &name) ||
        !lexicon_macro(cursor->reference->lexicon, name, owner))
        return false;
    for (size_t i = 0; i < owner->parameter_count; i++)
        if (slice_equals(owner->parameters[i], site->word))
            return true;
    for (size_t i = 0; i < owner->optional_count; i++)
        if (slice_equals(owner->optionals[i].name, site->word))
            return true;
    return false;
}

/* The macro that the word names, or whose parameter it is. */
static bool find_macro(const struct editor_cursor *cursor, struct macro_info *macro)
{
    const struct wml_site *site = &cursor->site;
    const struct lexicon *lexicon = cursor->reference->lexicon;
    const struct slice text = cursor->lines->text;
    const char *end = site->word.data + site->word.size;
    if (site->kind == SITE_ARGUMENT && end < text.data + text.size && *end == '=')
        return lexicon_macro(lexicon, site->call.name, macro);
    return (site->kind == SITE_CALLED || site->kind == SITE_SYMBOL) &&
           (is_own_parameter(cursor, macro) || lexicon_macro(lexicon, site->word, macro));
}

/* NULL if the word names no image that exists. */
static const char *find_image(const struct editor_cursor *cursor, struct arena *arena)
{
    const char *file = NULL;
    if (cursor->site.is_item_start)
        image_name_resolve(rules_at(cursor), cursor->site.word, arena, &file);
    return file;
}

static void add_picture(struct hover *hover, const struct bitmap *bitmap)
{
    struct picture picture = picture_of_bitmap(bitmap, true);
    if (bitmap->width && !picture_encode(&picture, &hover->picture,
                                         (struct encoding){.small = true, .threads = 1}, NULL))
        hover->picture.size = 0;
}

/* The lines of rules that did not load again may have moved since. */
static void describe_call(struct hover *hover, const struct editor_cursor *cursor)
{
    struct text_range range = lines_range_of(cursor->lines, cursor->site.word);
    struct buffer place = {0};
    struct call_card card = {0};
    buffer_printf(&place, "%s:%u", cursor->path, range.start.line + 1);
    if (cursor->reference->are_rules_fresh &&
        call_card_fill(&card, rules_at(cursor), buffer_text(&place), NULL) && card.images.count) {
        buffer_add_text(&hover->text, hover->text.size ? "\n" : "");
        call_card_write_text(&hover->text, &card, true);
    }
    call_card_release(&card);
    buffer_release(&place);
}

static void describe_macro(struct hover *hover, const struct editor_cursor *cursor,
                           const struct macro_info *macro)
{
    struct macro_card card;
    if (macro_card_fill(&card, cursor->reference->lexicon, macro))
        macro_card_write_text(&hover->text, &card);
    macro_card_release(&card);
    if (cursor->site.kind == SITE_CALLED && slice_is(cursor->site.word, macro->name))
        describe_call(hover, cursor);
}

static void describe_pattern(struct hover *hover, const struct ruleset *set, struct slice word)
{
    struct terrain_pattern pattern;
    if (!slice_find(word, "*") || !terrain_pattern_parse(word, &pattern))
        return;
    bool is_for_overlays = slice_starts_with(word, "*^");
    struct buffer table = {0};
    size_t count = 0;
    for (size_t i = 0; i < set->types.count; i++) {
        const struct terrain_type *type = &set->types.items[i];
        if (terrain_is_overlay(type->code) == is_for_overlays &&
            terrain_pattern_fits(&pattern, type->code) && count++ < MOST_FITTING_TYPES) {
            prose_cell(&table, "%s", terrain_format(type->code).text);
            prose_line(&table, "%s", ruleset_text(set, type->name));
        }
    }
    prose_line(&hover->text, "%.*s fits %zu %s%s", SLICE_ARGS(word), count,
               is_for_overlays ? "overlay" : "base", PLURAL_S(count));
    prose_table(&hover->text, &table);
    if (count > MOST_FITTING_TYPES)
        prose_line(&hover->text, "  and %zu more", count - MOST_FITTING_TYPES);
}

static void describe_terrain(struct hover *hover, const struct editor_cursor *cursor)
{
    const struct ruleset *set = rules_at(cursor);
    struct brush brush = {0};
    if (!terrain_code_find(set, cursor->site.word, &brush.terrain)) {
        describe_pattern(hover, set, cursor->site.word);
        return;
    }
    struct terrain_card card;
    if (terrain_card_fill(&card, set, cursor->reference->lexicon, brush.terrain, NULL)) {
        terrain_card_write_text(&hover->text, &card, true);
        add_picture(hover, brush_thumbnail(&brush, cursor->reference->rules));
    }
    bitmap_release(&brush.thumbnail);
    terrain_card_release(&card);
}

static void show_image(struct hover *hover, const struct ruleset *set, const char *file,
                       struct arena *arena)
{
    struct image_loader *loader = image_loader_new(&set->image_sources);
    int width = 0;
    int height = 0;
    if (loader && image_measure(loader, file, &width, &height, NULL, NULL) == IMAGE_LOADED) {
        prose_line(&hover->text, "%s, %dx%d", file, width, height);
        if (int_max(width, height) > LARGEST_PICTURE_PX)
            file = arena_printf(arena, "%s~SCALE_INTO(%d,%d)", file, LARGEST_PICTURE_PX,
                                LARGEST_PICTURE_PX);
        struct bitmap image = {0};
        if (file && image_load(loader, file, &image, NULL, NULL) == IMAGE_LOADED)
            add_picture(hover, &image);
        bitmap_release(&image);
    }
    image_loader_free(loader);
}

static void describe_image(struct hover *hover, const struct editor_cursor *cursor)
{
    struct arena arena = {0};
    const char *file = find_image(cursor, &arena);
    if (file)
        show_image(hover, rules_at(cursor), file, &arena);
    arena_release(&arena);
    describe_call(hover, cursor);
}

void hover_find(struct hover *hover, const struct editor_cursor *cursor)
{
    *hover = (struct hover){0};
    if (!cursor->site.word.size)
        return;
    struct macro_info macro;
    enum meaning meaning = site_meaning(cursor->reference->lexicon, &cursor->site);
    if (find_macro(cursor, &macro))
        describe_macro(hover, cursor, &macro);
    else if (means_terrain(meaning))
        describe_terrain(hover, cursor);
    else if (means_image(meaning))
        describe_image(hover, cursor);
}

void hover_release(struct hover *hover)
{
    buffer_release(&hover->text);
    buffer_release(&hover->picture);
}

/* In a code with two layers, the one under the cursor. */
static struct origin type_definition(const struct editor_cursor *cursor)
{
    const struct ruleset *set = rules_at(cursor);
    struct terrain code;
    if (!terrain_code_find(set, cursor->site.word, &code))
        return (struct origin){0};
    struct terrain_types types = terrain_types_of(set, code);
    const char *caret = slice_find(cursor->site.word, "^");
    const struct terrain_type *type =
        types.overlay && caret && cursor->place >= caret ? types.overlay : types.base;
    return type && type->place != NONE ? place_line(set, place_call(set, type->place))
                                       : (struct origin){0};
}

/* A folder stands for its _main.cfg. */
static const char *included_file(const struct editor_cursor *cursor, struct arena *arena)
{
    struct lexicon *lexicon = cursor->reference->lexicon;
    struct slice rest = cursor->site.word;
    struct slice folder = path_folder(cursor->path);
    const struct wml_root *root = NULL;
    if (wml_path_refusal(rest) ||
        !(slice_starts_with(rest, "./") ||
          (wml_path_root(&lexicon->layout.folders, &lexicon->inputs, &rest, &root) && root)))
        return NULL;
    folder = root ? slice_of(root->real) : folder;
    const char *path =
        arena_printf(arena, "%.*s/%.*s", (int)folder.size, folder.data, (int)rest.size, rest.data);
    return path && os_status(path).kind == OS_FOLDER
               ? path_in_folder(arena, path, "_main.cfg", NULL)
               : path;
}

struct origin definition_find(const struct editor_cursor *cursor, struct arena *arena)
{
    struct origin at = {0};
    if (!cursor->site.word.size)
        return at;
    struct macro_info macro;
    enum meaning meaning = site_meaning(cursor->reference->lexicon, &cursor->site);
    const char *image = means_image(meaning) ? find_image(cursor, arena) : NULL;
    if (find_macro(cursor, &macro))
        at = macro.at;
    else if (means_terrain(meaning))
        at = type_definition(cursor);
    else if (image)
        image_locate(rules_at(cursor), slice_of(image), arena, &at.file);
    else if (cursor->site.kind == SITE_CALLED)
        at.file = included_file(cursor, arena);
    at.file = at.file ? path_resolve(arena, at.file) : NULL;
    return at;
}

bool signature_find(const struct editor_cursor *cursor, struct macro_card *card, size_t *parameter)
{
    const struct wml_site *site = &cursor->site;
    struct lexicon *lexicon = cursor->reference->lexicon;
    struct macro_info macro;
    *card = (struct macro_card){0};
    if (!site_may_hold_terrain(site) || !lexicon_macro(lexicon, site->call.name, &macro) ||
        !macro_card_fill(card, lexicon, &macro))
        return false;
    *parameter = site->call.argument;
    if (*parameter < macro.parameter_count)
        return true;
    struct slice typed = site->call.optional.data ? site->call.optional : site->word;
    for (*parameter = macro.parameter_count; *parameter < card->parameters.count; ++*parameter) {
        struct slice name = card->parameters.items[*parameter].name;
        name.size = site->call.optional.data || name.size < typed.size ? name.size : typed.size;
        if (slice_equals(name, typed))
            break;
    }
    return true;
}
