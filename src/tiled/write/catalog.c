/* To Tiled 1.8 and to most engines, a sheet is a tileset whose tiles fill a grid, and an animation
 * can show only tiles of its own tileset. So each sheet is filled and packed by itself. An animated
 * tile takes a place of its own, and brings along those of its frames that the sheet lacks.
 * Animations that share frames are dealt out together, so that few frames lie on two sheets. */
#include "tiled/write/catalog.h"

#include "render/export/atlas.h"
#include "tiled/format.h"

_Static_assert((int)FAMILY_PIECES == (int)PALETTE_SIDES, "the first families are the palette's");

static struct catalog_set *last_set(const struct tile_catalog *catalog)
{
    return &catalog->sets.items[catalog->sets.count - 1];
}

static bool has_room(const struct tile_catalog *catalog, size_t more)
{
    return !catalog->images->is_for_sheets ||
           last_set(catalog)->count + more <= LIMIT_TMX_SHEET_SIDE * LIMIT_TMX_SHEET_SIDE;
}

static int columns_for(uint32_t count)
{
    uint32_t columns = 1;
    while (columns * columns < count)
        columns++;
    return (int)columns;
}

static bool write_sheet(struct tile_catalog *catalog, struct catalog_set *set)
{
    const struct tile_images *images = catalog->images;
    set->columns = columns_for(set->count);
    set->rows = ((int)set->count + set->columns - 1) / set->columns;
    struct atlas_spec spec = {int_max(set->columns * SHEET_STEP_PX, ATLAS_LEAST_SHEET_PX),
                              SHEET_PADDING_PX, .is_cropped = true, .keeps_equal_images = true};
    struct atlas *atlas = atlas_new(spec, images->reporter);
    bool written = atlas != NULL;
    for (uint32_t i = 0, place; written && i < set->count; i++) {
        uint32_t image = catalog->tiles.items[set->first_tile + i].image;
        struct bitmap bitmap = tile_bitmap(images->stored.items[image].kept);
        written = atlas_add_bitmap(atlas, &bitmap, &place, images->reporter);
    }
    written = written && atlas_pack(atlas, images->reporter);
    if (written) {
        struct picture sheet = atlas_sheet_picture(atlas, 0);
        written = tile_folder_add(images->folder, &sheet, catalog->threads, &set->sheet_file);
    }
    atlas_free(atlas);
    return written;
}

static bool end_set(struct tile_catalog *catalog)
{
    return !catalog->sets.count || !catalog->images->is_for_sheets ||
           write_sheet(catalog, last_set(catalog));
}

static bool begin_set(struct tile_catalog *catalog, enum tile_family family)
{
    struct catalog_set set = {family, .first_id = 1, .first_tile = (uint32_t)catalog->tiles.count};
    if (!end_set(catalog))
        return false;
    if (catalog->sets.count) {
        const struct catalog_set *last = last_set(catalog);
        set.ordinal = last->family == family ? last->ordinal + 1 : 0;
        set.first_id = last->first_id + catalog_id_count(last);
    }
    if (catalog->sets.count == LIMIT_TMX_TILESETS)
        return report_error(catalog->images->reporter, IN_FILE(catalog->images->map_path),
                            CODE_LIMIT, "the export needs more than the limit of %d tilesets",
                            LIMIT_TMX_TILESETS);
    return ARRAY_PUSH(&catalog->sets, set) || report_no_memory(catalog->images->reporter);
}

/* Begins a new set, unless the last one is this family's and has room for so many more. */
static bool make_room(struct tile_catalog *catalog, enum tile_family family, size_t more)
{
    return (catalog->sets.count && last_set(catalog)->family == family &&
            has_room(catalog, more)) ||
           begin_set(catalog, family);
}

static bool add_tile(struct tile_catalog *catalog, struct catalog_tile tile)
{
    struct catalog_set *set = last_set(catalog);
    catalog->ids[set->family][tile.number] = set->first_id + set->count++;
    return ARRAY_PUSH(&catalog->tiles, tile) || report_no_memory(catalog->images->reporter);
}

static bool add_palette(struct tile_catalog *catalog, enum tile_family family)
{
    const struct palette_list *list = &catalog->palette->sides[family];
    for (uint32_t i = 0; i < list->entries.count; i++)
        if (!make_room(catalog, family, 1) ||
            !add_tile(catalog, (struct catalog_tile){i, list->entries.items[i].image, 0}))
            return false;
    return true;
}

