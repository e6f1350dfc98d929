#include "tiled/write/write.h"

#include "base/xml/writer.h"
#include "tiled/format.h"
#include "tiled/write/mosaic.h"
#include "tiled/write/palette.h"

#include <stdio.h>

/* The group of picture layers, the two terrain layers, and the starting positions. */
enum { OTHER_LAYERS = 4 };

struct writing {
    const struct map *map;
    struct tile_folder *folder;
    struct palette palette;
    struct mosaic mosaic;
    struct xml_writer *xml;
    uint32_t first_ids[PALETTE_SIDES + 1]; /* the last is the mosaic's */
    int layer_count;
    struct buffer row;
};

static const char *const side_names[PALETTE_SIDES] = {LAYER_TERRAIN, LAYER_OVERLAY};

static void write_property(struct xml_writer *xml, const char *name, const char *value)
{
    xml_open(xml, "property");
    xml_set(xml, "name", name);
    xml_set(xml, "value", value);
    xml_close(xml);
}

static void open_map(struct writing *writing)
{
    struct xml_writer *xml = writing->xml;
    xml_open(xml, "map");
    xml_set(xml, "version", "1.8");
    xml_set(xml, "orientation", "hexagonal");
    xml_set(xml, "renderorder", "right-down");
    xml_set_integer(xml, "width", writing->map->width);
    xml_set_integer(xml, "height", writing->map->height);
    xml_set_integer(xml, "tilewidth", HEX_SIZE_PX);
    xml_set_integer(xml, "tileheight", HEX_SIZE_PX);
    xml_set_integer(xml, "infinite", 0);
    xml_set_integer(xml, "hexsidelength", HEX_SIZE_PX / 2);
    xml_set(xml, "staggeraxis", "x");
    xml_set(xml, "staggerindex", "even");
    xml_set_integer(xml, "nextlayerid", writing->mosaic.depth + OTHER_LAYERS + 1);
    xml_set_integer(xml, "nextobjectid", (int64_t)writing->map->labels.count + 1);
    xml_open(xml, "properties");
    xml_open(xml, "property");
    xml_set(xml, "name", PROPERTY_VERSION);
    xml_set(xml, "type", "int");
    xml_set_integer(xml, "value", TMX_FORMAT_VERSION);
    xml_close(xml);
    xml_close(xml);
}

static void open_tileset(struct xml_writer *xml, const char *name, uint32_t first_id, size_t count)
{
    xml_open(xml, "tileset");
    xml_set_integer(xml, "firstgid", first_id);
    xml_set(xml, "name", name);
    xml_set_integer(xml, "tilewidth", HEX_SIZE_PX);
    xml_set_integer(xml, "tileheight", HEX_SIZE_PX);
    xml_set_integer(xml, "tilecount", (int64_t)count);
    xml_set_integer(xml, "columns", 0);
}

static void write_image(struct writing *writing, uint32_t image)
{
    xml_open(writing->xml, "image");
    xml_set_integer(writing->xml, "width", HEX_SIZE_PX);
    xml_set_integer(writing->xml, "height", HEX_SIZE_PX);
    xml_set(writing->xml, "source", tile_folder_source(writing->folder, image));
    xml_close(writing->xml);
}

static void write_palette(struct writing *writing, enum palette_side side)
{
    struct xml_writer *xml = writing->xml;
    const struct palette_list *list = &writing->palette.sides[side];
    writing->first_ids[side + 1] = writing->first_ids[side] + (uint32_t)list->entries.count;
    if (!list->entries.count)
        return;
    open_tileset(xml, side_names[side], writing->first_ids[side], list->entries.count);
    for (size_t i = 0; i < list->entries.count; i++) {
        const struct palette_entry *entry = &list->entries.items[i];
        xml_open(xml, "tile");
        xml_set_integer(xml, "id", (int64_t)i);
        xml_open(xml, "properties");
        if (entry->name[0])
            write_property(xml, "name", entry->name);
        write_property(xml, PROPERTY_CODE, terrain_format(entry->terrain).text);
        xml_close(xml);
        write_image(writing, entry->image);
        xml_close(xml);
    }
    xml_close(xml);
}

static void write_animation(struct writing *writing, uint32_t tile)
{
    xml_open(writing->xml, "animation");
    for (size_t i = 0; i < mosaic_frame_count(&writing->mosaic, tile); i++) {
        struct mosaic_frame frame = mosaic_frame(&writing->mosaic, tile, i);
        xml_open(writing->xml, "frame");
        xml_set_integer(writing->xml, "tileid", frame.still);
        xml_set_integer(writing->xml, "duration", frame.duration_ms);
        xml_close(writing->xml);
    }
    xml_close(writing->xml);
}

static void write_pieces(struct writing *writing)
{
    const struct mosaic *mosaic = &writing->mosaic;
    uint32_t count = names_count(&mosaic->tiles);
    open_tileset(writing->xml, "pieces", writing->first_ids[PALETTE_SIDES], count);
    for (uint32_t tile = 0; tile < count; tile++) {
        xml_open(writing->xml, "tile");
        xml_set_integer(writing->xml, "id", tile);
        write_image(writing, mosaic_frame(mosaic, tile, 0).image);
        if (mosaic_frame_count(mosaic, tile) > 1)
            write_animation(writing, tile);
        xml_close(writing->xml);
    }
    xml_close(writing->xml);
}

static void open_layer(struct writing *writing, const char *element, const char *name)
{
    xml_open(writing->xml, element);
    xml_set_integer(writing->xml, "id", ++writing->layer_count);
    xml_set(writing->xml, "name", name);
}

