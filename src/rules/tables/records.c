/* Tables may have been edited, so each value is checked against what the compiler can give. The
 * matcher and the renderer check nothing. */
#include "rules/tables/format.h"
#include "rules/tables/reader.h"
#include "rules/terrain_types.h"

enum {
    FARTHEST_OFFSET = 3 * LIMIT_TILE_OFFSET, /* a turn moves a tile farther out */
    FARTHEST_BASE_PX = 4 * FARTHEST_POINT_PX,
};

static int64_t number_in(struct tables_reader *reader, const char *name, int64_t least,
                         int64_t most, int64_t usual)
{
    int64_t value = usual;
    if (reader->builder->failed || xml_optional_integer(reader->element, name, least, most, &value))
        return value;
    builder_fail(reader->builder);
    return usual;
}

static int32_t signed_in(struct tables_reader *reader, const char *name, int32_t least,
                         int32_t most, int32_t usual)
{
    return (int32_t)number_in(reader, name, least, most, usual);
}

static uint32_t unsigned_to(struct tables_reader *reader, const char *name, uint32_t most)
{
    return (uint32_t)number_in(reader, name, 0, most, 0);
}

/* It lasts until the next call. */
static struct slice unescaped(struct tables_reader *reader, struct slice written)
{
    reader->text.size = 0;
    if (!tables_unescape(&reader->text, written))
        tables_refuse(reader, "a backslash must be followed by x and two hexadecimal digits");
    builder_check(reader->builder, !reader->text.failed);
    return buffer_slice(&reader->text);
}

static struct slice slice_in(struct tables_reader *reader, const char *name)
{
    return unescaped(reader, xml_attribute(reader->element, name));
}

static text_id text_in(struct tables_reader *reader, const char *name)
{
    return builder_text(reader->builder, slice_in(reader, name));
}

static struct span list_in(struct tables_reader *reader, const char *name,
                           uint32_t (*number_of)(struct builder *, struct slice))
{
    struct builder *builder = reader->builder;
    struct span span = SPAN_BEGIN(builder, numbers);
    struct slice rest = xml_attribute(reader->element, name);
    for (struct slice item; rest.size && slice_next_item(&rest, ' ', &item);) {
        uint32_t number = number_of(builder, unescaped(reader, item));
        if (!BUILDER_ADD(builder, numbers, number))
            break;
    }
    SPAN_END(builder, numbers, span);
    return span;
}

static void require(struct tables_reader *reader, bool holds, const char *cause)
{
    if (!holds)
        tables_refuse(reader, cause);
}

static void require_within(struct tables_reader *reader, size_t count, int limit, const char *unit)
{
    if (count <= (size_t)limit || reader->builder->failed)
        return;
    report_error(reader->reporter, &reader->at, CODE_LIMIT,
                 "there are more than the limit of %d %s", limit, unit);
    builder_fail(reader->builder);
}

static void open_root(struct tables_reader *reader)
{
    text_id path = text_in(reader, "path");
    require(reader, path, "<root> needs a path");
    require_within(reader, reader->rest->roots.count + 1, LIMIT_IMAGE_FOLDERS, "roots");
    builder_check(reader->builder, ARRAY_PUSH(&reader->rest->roots, path));
}

static void begin_place(struct tables_reader *reader)
{
    reader->call = (struct source_place){.caller = NONE};
    reader->call_count = 0;
    reader->place = NONE;
}

static struct source_place read_link(struct tables_reader *reader)
{
    text_id name = text_in(reader, "file");
    require(reader, reader->place == NONE, "<source> must end its chain of calls");
    return (struct source_place){
        builder_file(reader->builder, (struct source_file){name, name, OWNER_BASE}),
        unsigned_to(reader, "line", UINT32_MAX), reader->call.macro, reader->call.caller};
}

static void open_call(struct tables_reader *reader)
{
    require_within(reader, reader->call_count++, LIMIT_CALL_NESTING, "calls inside each other");
    reader->call.caller = builder_shared_place(reader->builder, read_link(reader));
    reader->call.macro = text_in(reader, "macro");
}

static void open_source(struct tables_reader *reader)
{
    struct source_place place = read_link(reader);
    if (BUILDER_ADD(reader->builder, places, place))
        reader->place = (uint32_t)reader->builder->set->places.count - 1;
}

