/* The second pass over a map reads its layers; head.c makes the first. A stack of nodes says what
 * each open element is. The tile ids of each layer or chunk are decoded and looked up in the
 * tilesets, which gives a block of the painting. Layers that hold our own picture are skipped. */
#include "tiled/read/read.h"

#include "tiled/format.h"
#include "tiled/read/head.h"
#include "tiled/read/layer_data.h"
#include "tiled/read/objects.h"
#include "tiled/read/painting.h"

#define HOW_TO_ADD_CODES                                                                           \
    "in Tiled, edit the tileset and give each terrain tile a string property '" PROPERTY_CODE      \
    "' that holds its code, such as Gg or ^Fp"

enum node_kind {
    NODE_OTHER,
    NODE_GROUP,
    NODE_TILES,
    NODE_OBJECTS,
    NODE_START,
    NODE_DATA,
    NODE_CHUNK
};
enum role { AS_UNKNOWN, AS_PICTURE, AS_TERRAIN, AS_STARTS };

/* An element that is open. The map counts as a group. */
struct node {
    enum node_kind kind;
    struct pixel_point offset; /* with those of the groups around it */
};

struct layer {
    unsigned depth; /* 0 outside any layer */
    struct buffer name;
    struct origin at;
    enum role role;
    bool is_ours; /* its role comes from a property, and not from its name */
    enum data_encoding encoding;
};

struct reading {
    struct painting painting;
    struct tiled_files files;
    struct tilesets tilesets;
    struct templates templates;
    bool refuses_other_layers;
    bool only_counts; /* it counts the cells, and does not decode them */
    struct node nodes[LIMIT_XML_DEPTH];
    unsigned depth;
    struct layer layer;
    struct tiled_object start; /* that is open */
    bool has_start_in_cell;
    /* Of the <data> or <chunk> that is open. */
    struct rect area;
    struct origin at;
    struct layer_data data;
    size_t cells_counted;
};

static bool add_start(struct reading *reading, struct pixel_point offset)
{
    const struct tiled_object *object = &reading->start;
    struct pixel_point middle = object_middle(object);
    struct painted_start start = {
        object->name, {middle.x_px + offset.x_px, middle.y_px + offset.y_px}, object->line};
    return ARRAY_PUSH(&reading->painting.starts, start) ||
           report_no_memory(reading->painting.reporter);
}

static bool open_object(struct reading *reading, const struct tiled_element *element,
                        struct node *node)
{
    if (!object_read_start(&reading->templates, element, reading->layer.role == AS_STARTS,
                           &reading->painting.arena, &reading->start))
        return false;
    node->kind = reading->start.class == CLASS_START ? NODE_START : NODE_OTHER;
    return true;
}

/* A cell has no name, so it cannot say whose start it is. */
static void warn_of_start_in_cell(struct reading *reading, struct hex cell)
{
    if (!reading->has_start_in_cell)
        report_warning(reading->painting.reporter, &reading->at, CODE_UNCLEAR_TMX,
                       "the tile in cell %d,%d of the layer '%s' is not read as a starting "
                       "position; put it in an object layer, and name it with its side's number",
                       cell.x, cell.y, buffer_text(&reading->layer.name));
    reading->has_start_in_cell = true;
}

/* A class such as "Tree" looks like a code. If any tile has its code in a property, a class counts
 * as a code only in the terrain layer. */
static bool find_stroke(struct reading *reading, uint32_t id, struct hex cell, uint16_t *stroke)
{
    const struct tilesets *tilesets = &reading->tilesets;
    struct tileset_tile tile = tilesets_find(tilesets, id);
    bool is_terrain = reading->layer.role == AS_TERRAIN;
    *stroke = 0;
    if (tile.is_start || (id && reading->layer.role == AS_STARTS && tile.coding == TILE_UNCODED))
        warn_of_start_in_cell(reading, cell);
    if (tile.coding == TILE_CODED_BY_PROPERTY ||
        (tile.coding == TILE_CODED_BY_CLASS && (is_terrain || !tilesets->has_properties)))
        return painting_stroke_of(&reading->painting, tile.terrain, stroke);
    return !id || !is_terrain ||
           report_error(reading->painting.reporter, &reading->at, CODE_NO_TERRAIN_CODES,
                        "cell %d,%d of the layer '%s' has a tile without a terrain code; paint "
                        "over it, or " HOW_TO_ADD_CODES,
                        cell.x, cell.y, buffer_text(&reading->layer.name));
}

