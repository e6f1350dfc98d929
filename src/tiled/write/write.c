#include "tiled/write/write.h"

#include "tiled/format.h"
#include "tiled/write/catalog.h"
#include "tiled/write/document.h"

#include <stdio.h>

/* The group of picture layers, the two terrain layers, and the starting positions. */
enum { OTHER_LAYERS = 4, NAME_BYTES = 32 };

struct writing {
    const struct map *map;
    struct tile_images images;
    struct palette palette;
    struct mosaic mosaic;
    struct tile_catalog catalog;
    struct tiled_document document;
    uint32_t *ids; /* of the layer that is being written */
    int layer_count;
};

static const char *const family_names[FAMILY_COUNT] = {LAYER_TERRAIN, LAYER_OVERLAY, "pieces"};

static void open_map(struct writing *writing)
{
    struct tiled_document *document = &writing->document;
    tiled_open(document, "map");
    tiled_set_text(document, "version", "1.8");
    tiled_set_text(document, "orientation", "hexagonal");
    tiled_set_text(document, "renderorder", "right-down");
    tiled_set_integer(document, "width", writing->map->width);
    tiled_set_integer(document, "height", writing->map->height);
    tiled_set_integer(document, "tilewidth", HEX_SIZE_PX);
    tiled_set_integer(document, "tileheight", HEX_SIZE_PX);
    tiled_set_flag(document, "infinite", false);
    tiled_set_integer(document, "hexsidelength", HEX_SIZE_PX / 2);
    tiled_set_text(document, "staggeraxis", "x");
    tiled_set_text(document, "staggerindex", "even");
    tiled_set_integer(document, "nextlayerid", writing->mosaic.depth + OTHER_LAYERS + 1);
    tiled_set_integer(document, "nextobjectid", (int64_t)writing->map->labels.count + 1);
    tiled_open_list(document, "properties");
    tiled_add_integer_property(document, PROPERTY_VERSION, TMX_FORMAT_VERSION);
    tiled_close_list(document, "properties");
}

static void write_code(struct tiled_document *document, const struct palette_entry *entry)
{
    tiled_open_list(document, "properties");
    if (entry->name[0])
        tiled_add_property(document, "name", entry->name);
    tiled_add_property(document, PROPERTY_CODE, terrain_format(entry->terrain).text);
    tiled_close_list(document, "properties");
}

static void write_animation(struct writing *writing, const struct catalog_tile *tile)
{
    struct tiled_document *document = &writing->document;
    const uint32_t *shown = &writing->catalog.frame_tiles.items[tile->first_frame];
    tiled_open_list(document, "animation");
    for (size_t i = 0; i < mosaic_frame_count(&writing->mosaic, tile->number); i++) {
        tiled_open(document, "frame");
        tiled_set_integer(document, "tileid", shown[i]);
        tiled_set_integer(document, "duration",
                          mosaic_frame(&writing->mosaic, tile->number, i).duration_ms);
        tiled_close(document);
    }
    tiled_close_list(document, "animation");
}

static void write_image(struct writing *writing, uint32_t file, int width_px, int height_px)
{
    tiled_add_image(&writing->document, tile_folder_source(writing->images.folder, file), width_px,
                    height_px);
}

/* Of a still piece on a sheet there is nothing to say. */
static void write_tile(struct writing *writing, const struct catalog_set *set, uint32_t id)
{
    const struct catalog_tile *tile = &writing->catalog.tiles.items[set->first_tile + id];
    bool is_piece = set->family == FAMILY_PIECES;
    bool is_animated = is_piece && mosaic_frame_count(&writing->mosaic, tile->number) > 1;
    if (set->columns && is_piece && !is_animated)
        return;
    tiled_open(&writing->document, "tile");
    tiled_set_integer(&writing->document, "id", id);
    if (!is_piece)
        write_code(&writing->document,
                   &writing->palette.sides[set->family].entries.items[tile->number]);
    if (!set->columns)
        write_image(writing, writing->images.stored.items[tile->image].file, HEX_SIZE_PX,
                    HEX_SIZE_PX);
    if (is_animated)
        write_animation(writing, tile);
    tiled_close(&writing->document);
}

static void write_tileset(struct writing *writing, const struct catalog_set *set)
{
    struct tiled_document *document = &writing->document;
    char numbered[NAME_BYTES];
    snprintf(numbered, sizeof numbered, "%s %u", family_names[set->family], set->ordinal + 1);
    int padding_px = set->columns ? SHEET_PADDING_PX : 0;
    tiled_open(document, "tileset");
    tiled_set_integer(document, "firstgid", set->first_id);
    tiled_set_text(document, "name", set->ordinal ? numbered : family_names[set->family]);
    tiled_set_integer(document, "tilewidth", HEX_SIZE_PX);
    tiled_set_integer(document, "tileheight", HEX_SIZE_PX);
    tiled_set_integer(document, "spacing", padding_px + padding_px);
    tiled_set_integer(document, "margin", padding_px);
    tiled_set_integer(document, "tilecount", catalog_id_count(set));
    tiled_set_integer(document, "columns", set->columns);
    if (set->columns)
        write_image(writing, set->sheet_file, set->columns * SHEET_STEP_PX,
                    set->rows * SHEET_STEP_PX);
    tiled_open_list(document, "tiles");
    for (uint32_t id = 0; id < set->count; id++)
        write_tile(writing, set, id);
    tiled_close_list(document, "tiles");
    tiled_close(document);
}

static void open_layer(struct writing *writing, const char *element, const char *name,
                       bool is_visible)
{
    tiled_open(&writing->document, element);
    tiled_set_integer(&writing->document, "id", ++writing->layer_count);
    tiled_set_text(&writing->document, "name", name);
    tiled_set_flag(&writing->document, "visible", is_visible);
}