static void open_type(struct tables_reader *reader)
{
    struct terrain_type type = {.id = text_in(reader, "id"), .name = text_in(reader, "name")};
    require(reader, terrain_parse(slice_in(reader, "code"), &type.code),
            "the code of <type> is no terrain code");
    type.roles = terrain_roles_by_code(type.code);
    if (BUILDER_ADD(reader->builder, types, type))
        begin_place(reader);
}

static void close_type(struct tables_reader *reader)
{
    struct ruleset *set = reader->builder->set;
    set->types.items[set->types.count - 1].place = reader->place;
}

static void open_time(struct tables_reader *reader)
{
    struct schedule_time time = {.id = text_in(reader, "id")};
    time.red = signed_in(reader, "red", -LARGEST_TINT, LARGEST_TINT, 0);
    time.green = signed_in(reader, "green", -LARGEST_TINT, LARGEST_TINT, 0);
    time.blue = signed_in(reader, "blue", -LARGEST_TINT, LARGEST_TINT, 0);
    if (builder_spend(reader->builder, sizeof time))
        builder_check(reader->builder, ARRAY_PUSH(&reader->rest->times, time));
}

static void open_colours(struct tables_reader *reader)
{
    struct colour_list colours = {text_in(reader, "name"), text_in(reader, "list"),
                                  unsigned_to(reader, "range", 1), unsigned_to(reader, "side", 1)};
    if (reader->version == TABLES_FIRST_VERSION)
        colours.is_for_side = tables_name_implies_side(slice_in(reader, "name"));
    colours.is_for_side &= colours.is_range;
    (void)BUILDER_ADD(reader->builder, colours, colours);
}

static struct rule_variant read_variant_name(struct tables_reader *reader)
{
    return (struct rule_variant){.name = text_in(reader, "name"),
                                 .variations = text_in(reader, "variations"),
                                 .missing_file = text_in(reader, "missing"),
                                 .random_start = START_ANYWHERE};
}

static void open_choices(struct tables_reader *reader)
{
    reader->variant = read_variant_name(reader);
    reader->variant.choices = SPAN_BEGIN(reader->builder, choices);
}

static void close_choices(struct tables_reader *reader)
{
    struct builder *builder = reader->builder;
    text_id key[] = {reader->variant.name, reader->variant.variations};
    uint32_t number =
        names_intern(&reader->choices_keys, (struct slice){(const char *)key, sizeof key});
    builder_check(builder, number != NO_NAME);
    require(reader, number == reader->choices.count, "two <choices> have the same name");
    require(reader, SPAN_END(builder, choices, reader->variant.choices), "<choices> is empty");
    if (builder_spend(builder, sizeof reader->variant))
        builder_check(builder, ARRAY_PUSH(&reader->choices, reader->variant));
}

static void open_choice(struct tables_reader *reader)
{
    reader->choice = (struct rule_choice){SPAN_BEGIN(reader->builder, frames), 0};
}

static void close_choice(struct tables_reader *reader)
{
    require(reader, reader->choice.frames.count, "<choice> has no frame");
    (void)BUILDER_ADD(reader->builder, choices, reader->choice);
}

static void open_frame(struct tables_reader *reader)
{
    struct slice path = slice_in(reader, "path");
    require(reader, slice_starts_with(path, "terrain/"), "a frame's path must start with terrain/");
    struct rule_frame frame = {
        builder_text(reader->builder, path),
        (uint32_t)number_in(reader, "ms", 0, LONGEST_FRAME_MS, USUAL_FRAME_MS)};
    reader->choice.duration_ms += frame.duration_ms;
    reader->choice.frames.count += BUILDER_ADD(reader->builder, frames, frame);
    require_within(reader, reader->choice.frames.count, LIMIT_BRACKET_ITEMS, "frames in a choice");
}

static void open_rules(struct tables_reader *reader)
{
    reader->builder->set->facts.tag_count = unsigned_to(reader, "tags", INT32_MAX);
}