static void write_role(struct xml_writer *xml, const char *role)
{
    if (strcmp(role, ROLE_PICTURE) != 0)
        xml_set_integer(xml, "visible", 0);
    xml_open(xml, "properties");
    write_property(xml, PROPERTY_ROLE, role);
    xml_close(xml);
}

/* `tileset` is a side of the palette, or PALETTE_SIDES for the mosaic's layer at `level`. */
static uint32_t id_at(const struct writing *writing, size_t cell, unsigned tileset, uint32_t level)
{
    uint32_t tile = tileset == PALETTE_SIDES
                        ? mosaic_tile_at(&writing->mosaic, cell, level)
                        : writing->palette.sides[tileset].by_map_code[writing->map->cells[cell]];
    return tile == NONE ? 0 : writing->first_ids[tileset] + tile;
}

static void write_tile_layer(struct writing *writing, const char *name, unsigned tileset,
                             uint32_t level)
{
    const struct map *map = writing->map;
    struct xml_writer *xml = writing->xml;
    open_layer(writing, "layer", name);
    xml_set_integer(xml, "width", map->width);
    xml_set_integer(xml, "height", map->height);
    write_role(xml, tileset == PALETTE_SIDES ? ROLE_PICTURE : ROLE_TERRAIN);
    xml_open(xml, "data");
    xml_set(xml, "encoding", "csv");
    xml_text(xml, "\n");
    for (size_t cell = 0; cell < map_hex_count(map); cell++) {
        uint32_t id = id_at(writing, cell, tileset, level);
        if (id)
            buffer_printf(&writing->row, "%u", id);
        else
            buffer_add_char(&writing->row, '0');
        if (cell + 1 < map_hex_count(map))
            buffer_add_char(&writing->row, ',');
        if ((cell + 1) % (size_t)map->width)
            continue;
        buffer_add_char(&writing->row, '\n');
        xml_text(xml, buffer_text(&writing->row));
        writing->row.size = 0;
    }
    xml_close(xml);
    xml_close(xml);
}

static void write_picture(struct writing *writing)
{
    open_layer(writing, "group", "picture");
    xml_set_integer(writing->xml, "locked", 1);
    for (uint32_t level = 0; level < writing->mosaic.depth; level++) {
        char name[32];
        snprintf(name, sizeof name, "pieces %u", level + 1);
        write_tile_layer(writing, name, PALETTE_SIDES, level);
    }
    xml_close(writing->xml);
}

static void write_starts(struct writing *writing)
{
    struct xml_writer *xml = writing->xml;
    open_layer(writing, "objectgroup", LAYER_STARTS);
    xml_set(xml, "color", "#ff3030");
    write_role(xml, ROLE_STARTS);
    for (size_t i = 0; i < writing->map->labels.count; i++) {
        const struct map_label *label = &writing->map->labels.items[i];
        xml_open(xml, "object");
        xml_set_integer(xml, "id", (int64_t)i + 1);
        xml_set(xml, "name", label->name);
        xml_set(xml, "type", OBJECT_START);
        xml_set_integer(xml, "x", hex_left_px(label->hex) + PICTURE_CROP_X_PX + HEX_SIZE_PX / 2);
        xml_set_integer(xml, "y", hex_top_px(label->hex) + PICTURE_CROP_Y_PX + HEX_SIZE_PX / 2);
        xml_open(xml, "point");
        xml_close(xml);
        xml_close(xml);
    }
    xml_close(xml);
}

static bool write_document(struct writing *writing, struct output *output,
                           const struct reporter *reporter)
{
    writing->xml = xml_writer_new(output, reporter);
    if (!writing->xml)
        return false;
    open_map(writing);
    for (enum palette_side side = PALETTE_BASES; side < PALETTE_SIDES; side++)
        write_palette(writing, side);
    write_pieces(writing);
    write_picture(writing);
    for (unsigned side = 0; side < PALETTE_SIDES; side++)
        write_tile_layer(writing, side_names[side], side, 0);
    write_starts(writing);
    return xml_writer_finish(writing->xml) && (!writing->row.failed || report_no_memory(reporter));
}

static bool check_labels(const struct map *map, const struct reporter *reporter)
{
    for (size_t i = 0; i < map->labels.count; i++) {
        const struct map_label *label = &map->labels.items[i];
        if (!text_fits_tiled(label->name))
            return report_error(reporter, IN_FILE(map->file), CODE_BAD_MAP,
                                "hex %d,%d: a TMX cannot hold the name '%s', which is not UTF-8 "
                                "text",
                                label->hex.x, label->hex.y, label->name);
    }
    return true;
}

bool tmx_write(const struct scene *scene, const char *path, enum tmx_style style, unsigned threads,
               const struct reporter *reporter)
{
    struct output *output =
        check_labels(scene->match->map, reporter) ? output_open(path, reporter) : NULL;
    struct tile_folder *folder = output ? tile_folder_open(path, output, reporter) : NULL;
    struct writing writing = {scene->match->map, folder,
                              .mosaic = {.scene = scene, .folder = folder, .reporter = reporter},
                              .first_ids = {1}};
    bool written = folder &&
                   (style == TMX_FLAT ? mosaic_build_flat(&writing.mosaic, threads)
                                      : mosaic_build_layered(&writing.mosaic)) &&
                   palette_build(&writing.palette, scene, folder, reporter) &&
                   write_document(&writing, output, reporter);
    written = tile_folder_close(folder, written);
    palette_release(&writing.palette);
    mosaic_release(&writing.mosaic);
    buffer_release(&writing.row);
    return written;
}
