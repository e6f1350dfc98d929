/* Reads one [terrain_graphics] tag. The order of everything is kept, since it decides the pivot,
 * the hash and the order of drawing. */
#include "base/numbers.h"
#include "rules/compile/compiler.h"
#include "rules/compile/keys.h"

enum { DEFAULT_BASE_PX = HEX_SIZE_PX / 2 };

#define EMPTY_LIST ((struct draft_list){NONE, NONE})

static const struct {
    const char *key;
    unsigned uses; /* a bit for each flag_use */
} flag_keys[] = {
    {"set_flag", 1U << FLAG_SET},
    {"no_flag", 1U << FLAG_NO},
    {"has_flag", 1U << FLAG_HAS},
    {"set_no_flag", 1U << FLAG_SET | 1U << FLAG_NO},
};

static bool append(struct compiler *compiler, struct draft_list *list, uint32_t item)
{
    struct draft *draft = &compiler->draft;
    uint32_t link = (uint32_t)draft->links.count;
    if (!builder_spend(compiler->builder, sizeof(struct draft_link)) ||
        !builder_check(compiler->builder,
                       ARRAY_PUSH(&draft->links, (struct draft_link){item, NONE})))
        return false;
    *(list->last == NONE ? &list->first : &draft->links.items[list->last].next) = link;
    list->last = link;
    return true;
}

static bool add_flag(struct compiler *compiler, struct draft_tile *tile, unsigned uses,
                     struct slice name)
{
    uint32_t flag = ARRAY_RESERVE(&compiler->turned_flags, 1)
                        ? names_intern(&compiler->written_flags, name)
                        : NO_NAME;
    if (flag == NO_NAME)
        return builder_check(compiler->builder, false);
    if (flag == compiler->turned_flags.count)
        compiler->turned_flags.items[compiler->turned_flags.count++].rotations = NONE;
    for (unsigned use = 0; use < FLAG_USE_COUNT; use++)
        if (uses >> use & 1 && !append(compiler, &tile->flags[use], flag))
            return false;
    return builder_spend(compiler->builder, name.size);
}

/* Reads "x,y". Like the game, it takes the digits that each part starts with. */
static bool read_point(struct slice text, int32_t *x, int32_t *y)
{
    struct slice parts[2];
    int64_t values[2];
    for (size_t i = 0; i < 2; i++) {
        if (!slice_next_item(&text, ',', &parts[i]))
            return false;
        size_t length = 1;
        while (length < parts[i].size && is_digit(parts[i].data[length]))
            length++;
        if (!slice_to_integer((struct slice){parts[i].data, length}, INT32_MIN, INT32_MAX,
                              &values[i]))
            return false;
    }
    *x = int_clamp((int)values[0], -FARTHEST_POINT_PX, FARTHEST_POINT_PX);
    *y = int_clamp((int)values[1], -FARTHEST_POINT_PX, FARTHEST_POINT_PX);
    return true;
}

static bool read_point_key(struct compiler *compiler, const struct wml_tag *tag, const char *key,
                           int32_t *x, int32_t *y)
{
    struct slice text = wml_value(tag, key);
    bool is_point = read_point(text, x, y);
    if (text.size && !is_point)
        compiler_note(compiler, &tag->at, CODE_BAD_VALUE,
                      "%s=%.*s is not two numbers such as 36,36, so it is ignored", key,
                      SLICE_ARGS(text));
    return is_point;
}

static struct span read_numbers(struct builder *builder, struct slice list,
                                uint32_t (*number_of)(struct builder *, struct slice))
{
    struct span span = SPAN_BEGIN(builder, numbers);
    struct slice item;
    while (slice_next_item(&list, ',', &item)) {
        uint32_t number = number_of(builder, item);
        if (!BUILDER_ADD(builder, numbers, number))
            break;
    }
    SPAN_END(builder, numbers, span);
    return span;
}