static bool add_block(struct reading *reading)
{
    struct rect area = reading->area;
    const uint32_t *ids = reading->data.ids;
    struct painted_block block = {area, reading->nodes[reading->layer.depth].offset,
                                  reading->at.line,
                                  calloc(reading->data.count, sizeof *block.strokes)};
    if (!block.strokes || !ARRAY_PUSH(&reading->painting.blocks, block)) {
        free(block.strokes);
        return report_no_memory(reading->painting.reporter);
    }
    bool is_blank_block = true;
    for (size_t i = 0; i < reading->data.count; i++) {
        struct hex cell = {area.x + (int)i % area.width, area.y + (int)i / area.width};
        if (i && ids[i] == ids[i - 1])
            block.strokes[i] = block.strokes[i - 1];
        else if (!find_stroke(reading, ids[i], cell, &block.strokes[i]))
            return false;
        is_blank_block = is_blank_block && !block.strokes[i];
    }
    if (is_blank_block)
        free(reading->painting.blocks.items[--reading->painting.blocks.count].strokes);
    return true;
}

static size_t cells_in_area(const struct reading *reading)
{
    return (size_t)reading->area.width * (size_t)reading->area.height;
}

static bool count_cells(struct reading *reading)
{
    reading->cells_counted += cells_in_area(reading);
    return reading->cells_counted <= LIMIT_TMX_CELLS ||
           report_error(reading->painting.reporter, &reading->at, CODE_LIMIT,
                        "the layers have more than the limit of %d cells in all", LIMIT_TMX_CELLS);
}

/* Makes room for the cells at the first of them, since a <data> may hold chunks instead. */
static bool begin_cells(struct reading *reading)
{
    if (reading->data.ids)
        return true;
    const struct reporter *reporter = reading->painting.reporter;
    size_t count = cells_in_area(reading);
    if (!count)
        return report_error(reporter, &reading->at, CODE_BAD_TMX,
                            "the cells of an infinite map must be inside chunks");
    return count_cells(reading) &&
           layer_data_begin(&reading->data, reading->layer.encoding, count, reading->at, reporter);
}

static bool finish_cells(struct reading *reading)
{
    if (reading->only_counts)
        return count_cells(reading);
    bool added = begin_cells(reading) && layer_data_finish(&reading->data) && add_block(reading);
    layer_data_release(&reading->data);
    return added;
}

static bool is_infinite(const struct reading *reading)
{
    return !reading->painting.grid.cells.width;
}

static bool open_chunk(struct reading *reading, const struct tiled_element *chunk)
{
    int64_t x;
    int64_t y;
    if (!is_infinite(reading))
        return element_error(chunk, CODE_BAD_TMX, "only an infinite map can have a chunk");
    if (!element_require_integer(chunk, "x", -INT64_MAX, INT64_MAX, &x) ||
        !element_require_integer(chunk, "y", -INT64_MAX, INT64_MAX, &y))
        return false;
    if (llabs(x) > LIMIT_TMX_COORDINATE || llabs(y) > LIMIT_TMX_COORDINATE)
        return element_error(chunk, CODE_LIMIT,
                             "this chunk is farther from the origin than the limit of %d cells",
                             LIMIT_TMX_COORDINATE);
    reading->area = (struct rect){.x = (int)x, .y = (int)y};
    reading->at = chunk->at;
    return head_read_size(chunk, &reading->area);
}