/* Rules that are not built in join the base's group, which keeps their order in the file. */
static void open_tag(struct tables_reader *reader)
{
    struct rule *rule = &reader->rule;
    int32_t before = reader->builder->set->rules.count ? rule->precedence : INT32_MIN;
    bool is_built_in = unsigned_to(reader, "built-in", 1);
    *rule = (struct rule){
        .group = is_built_in ? GROUP_BUILT_IN : GROUP_BASE,
        .precedence = signed_in(reader, "precedence", INT32_MIN, INT32_MAX, 0),
        .probability = signed_in(reader, "probability", INT32_MIN, INT32_MAX, USUAL_PROBABILITY),
        .mod_x = signed_in(reader, "mod-x", 0, INT32_MAX, 0),
        .mod_y = signed_in(reader, "mod-y", 0, INT32_MAX, 0),
        .only_at = {signed_in(reader, "x", 1, INT32_MAX, 0),
                    signed_in(reader, "y", 1, INT32_MAX, 0)}};
    require(reader, !rule->only_at.x == !rule->only_at.y, "<tag> needs both x and y, or neither");
    require(reader, rule->precedence >= before, "the tags are not in the order of precedence");
    require(reader,
            is_built_in ? !rule->precedence && !reader->has_built_in
                        : rule->precedence < 0 || reader->has_built_in,
            "the built-in rule must be the first of precedence 0, and the only such rule");
    reader->has_built_in |= is_built_in;
    reader->first_tiles.count = 0;
    begin_place(reader);
}

static void close_tag(struct tables_reader *reader)
{
    require(reader, reader->first_tiles.count, "<tag> has no rule");
}

static void close_tables(struct tables_reader *reader)
{
    require(reader, reader->has_built_in, "the built-in rule is missing");
}

static void open_rule(struct tables_reader *reader)
{
    struct rule *rule = &reader->rule;
    rule->place = reader->place;
    rule->rotation = unsigned_to(reader, "rotation", HEX_DIR_COUNT - 1);
    rule->hash = rule_hash_of_sum(unsigned_to(reader, "hash", UINT32_MAX));
    rule->dropped_by = NONE;
    rule->tiles = SPAN_BEGIN(reader->builder, tiles);
    require(reader,
            rule->group == GROUP_BUILT_IN ? rule->place == NONE && !reader->first_tiles.count
                                          : rule->place != NONE,
            "every rule but the one built-in rule needs a <source> before it");
}

static void open_dropped(struct tables_reader *reader)
{
    open_rule(reader);
    struct rule_variant variant = read_variant_name(reader);
    reader->rule.dropped_by = (uint32_t)reader->builder->set->variants.count;
    (void)BUILDER_ADD(reader->builder, variants, variant);
}

static void close_rule(struct tables_reader *reader)
{
    struct span tiles = reader->rule.tiles;
    require(reader, tiles.count, "a rule has no tile");
    if (!reader->first_tiles.count)
        reader->first_tiles = tiles;
    require(reader, tiles.count == reader->first_tiles.count,
            "the copies of one tag have different numbers of tiles");
    builder_add_rule(reader->builder, reader->rule);
}

static uint32_t read_type_list(struct tables_reader *reader)
{
    uint32_t own = builder_type_list(reader->builder, slice_in(reader, "type"));
    uint32_t index = reader->rule.tiles.count;
    if (index >= reader->first_tiles.count)
        return own;
    uint32_t first = reader->builder->set->tiles.items[reader->first_tiles.first + index].type_list;
    require(reader, own == first || (rule_is_dropped(&reader->rule) && !reader->text.size),
            "the copies of one tag have different types");
    return first;
}

static void open_tile(struct tables_reader *reader)
{
    struct rule_tile *tile = &reader->tile;
    require_within(reader, reader->rule.tiles.count + 1, LIMIT_TILES_IN_RULE, "tiles in a rule");
    tile->offset.x = signed_in(reader, "x", 0, FARTHEST_OFFSET, 0);
    tile->offset.y = signed_in(reader, "y", -FARTHEST_OFFSET, FARTHEST_OFFSET, 0);
    tile->type_list = read_type_list(reader);
    tile->no_draw = unsigned_to(reader, "no-draw", 1);
    tile->flags[FLAG_SET] = list_in(reader, "set", builder_flag);
    tile->flags[FLAG_NO] = list_in(reader, "no", builder_flag);
    tile->flags[FLAG_HAS] = list_in(reader, "has", builder_flag);
    tile->images = SPAN_BEGIN(reader->builder, images);
}

static void close_tile(struct tables_reader *reader)
{
    reader->rule.tiles.count += BUILDER_ADD(reader->builder, tiles, reader->tile);
}