static bool read_variant(struct compiler *compiler, const struct wml_tag *tag, text_id variations,
                         bool has_conditions)
{
    struct builder *builder = compiler->builder;
    struct draft_variant variant = {wml_value(tag, "name"), {.variations = variations}};
    variant.record.random_start = START_AT_ZERO;
    if (wml_boolean(tag, "random_start", true))
        variant.record.random_start =
            int_max(wml_integer(tag, "random_start", START_ANYWHERE), START_ANYWHERE);
    if (has_conditions) {
        variant.record.has_flags = read_numbers(builder, wml_value(tag, "has_flag"), builder_flag);
        variant.record.times = read_numbers(builder, wml_value(tag, "tod"), builder_text);
    }
    return builder_check(builder, ARRAY_PUSH(&compiler->draft.variants, variant));
}

static bool read_images(struct compiler *compiler, const struct wml_tag *parent, bool is_cut)
{
    struct draft *draft = &compiler->draft;
    FOR_EACH_CHILD (tag, parent, "image") {
        struct draft_image image = {.record = {wml_integer(tag, "layer", 0),
                                               DEFAULT_BASE_PX,
                                               DEFAULT_BASE_PX,
                                               -1,
                                               -1,
                                               is_cut,
                                               {(uint32_t)draft->variants.count, 0}}};
        struct rule_image *record = &image.record;
        image.has_base = read_point_key(compiler, tag, "base", &record->base_x, &record->base_y);
        read_point_key(compiler, tag, "center", &record->center_x, &record->center_y);
        if (record->center_x < 0 || record->center_y < 0)
            record->center_x = record->center_y = -1;
        text_id variations = builder_text(compiler->builder, wml_value(tag, "variations"));
        FOR_EACH_CHILD (variant, tag, "variant")
            read_variant(compiler, variant, variations, true);
        read_variant(compiler, tag, variations, false);
        record->variants.count = (uint32_t)draft->variants.count - record->variants.first;
        builder_check(compiler->builder, ARRAY_PUSH(&draft->images, image));
    }
    return !compiler->builder->failed;
}

static bool append_images(struct compiler *compiler, struct draft_tile *tile, struct span images)
{
    for (uint32_t image = images.first; image < images.first + images.count; image++) {
        compiler->draft.images.items[image].is_used = true;
        if (!append(compiler, &tile->images, image))
            return false;
    }
    return true;
}

static bool add_tile(struct compiler *compiler, struct hex_offset offset)
{
    struct builder *builder = compiler->builder;
    if (compiler->draft.tiles.count >= LIMIT_TILES_IN_RULE)
        return builder_refuse(builder, "this rule has", LIMIT_TILES_IN_RULE, "tiles");
    if (offset.x > LIMIT_TILE_OFFSET || offset.y > LIMIT_TILE_OFFSET)
        return builder_refuse(builder, "a tile is offset by", LIMIT_TILE_OFFSET, "hexes");
    struct draft_tile tile = {offset,
                              builder_type_list(builder, SLICE("")),
                              false,
                              {EMPTY_LIST, EMPTY_LIST, EMPTY_LIST},
                              EMPTY_LIST};
    return builder_check(builder, ARRAY_PUSH(&compiler->draft.tiles, tile));
}

/* Each mention of a tile gives it the rule's own images once more, as in the game. */
static struct draft_tile *touch(struct compiler *compiler, struct hex_offset offset,
                                struct slice type)
{
    struct draft *draft = &compiler->draft;
    size_t i = 0;
    while (i < draft->tiles.count && (draft->tiles.items[i].offset.x != offset.x ||
                                      draft->tiles.items[i].offset.y != offset.y))
        i++;
    if (!builder_spend(compiler->builder, i / 4 + type.size) ||
        (i == draft->tiles.count && !add_tile(compiler, offset)))
        return NULL;
    struct draft_tile *tile = &draft->tiles.items[i];
    if (type.size)
        tile->type_list = builder_type_list(compiler->builder, type);
    return append_images(compiler, tile, (struct span){0, draft->rule_image_count}) ? tile : NULL;
}