static bool check_layer_size(const struct reading *reading, const struct tiled_element *layer)
{
    struct rect cells = reading->painting.grid.cells;
    struct rect area = cells;
    if (!is_infinite(reading) && element_has(layer, "width") && !head_read_size(layer, &area))
        return false;
    return (area.width == cells.width && area.height == cells.height) ||
           element_error(layer, CODE_BAD_TMX, "this layer is %d x %d, but the map is %d x %d",
                         area.width, area.height, cells.width, cells.height);
}

static bool open_in_group(struct reading *reading, const struct tiled_element *element,
                          struct node *node)
{
    if (element_is(element, "group"))
        node->kind = NODE_GROUP;
    else if (element_is(element, "layer"))
        node->kind = NODE_TILES;
    else if (element_is(element, "objectgroup"))
        node->kind = NODE_OBJECTS;
    else if (!element_is(element, "imagelayer"))
        return true;
    if (!element_optional_real(element, "offsetx", &node->offset.x_px) ||
        !element_optional_real(element, "offsety", &node->offset.y_px))
        return false;
    node->offset.x_px += node[-1].offset.x_px;
    node->offset.y_px += node[-1].offset.y_px;
    if (node->kind == NODE_GROUP)
        return true;
    struct layer *layer = &reading->layer;
    struct slice name = element_text(element, "name");
    buffer_release(&layer->name);
    *layer = (struct layer){.depth = element->depth, .at = element->at};
    buffer_add_slice(&layer->name, name);
    if (slice_is_in_any_case(name, LAYER_TERRAIN))
        layer->role = AS_TERRAIN;
    else if (slice_is_in_any_case(name, LAYER_STARTS))
        layer->role = AS_STARTS;
    return node->kind != NODE_TILES || check_layer_size(reading, element);
}

static void read_role(struct layer *layer, const struct tiled_element *property)
{
    static const char *const roles[] = {
        [AS_PICTURE] = ROLE_PICTURE, [AS_TERRAIN] = ROLE_TERRAIN, [AS_STARTS] = ROLE_STARTS};
    for (enum role role = AS_PICTURE; role <= AS_STARTS; role++) {
        if (slice_is_in_any_case(element_text(property, "value"), roles[role])) {
            layer->role = role;
            layer->is_ours = true;
        }
    }
}

static bool on_open(void *context, const struct tiled_element *element)
{
    struct reading *reading = context;
    struct layer *layer = &reading->layer;
    struct node *node = &reading->nodes[element->depth];
    *node = (struct node){.kind = element->depth ? NODE_OTHER : NODE_GROUP};
    reading->depth = element->depth;
    enum node_kind parent = element->depth ? node[-1].kind : NODE_OTHER;
    if (parent == NODE_GROUP)
        return open_in_group(reading, element, node);
    if (layer->depth && element_is_property(element, layer->depth, PROPERTY_ROLE))
        read_role(layer, element);
    if (parent == NODE_OBJECTS && element_is(element, "object") && !reading->only_counts)
        return open_object(reading, element, node);
    if (parent == NODE_START)
        return object_read_shape(element, &reading->start);
    if (parent == NODE_TILES && element_is(element, "data") && layer->role != AS_PICTURE) {
        node->kind = NODE_DATA;
        reading->area = reading->painting.grid.cells;
        reading->at = element->at;
        return data_encoding_of(element, &layer->encoding);
    }
    if (parent == NODE_DATA && element_is(element, "chunk")) {
        node->kind = NODE_CHUNK;
        return open_chunk(reading, element);
    }
    if ((parent == NODE_DATA || parent == NODE_CHUNK) && element_is(element, "tile") &&
        !reading->only_counts)
        return begin_cells(reading) && layer_data_add_element(&reading->data, element);
    return true;
}

static bool is_in_cells(const struct reading *reading)
{
    enum node_kind kind = reading->nodes[reading->depth].kind;
    return kind == NODE_DATA || kind == NODE_CHUNK;
}