static void write_role(struct tiled_document *document, const char *role)
{
    tiled_open_list(document, "properties");
    tiled_add_property(document, PROPERTY_ROLE, role);
    tiled_close_list(document, "properties");
}

/* `level` is that of the mosaic, if the family is its. */
static void write_tile_layer(struct writing *writing, const char *name, enum tile_family family,
                             uint32_t level)
{
    const struct map *map = writing->map;
    struct tiled_document *document = &writing->document;
    bool is_picture = family == FAMILY_PIECES;
    for (size_t cell = 0; cell < map_hex_count(map); cell++) {
        uint32_t tile = is_picture ? mosaic_tile_at(&writing->mosaic, cell, level)
                                   : writing->palette.sides[family].by_map_code[map->cells[cell]];
        writing->ids[cell] = tile == NONE ? 0 : writing->catalog.ids[family][tile];
    }
    open_layer(writing, "layer", name, is_picture);
    tiled_set_integer(document, "width", map->width);
    tiled_set_integer(document, "height", map->height);
    write_role(document, is_picture ? ROLE_PICTURE : ROLE_TERRAIN);
    tiled_add_cells(document, writing->ids, map->width, map->height);
    tiled_close(document);
}

static void write_picture(struct writing *writing)
{
    open_layer(writing, "group", "picture", true);
    tiled_set_flag(&writing->document, "locked", true);
    tiled_open_list(&writing->document, "layers");
    for (uint32_t level = 0; level < writing->mosaic.depth; level++) {
        char name[NAME_BYTES];
        snprintf(name, sizeof name, "pieces %u", level + 1);
        write_tile_layer(writing, name, FAMILY_PIECES, level);
    }
    tiled_close_list(&writing->document, "layers");
    tiled_close(&writing->document);
}

static void write_starts(struct writing *writing)
{
    struct tiled_document *document = &writing->document;
    open_layer(writing, "objectgroup", LAYER_STARTS, false);
    tiled_set_text(document, "color", "#ff3030");
    write_role(document, ROLE_STARTS);
    tiled_open_list(document, "objects");
    for (size_t i = 0; i < writing->map->labels.count; i++) {
        const struct map_label *label = &writing->map->labels.items[i];
        tiled_open(document, "object");
        tiled_set_integer(document, "id", (int64_t)i + 1);
        tiled_set_text(document, "name", label->name);
        tiled_set_text(document, "type", OBJECT_START);
        tiled_set_integer(document, "x",
                          hex_left_px(label->hex) + PICTURE_CROP_X_PX + HEX_SIZE_PX / 2);
        tiled_set_integer(document, "y",
                          hex_top_px(label->hex) + PICTURE_CROP_Y_PX + HEX_SIZE_PX / 2);
        tiled_add_point(document);
        tiled_close(document);
    }
    tiled_close_list(document, "objects");
    tiled_close(document);
}

static bool write_document(struct writing *writing, const char *path, struct output *output,
                           const struct reporter *reporter)
{
    struct tiled_document *document = &writing->document;
    size_t hex_count = map_hex_count(writing->map);
    if (!(writing->ids = calloc(hex_count, sizeof *writing->ids)))
        return report_no_memory(reporter);
    if (!tiled_begin(document, path, output, hex_count * (writing->mosaic.depth + PALETTE_SIDES),
                     reporter))
        return false;
    open_map(writing);
    tiled_open_list(document, "tilesets");
    for (size_t i = 0; i < writing->catalog.sets.count; i++)
        write_tileset(writing, &writing->catalog.sets.items[i]);
    tiled_close_list(document, "tilesets");
    tiled_open_list(document, "layers");
    write_picture(writing);
    for (enum tile_family family = FAMILY_BASES; family < FAMILY_PIECES; family++)
        write_tile_layer(writing, family_names[family], family, 0);
    write_starts(writing);
    tiled_close_list(document, "layers");
    tiled_close(document);
    return tiled_finish(document);
}

static bool check_labels(const struct map *map, const struct reporter *reporter)
{
    for (size_t i = 0; i < map->labels.count; i++) {
        const struct map_label *label = &map->labels.items[i];
        if (!text_fits_tiled(label->name))
            return report_error(reporter, IN_FILE(map->file), CODE_BAD_MAP,
                                "hex %d,%d: a Tiled map cannot hold the name '%s', which is not "
                                "UTF-8 text",
                                label->hex.x, label->hex.y, label->name);
    }
    return true;
}

static void writing_release(struct writing *writing)
{
    catalog_release(&writing->catalog);
    palette_release(&writing->palette);
    mosaic_release(&writing->mosaic);
    tile_images_release(&writing->images);
    free(writing->ids);
}

bool tiled_write(const struct scene *scene, const char *path, struct tiled_style style,
                 unsigned threads, const struct reporter *reporter)
{
    struct output *output =
        check_labels(scene->match->map, reporter) ? output_open(path, reporter) : NULL;
    struct tile_folder *folder = output ? tile_folder_open(path, output, reporter) : NULL;
    struct writing writing = {
        .map = scene->match->map,
        .images = {folder, style.has_sheets, path, .reporter = reporter},
        .mosaic = {scene, &writing.images, .reporter = reporter},
        .catalog = {&writing.palette, &writing.mosaic, &writing.images, .threads = threads}};
    bool written = folder &&
                   (style.is_flat ? mosaic_build_flat(&writing.mosaic, threads)
                                  : mosaic_build_layered(&writing.mosaic)) &&
                   palette_build(&writing.palette, scene, &writing.images, reporter) &&
                   catalog_build(&writing.catalog) &&
                   write_document(&writing, path, output, reporter);
    written = tile_folder_close(folder, written);
    writing_release(&writing);
    return written;
}
