#include "author/starter_art.h"

#include "base/text/label.h"
#include "image/loader.h"
#include "rules/installs/locate.h"

#include <stdlib.h>

/* Of each of the bundle's grounds. */
enum { BUNDLED_TILE_COUNT = 4 };

struct studio {
    const struct cut_request *cut;
    struct pieces *pieces;
    struct image_loader *bundle;
};

struct borrowed {
    const char *suffix; /* NULL ends a list */
    const char *image;  /* the bundle's, under terrain/ */
};

static bool load(const struct studio *studio, const char *path, struct bitmap *image)
{
    const struct reporter *reporter = studio->pieces->reporter;
    *image = (struct bitmap){0};
    enum image_result result =
        image_load(studio->bundle, label_printf("terrain/%s", path).text, image, NULL, reporter);
    if (result == IMAGE_MISSING)
        return report_error(reporter, NULL, CODE_MISSING_IMAGE,
                            "terrac's own images lack terrain/%s; install it again", path);
    return result == IMAGE_LOADED;
}

/* Clears `onto`, and puts the middle of one of the bundle's images at `middle`. */
static bool place(const struct studio *studio, const char *path, struct pixel_offset middle,
                  struct bitmap *onto)
{
    struct bitmap image;
    bool is_loaded = load(studio, path, &image);
    for (int y = 0; is_loaded && y < onto->height; y++) {
        for (int x = 0; x < onto->width; x++) {
            int column = x - middle.x + image.width / 2;
            int row = y - middle.y + image.height / 2;
            bool is_inside = column >= 0 && row >= 0 && column < image.width && row < image.height;
            bitmap_row(onto, y)[x] = is_inside ? bitmap_row(&image, row)[column] : 0;
        }
    }
    bitmap_release(&image);
    return is_loaded;
}

/* On a square of `side_px`, which leaves room to paint. */
static bool save_borrowed(const struct studio *studio, int side_px, const struct borrowed *list)
{
    struct bitmap square = {0};
    bool is_saved = bitmap_create(&square, side_px, side_px, NULL, studio->pieces->reporter);
    for (; is_saved && list->suffix; list++)
        is_saved =
            place(studio, list->image, (struct pixel_offset){side_px / 2, side_px / 2}, &square) &&
            pieces_save(studio->pieces, list->suffix, &square);
    bitmap_release(&square);
    return is_saved;
}

/* For the editor's palette and the minimap. */
static bool save_symbol(const struct studio *studio, const char *suffix, const char *image)
{
    return save_borrowed(studio, HEX_SIZE_PX, (struct borrowed[]){{suffix, image}, {0}});
}

static bool load_tiles(const struct studio *studio, const char *stem, const char *functions,
                       struct tile_set *set)
{
    struct bitmap image = {0};
    bool is_loaded =
        bitmap_create(&image, HEX_SIZE_PX, HEX_SIZE_PX, NULL, studio->pieces->reporter);
    set->count = int_min(studio->cut->tile_count, BUNDLED_TILE_COUNT);
    for (int i = 0; is_loaded && i < set->count; i++) {
        struct label path = label_printf("%s%.0d.png%s", stem, i ? i + 1 : 0, functions);
        is_loaded = place(studio, path.text,
                          (struct pixel_offset){HEX_SIZE_PX / 2, HEX_SIZE_PX / 2}, &image);
        for (int y = 0; is_loaded && y < HEX_SIZE_PX; y++)
            for (int x = hex_mask_inset_px(y); x < HEX_SIZE_PX - hex_mask_inset_px(y); x++)
                set->tiles[i].pixels[lattice_cell(x, y)] = bitmap_row(&image, y)[x];
    }
    bitmap_release(&image);
    return is_loaded;
}

/* From the texture, or else from a ground of the bundle. Free the result. */
static struct tile_set *save_tiles(const struct studio *studio, const char *stem,
                                   const char *functions)
{
    const struct reporter *reporter = studio->pieces->reporter;
    bool is_cut = studio->cut->texture;
    struct tile_set *set = is_cut ? cut_tiles(studio->cut, reporter) : malloc(sizeof *set);
    if (!set && !is_cut)
        report_no_memory(reporter);
    if (set && (is_cut || load_tiles(studio, stem, functions, set)) &&
        pieces_save_tiles(studio->pieces, set))
        return set;
    free(set);
    return NULL;
}