static void open_image(struct tables_reader *reader)
{
    struct rule_image *image = &reader->image;
    require(reader, !rule_is_dropped(&reader->rule), "a dropped rule has an image");
    image->layer = signed_in(reader, "layer", INT32_MIN, INT32_MAX, 0);
    image->base_x = signed_in(reader, "base-x", -FARTHEST_BASE_PX, FARTHEST_BASE_PX, USUAL_BASE_PX);
    image->base_y = signed_in(reader, "base-y", -FARTHEST_BASE_PX, FARTHEST_BASE_PX, USUAL_BASE_PX);
    image->center_x = signed_in(reader, "center-x", 0, FARTHEST_POINT_PX, -1);
    image->center_y = signed_in(reader, "center-y", 0, FARTHEST_POINT_PX, -1);
    image->is_cut = unsigned_to(reader, "cut", 1);
    image->variants = SPAN_BEGIN(reader->builder, variants);
    require(reader, (image->center_x < 0) == (image->center_y < 0),
            "<image> needs both center-x and center-y, or neither");
}

static void close_image(struct tables_reader *reader)
{
    require(reader, reader->image.variants.count, "<image> has no variant");
    reader->tile.images.count += BUILDER_ADD(reader->builder, images, reader->image);
}

static void open_variant(struct tables_reader *reader)
{
    text_id key[] = {text_in(reader, "name"), text_in(reader, "variations")};
    uint32_t number =
        names_find(&reader->choices_keys, (struct slice){(const char *)key, sizeof key});
    if (number == NO_NAME) {
        tables_refuse(reader, "no <choices> has this variant's name and variations");
        return;
    }
    struct rule_variant variant = reader->choices.items[number];
    variant.has_flags = list_in(reader, "has", builder_flag);
    variant.times = list_in(reader, "times", builder_text);
    variant.random_start = signed_in(reader, "start", 0, INT32_MAX, START_ANYWHERE);
    reader->image.variants.count += BUILDER_ADD(reader->builder, variants, variant);
}

static void open_note(struct tables_reader *reader)
{
    struct source_note note = {code_find(slice_in(reader, "code")), text_in(reader, "message"),
                               NONE, unsigned_to(reader, "warning", 1)};
    require(reader, note.code < CODE_COUNT, "the code of <note> is not one of terrac's");
    if (BUILDER_ADD(reader->builder, notes, note))
        begin_place(reader);
}

static void close_note(struct tables_reader *reader)
{
    struct ruleset *set = reader->builder->set;
    set->notes.items[set->notes.count - 1].place = reader->place;
}

#define AT_TOP " " TABLES_ELEMENT " "

/* The root comes first, and then the most frequent. */
const struct element_kind tables_elements[] = {
    {TABLES_ELEMENT, "", " version release ", NULL, close_tables},
    {"tile", " rule dropped ", " x y type has no set no-draw ", open_tile, close_tile},
    {"frame", " choice ", " path ms ", open_frame, NULL},
    {"variant", " image ", " name variations has times start ", open_variant, NULL},
    {"image", " tile ", " layer base-x base-y cut center-x center-y ", open_image, close_image},
    {"call", " tag type note ", " macro file line ", open_call, NULL},
    {"source", " tag type note ", " file line ", open_source, NULL},
    {"dropped", " tag ", " rotation name variations missing ", open_dropped, close_rule},
    {"rule", " tag ", " rotation hash ", open_rule, close_rule},
    {"tag", " rules ", " built-in precedence probability mod-x mod-y x y ", open_tag, close_tag},
    {"choice", " choices ", "", open_choice, close_choice},
    {"choices", " art ", " name variations missing ", open_choices, close_choices},
    {"file", " root ", " path crc ", NULL, NULL},
    {"root", " roots ", " path ", open_root, NULL},
    {"type", " definitions ", " code id name ", open_type, close_type},
    {"time", " definitions ", " id red green blue ", open_time, NULL},
    {"colours", " definitions ", " name range side list ", open_colours, NULL},
    {"note", " notes ", " code warning message ", open_note, close_note},
    {"roots", AT_TOP, "", NULL, NULL},
    {"definitions", AT_TOP, "", NULL, NULL},
    {"art", AT_TOP, "", NULL, NULL},
    {"rules", AT_TOP, " tags ", open_rules, NULL},
    {"notes", AT_TOP, "", NULL, NULL},
    {"checksum", AT_TOP, " value ", NULL, NULL},
    {0},
};