static bool on_text(void *context, struct slice part)
{
    struct reading *reading = context;
    if (!is_in_cells(reading) || (!reading->area.width && !slice_trim(part).size))
        return true;
    return begin_cells(reading) && layer_data_add_text(&reading->data, part);
}

static bool on_cell(void *context, uint32_t id)
{
    struct reading *reading = context;
    return !is_in_cells(reading) || (begin_cells(reading) && layer_data_add_id(&reading->data, id));
}

static bool on_close(void *context, unsigned depth)
{
    struct reading *reading = context;
    struct layer *layer = &reading->layer;
    enum node_kind kind = reading->nodes[depth].kind;
    reading->depth = depth ? depth - 1 : 0;
    if (kind == NODE_START)
        return add_start(reading, reading->nodes[layer->depth].offset);
    if (kind == NODE_CHUNK || (kind == NODE_DATA && !is_infinite(reading))) {
        bool finished = finish_cells(reading);
        reading->area = (struct rect){0};
        return finished;
    }
    if (!depth || depth != layer->depth)
        return true;
    layer->depth = 0;
    return layer->is_ours || !reading->refuses_other_layers ||
           report_error(reading->painting.reporter, &layer->at, CODE_WOULD_LOSE_LAYER,
                        "the layer '%s' is not terrac's, and would be lost; give -o another name",
                        buffer_text(&layer->name));
}

static void reading_begin(struct reading *reading, const char *path, struct allowed_folders allowed,
                          const struct reporter *reporter)
{
    *reading = (struct reading){.painting = {.file = path, .reporter = reporter},
                                .files = {path, allowed, .reporter = reporter},
                                .tilesets.files = &reading->files,
                                .templates.tilesets = &reading->tilesets};
}

static void reading_release(struct reading *reading)
{
    painting_release(&reading->painting);
    templates_release(&reading->templates);
    tilesets_release(&reading->tilesets);
    tiled_files_release(&reading->files);
    layer_data_release(&reading->data);
    buffer_release(&reading->layer.name);
}

/* A tiny compressed layer can take long to decode, so the limit on cells is tested first. */
static bool check_cell_count(struct reading *reading)
{
    if (reading->painting.grid.most_cells <= LIMIT_TMX_CELLS)
        return true;
    reading->only_counts = true;
    bool fits = tiled_files_walk_map(
        &reading->files, &(struct tiled_handlers){on_open, .close = on_close, .context = reading});
    reading->only_counts = false;
    reading->cells_counted = 0;
    return fits;
}

static bool read_layers(struct reading *reading)
{
    struct painting *painting = &reading->painting;
    struct tiled_handlers handlers = {on_open, on_text, on_cell, on_close, reading};
    return head_read(&reading->files, &painting->grid, &reading->tilesets) &&
           check_cell_count(reading) && tiled_files_walk_map(&reading->files, &handlers) &&
           (painting->blocks.count ||
            report_error(painting->reporter, IN_FILE(painting->file), CODE_NO_TERRAIN_CODES,
                         "no tile on this map has a terrain code; " HOW_TO_ADD_CODES
                         ". Or start from an export: terrac convert MAP -o OUT.tmx"));
}

struct map *tiled_read(const char *path, struct allowed_folders allowed,
                       const struct reporter *reporter)
{
    struct reading reading;
    reading_begin(&reading, path, allowed, reporter);
    struct map *map = read_layers(&reading) ? painting_to_map(&reading.painting) : NULL;
    reading_release(&reading);
    return map;
}

bool tiled_check_replaceable(const char *path, struct allowed_folders allowed,
                             const struct reporter *reporter)
{
    struct reporter errors_only = errors_only_reporter(reporter);
    struct reading reading;
    reading_begin(&reading, path, allowed, &errors_only);
    reading.refuses_other_layers = true;
    bool is_replaceable = read_layers(&reading);
    reading_release(&reading);
    return is_replaceable;
}