static bool save_ground(const struct studio *studio)
{
    struct fringe fringe = studio->cut->fringe;
    struct tile_set *set = save_tiles(studio, "grass/dry", "~CS(-22,-42,-8)");
    bool is_saved = set && pieces_save_fringes(studio->pieces, &set->tiles[0], fringe) &&
                    pieces_save_shores(studio->pieces, &set->tiles[0], fringe);
    free(set);
    return is_saved;
}

static bool save_forest(const struct studio *studio)
{
    static const struct borrowed trees[] = {
        {"", "forest/autumn.png"},
        {"2", "forest/autumn2.png"},
        {"3", "forest/autumn3.png"},
        {"-small", "forest/autumn-small.png"},
        {"-small2", "forest/autumn2-small.png"},
        {0},
    };
    return save_borrowed(studio, 2 * HEX_SIZE_PX, trees) &&
           save_symbol(studio, "-tile", "forest/autumn-small.png");
}

static bool save_village(const struct studio *studio)
{
    static const struct borrowed houses[] = {
        {"", "village/cottages.png"}, {"2", "village/cottages2.png"}, {0}};
    return save_borrowed(studio, 2 * HEX_SIZE_PX, houses) &&
           save_symbol(studio, "-tile", "village/cottages.png");
}

static bool paint_castle_corner(const void *context, struct wall_corner corner,
                                struct bitmap *image)
{
    /* The bundle names a corner after the side on which the odd hex lies. */
    static const char *const sides[CORNER_COUNT] = {"sw", "w", "nw", "ne", "e", "se"};
    unsigned odd_hex = corner.shape == SHAPE_CW ? 1 : corner.shape == SHAPE_CCW ? 2 : 0;
    const char *side = sides[corner_seen_from(corner.which, odd_hex)];
    return place(context, label_printf("castle/stone-corner-%s.png", side).text,
                 corner_point(corner), image);
}

static bool save_castle(const struct studio *studio)
{
    static const struct borrowed keep[] = {{"-keep", "castle/stone-keep.png"}, {0}};
    struct tile_set *set = save_tiles(studio, "castle/paving", "");
    bool is_saved = set &&
                    pieces_save_corners(studio->pieces, SHAPE_CCW, paint_castle_corner, studio) &&
                    save_borrowed(studio, 2 * HEX_SIZE_PX, keep) &&
                    save_symbol(studio, "-keep-tile", "castle/stone-keep.png");
    free(set);
    return is_saved;
}

static bool paint_wall_corner(const void *context, struct wall_corner corner, struct bitmap *image)
{
    corner_draw_wall(context, corner, image);
    return true;
}

static bool save_wall(const struct studio *studio)
{
    struct tile_set *set = save_tiles(studio, "interior/masonry", "~CS(70,60,45)");
    bool is_saved = set && pieces_save_corners(studio->pieces, SHAPE_CONCAVE, paint_wall_corner,
                                               &set->tiles[0]);
    free(set);
    return is_saved;
}

static bool save_bridge(const struct studio *studio)
{
    static const struct borrowed spans[] = {{"-n-s", "bridge/wood-n-s.png"},
                                            {"-ne-sw", "bridge/wood-ne-sw.png"},
                                            {"-se-nw", "bridge/wood-se-nw.png"},
                                            {0}};
    bool is_saved = save_borrowed(studio, 2 * HEX_SIZE_PX, spans);
    for (const struct borrowed *span = spans; is_saved && span->suffix; span++)
        is_saved = save_symbol(studio, label_printf("%s-tile", span->suffix).text, span->image);
    return is_saved;
}

bool starter_art_save(enum terrain_kind kind, const struct cut_request *cut, struct pieces *pieces)
{
    static bool (*const savers[])(const struct studio *) = {
        [TERRAIN_GROUND] = save_ground,   [TERRAIN_FOREST] = save_forest,
        [TERRAIN_VILLAGE] = save_village, [TERRAIN_CASTLE] = save_castle,
        [TERRAIN_WALL] = save_wall,       [TERRAIN_BRIDGE] = save_bridge,
    };
    struct arena arena = {0};
    const char *bundle = locate_bundle(&arena, pieces->reporter);
    const char *root = bundle ? path_in_folder(&arena, bundle, "images", NULL) : NULL;
    struct image_sources sources = {&root, 1, .within = {&bundle, 1}};
    struct studio studio = {cut, pieces, root ? image_loader_new(&sources) : NULL};
    if (bundle && !studio.bundle)
        report_no_memory(pieces->reporter);
    bool is_saved = studio.bundle && savers[kind](&studio);
    image_loader_free(studio.bundle);
    arena_release(&arena);
    return is_saved;
}