static bool read_cell(struct compiler *compiler, struct slice cell, struct hex_offset offset)
{
    int64_t number;
    if (slice_is(cell, "*"))
        return touch(compiler, offset, cell) != NULL;
    if (slice_to_integer(cell, 1, INT32_MAX, &number))
        return builder_check(
            compiler->builder,
            ARRAY_PUSH(&compiler->draft.anchors, (struct draft_anchor){(int)number, offset}));
    if (cell.size && !slice_is(cell, "."))
        compiler_note(compiler, compiler->builder->at, CODE_BAD_ANCHOR,
                      "the map has the cell '%.*s', which is not '.', '*' or a number from 1 up",
                      SLICE_ARGS(cell));
    return !compiler->builder->failed;
}

/* The map is a picture of half-rows. Odd lines hold the odd columns, after a cell of padding. */
static bool read_map(struct compiler *compiler, struct slice map)
{
    while (slice_starts_with(map, "\n"))
        map = slice_from(map, 1);
    if (map.size == 1)
        return true; /* the game takes a map of one character for an empty one */
    int line_number = -1;
    struct slice line;
    while (slice_split(&map, '\n', &line)) {
        if (!line.size)
            continue;
        struct slice cell;
        for (int i = 0; slice_split(&line, ',', &cell); i++) {
            cell = slice_trim(cell);
            if (i == 0)
                line_number = line_number < 0 ? cell.size == 0 : line_number + 1;
            int odd = line_number % 2;
            if (i >= odd &&
                !read_cell(compiler, cell, (struct hex_offset){2 * i - odd, line_number / 2}))
                return false;
        }
    }
    return true;
}

/* What a [tile] tag gives to each place where it applies. */
struct tile_settings {
    struct slice type, flags[COUNT_OF(flag_keys)];
    bool no_draw;
    struct span images;
};

static bool apply_tile(struct compiler *compiler, const struct tile_settings *settings,
                       struct hex_offset offset)
{
    struct draft_tile *tile = touch(compiler, offset, settings->type);
    if (!tile)
        return false;
    tile->no_draw = settings->no_draw;
    for (size_t key = 0; key < COUNT_OF(flag_keys); key++) {
        if (!settings->flags[key].size)
            continue;
        if (!compiler_expand(compiler, settings->flags[key]))
            return false;
        for (size_t i = 0; i < compiler->expansion.ends.count; i++)
            if (!add_flag(compiler, tile, flag_keys[key].uses,
                          expansion_item(&compiler->expansion, i)))
                return false;
    }
    return append_images(compiler, tile, settings->images);
}

static bool starts_a_row(struct slice map, struct slice anchor)
{
    struct slice cell;
    for (struct slice line; anchor.size && slice_split(&map, '\n', &line);)
        if (slice_split(&line, ',', &cell) && slice_equals(slice_trim(cell), anchor))
            return true;
    return false;
}