static bool add_piece(struct tile_catalog *catalog, uint32_t number, size_t first_frame)
{
    uint32_t image = mosaic_frame(catalog->mosaic, number, 0).image;
    return add_tile(catalog, (struct catalog_tile){number, image, (uint32_t)first_frame});
}

static bool is_in_last_set(const struct tile_catalog *catalog, uint32_t piece)
{
    return catalog->sets.count && catalog->ids[FAMILY_PIECES][piece] >= last_set(catalog)->first_id;
}

static bool add_animation(struct tile_catalog *catalog, uint32_t number)
{
    const struct mosaic *mosaic = catalog->mosaic;
    size_t frame_count = mosaic_frame_count(mosaic, number);
    size_t first_frame = catalog->frame_tiles.count;
    size_t needed = 1;
    for (size_t i = 0; i < frame_count; i++)
        needed += !is_in_last_set(catalog, mosaic_frame(mosaic, number, i).still);
    if (!make_room(catalog, FAMILY_PIECES, needed))
        return false;
    for (size_t i = 0; i < frame_count && has_room(catalog, 1); i++) {
        uint32_t still = mosaic_frame(mosaic, number, i).still;
        if (!is_in_last_set(catalog, still) && !add_piece(catalog, still, 0))
            return false;
        if (!ARRAY_PUSH(&catalog->frame_tiles,
                        catalog->ids[FAMILY_PIECES][still] - last_set(catalog)->first_id))
            return report_no_memory(mosaic->reporter);
    }
    if (!has_room(catalog, 1))
        return report_error(mosaic->reporter, IN_FILE(catalog->images->map_path), CODE_LIMIT,
                            "an animation has more than the limit of %d different frames, and so "
                            "fits no sheet; leave out --atlas",
                            LIMIT_TMX_SHEET_SIDE * LIMIT_TMX_SHEET_SIDE - 1);
    return add_piece(catalog, number, first_frame);
}

struct piece_turn {
    uint32_t first_still, number;
};

static struct piece_turn turn_of(const struct mosaic *mosaic, uint32_t number)
{
    struct piece_turn turn = {number, number};
    size_t frame_count = mosaic_frame_count(mosaic, number);
    for (size_t i = 0; frame_count > 1 && i < frame_count; i++) {
        uint32_t still = mosaic_frame(mosaic, number, i).still;
        turn.first_still = still < turn.first_still ? still : turn.first_still;
    }
    return turn;
}

/* An animation comes before its first still, which it then brings along. */
static int compare_turns(const void *left, const void *right)
{
    const struct piece_turn *a = left;
    const struct piece_turn *b = right;
    return a->first_still != b->first_still ? order_of(a->first_still, b->first_still)
                                            : order_of(b->number, a->number);
}

static bool add_pieces(struct tile_catalog *catalog)
{
    const struct mosaic *mosaic = catalog->mosaic;
    uint32_t count = names_count(&mosaic->tiles);
    struct piece_turn *turns = calloc(count, sizeof *turns);
    if (!turns)
        return report_no_memory(mosaic->reporter);
    for (uint32_t i = 0; i < count; i++)
        turns[i] = turn_of(mosaic, i);
    array_sort(turns, count, sizeof *turns, compare_turns);
    bool added = true;
    for (uint32_t i = 0; added && i < count; i++) {
        uint32_t number = turns[i].number;
        if (mosaic_frame_count(mosaic, number) > 1)
            added = add_animation(catalog, number);
        else if (!catalog->ids[FAMILY_PIECES][number])
            added = make_room(catalog, FAMILY_PIECES, 1) && add_piece(catalog, number, 0);
    }
    free(turns);
    return added;
}

bool catalog_build(struct tile_catalog *catalog)
{
    for (enum tile_family family = FAMILY_BASES; family < FAMILY_COUNT; family++) {
        size_t count = family == FAMILY_PIECES ? names_count(&catalog->mosaic->tiles)
                                               : catalog->palette->sides[family].entries.count;
        if (!(catalog->ids[family] = calloc(count + 1, sizeof(uint32_t))))
            return report_no_memory(catalog->images->reporter);
    }
    return add_palette(catalog, FAMILY_BASES) && add_palette(catalog, FAMILY_OVERLAYS) &&
           add_pieces(catalog) && end_set(catalog);
}

void catalog_release(struct tile_catalog *catalog)
{
    free(catalog->sets.items);
    free(catalog->tiles.items);
    free(catalog->frame_tiles.items);
    for (int family = 0; family < FAMILY_COUNT; family++)
        free(catalog->ids[family]);
}