static bool read_tile(struct compiler *compiler, const struct wml_tag *tag, struct slice map)
{
    struct draft *draft = &compiler->draft;
    struct tile_settings settings = {.type = wml_value(tag, "type"),
                                     .no_draw = wml_boolean(tag, "no_draw", false),
                                     .images.first = (uint32_t)draft->images.count};
    for (size_t key = 0; key < COUNT_OF(flag_keys); key++)
        settings.flags[key] = wml_value(tag, flag_keys[key].key);
    if (!read_images(compiler, tag, false))
        return false;
    settings.images.count = (uint32_t)draft->images.count - settings.images.first;

    struct hex_offset offset = {wml_integer(tag, "x", 0), wml_integer(tag, "y", 0)};
    bool has_offset =
        wml_value(tag, "x").data && wml_value(tag, "y").data && offset.x >= 0 && offset.y >= 0;
    if (has_offset && !apply_tile(compiler, &settings, offset))
        return false;
    struct slice anchor = wml_value(tag, "pos");
    int number = wml_integer(tag, "pos", 0);
    bool is_anchored = false;
    for (size_t i = 0; i < draft->anchors.count; i++) {
        if (draft->anchors.items[i].number != number)
            continue;
        is_anchored = true;
        if (!apply_tile(compiler, &settings, draft->anchors.items[i].offset))
            return false;
    }
    if (anchor.data && !is_anchored && starts_a_row(map, slice_trim(anchor)))
        compiler_note(compiler, &tag->at, CODE_BAD_ANCHOR,
                      "pos=%.*s is in a cell that the game skips, the first of every other row of "
                      "the map, so this [tile] is ignored; put a comma before it",
                      SLICE_ARGS(anchor));
    else if (anchor.data && !is_anchored)
        compiler_note(compiler, &tag->at, CODE_BAD_ANCHOR,
                      "pos=%.*s is not in the rule's map, so this [tile] is ignored there",
                      SLICE_ARGS(anchor));
    else if (!is_anchored && !has_offset)
        compiler_note(compiler, &tag->at, CODE_BAD_ANCHOR,
                      "this [tile] is ignored: it needs pos=, or x= and y= from 0 up");
    return builder_spend(compiler->builder, draft->anchors.count / 4);
}

/* Unlike a tile's, the rule's own flags know no brackets. */
static bool read_rule_flags(struct compiler *compiler, const struct wml_tag *tag)
{
    struct draft *draft = &compiler->draft;
    for (size_t key = 0; key < COUNT_OF(flag_keys); key++) {
        struct slice name;
        for (struct slice rest = wml_value(tag, flag_keys[key].key);
             slice_next_item(&rest, ',', &name);)
            for (size_t i = 0; i < draft->tiles.count; i++)
                if (!add_flag(compiler, &draft->tiles.items[i], flag_keys[key].uses, name))
                    return false;
    }
    return true;
}

static bool has_strange_child(const struct wml_tag *tag)
{
    const struct wml_tag *child = tag->first_child;
    while (child && (slice_is(child->name, "tile") || slice_is(child->name, "image")))
        child = child->next;
    return child != NULL;
}

bool draft_read(struct compiler *compiler, const struct wml_tag *tag)
{
    struct draft *draft = &compiler->draft;
    draft->tiles.count = draft->links.count = draft->images.count = 0;
    draft->variants.count = draft->anchors.count = 0;
    draft->record = (struct rule){.place = compiler_place(compiler, &tag->at),
                                  .group = compiler->group,
                                  .precedence = wml_integer(tag, "precedence", 0),
                                  .probability = wml_integer(tag, "probability", 100),
                                  .mod_x = int_max(0, wml_integer(tag, "mod_x", 0)),
                                  .mod_y = int_max(0, wml_integer(tag, "mod_y", 0))};
    struct hex only_at = {wml_integer(tag, "x", 0), wml_integer(tag, "y", 0)};
    if (only_at.x > 0 && only_at.y > 0)
        draft->record.only_at = only_at;
    note_faulty_keys(compiler, tag);

    if (!read_images(compiler, tag, true))
        return false;
    draft->rule_image_count = (uint32_t)draft->images.count;
    if (!read_map(compiler, wml_value(tag, "map")))
        return false;
    FOR_EACH_CHILD (tile, tag, "tile")
        if (!read_tile(compiler, tile, wml_value(tag, "map")))
            return false;
    /* A misspelt [tile] has a note of its own. */
    if (!draft->tiles.count && !has_strange_child(tag))
        compiler_note(compiler, &tag->at, CODE_BAD_ANCHOR,
                      "this rule has no tile, so it never applies");
    return read_rule_flags(compiler, tag);
}
