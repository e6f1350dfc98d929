/* The rules draw each tile of the palette. The terrains are laid out in patches on three small
 * maps: among their own kind, alone on plain ground, and left out. A base's tile takes its floor
 * from the first and its walls from the second. An overlay's is what the second has and the third
 * lacks. */
#include "tiled/write/palette.h"

#include "base/hash.h"
#include "image/draw.h"
#include "tiled/write/tile_art.h"

#define USUAL_GROUND_CODE "Gg"

/* Each terrain is drawn in the middle of its own patch of a sample map. */
enum { PATCH_SIDE = 4, PATCHES_IN_SAMPLE = 256, LABEL_MARGIN_PX = 4 };

/* A terrain is seen in three settings. */
enum setting { AMONG_ITS_KIND, ALONE_ON_GROUND, GROUND_ONLY, SETTING_COUNT };

struct sample {
    struct map *map;
    struct match *match;
    struct scene scene;
    shown_images stack;
};

/* NONE when memory runs out. */
static uint32_t add_entry(struct palette *palette, struct terrain terrain, const char *name)
{
    struct palette_list *list = &palette->sides[terrain_is_overlay(terrain)];
    uint32_t number = names_intern(&list->terrains, terrain_key(&terrain));
    if (number == list->entries.count &&
        !ARRAY_PUSH(&list->entries, (struct palette_entry){terrain, name, 0}))
        return NONE;
    return number;
}

/* A code is split in two, unless it is known only as a whole, as _off^_usr is. */
static bool add_map_code(struct palette *palette, const struct ruleset *set, struct terrain terrain,
                         size_t code)
{
    struct terrain base = {terrain.base, NO_LAYER};
    struct terrain overlay = {NO_LAYER, terrain.overlay};
    bool splits = terrain.overlay != NO_LAYER &&
                  (terrain_is_overlay(terrain) ||
                   (terrain_is_known(set, base) && terrain_is_known(set, overlay)));
    uint32_t base_entry = add_entry(palette, splits ? base : terrain, "");
    uint32_t overlay_entry = splits ? add_entry(palette, overlay, "") : NONE;
    palette->sides[PALETTE_BASES].by_map_code[code] = base_entry;
    palette->sides[PALETTE_OVERLAYS].by_map_code[code] = overlay_entry;
    return base_entry != NONE && (!splits || overlay_entry != NONE);
}

static bool list_entries(struct palette *palette, const struct ruleset *set, const struct map *map)
{
    for (size_t i = 0; i < set->types.count; i++) {
        const struct terrain_type *type = &set->types.items[i];
        if (!strchr(terrain_format(type->code).text, '*') &&
            add_entry(palette, type->code, ruleset_text(set, type->name)) == NONE)
            return false;
    }
    for (int side = 0; side < PALETTE_SIDES; side++) {
        palette->sides[side].by_map_code = calloc(map->codes.count, sizeof(uint32_t));
        if (!palette->sides[side].by_map_code)
            return false;
    }
    bool *is_used = calloc(map->codes.count, sizeof *is_used);
    bool listed = is_used != NULL;
    for (size_t cell = 0; listed && cell < map_hex_count(map); cell++) {
        uint16_t code = map->cells[cell];
        listed = is_used[code] || add_map_code(palette, set, map->codes.items[code].terrain, code);
        is_used[code] = true;
    }
    free(is_used);
    return listed;
}

static struct terrain ground_for_overlays(const struct palette *palette)
{
    const struct palette_list *bases = &palette->sides[PALETTE_BASES];
    struct terrain usual;
    terrain_parse(SLICE(USUAL_GROUND_CODE), &usual);
    bool is_listed = names_find(&bases->terrains, terrain_key(&usual)) != NO_NAME;
    return is_listed ? usual : (struct terrain){bases->entries.items[0].terrain.base, NO_LAYER};
}

static struct hex patch_middle(size_t patch)
{
    return (struct hex){(int)patch * PATCH_SIDE + PATCH_SIDE / 2, PATCH_SIDE / 2};
}

static bool sample_open(struct sample *sample, enum setting setting, const struct scene *scene,
                        struct terrain ground, const struct palette_entry *entries, size_t count,
                        const struct reporter *reporter)
{
    sample->map = map_new((int)count * PATCH_SIDE + 1, PATCH_SIDE + 1, ground, NULL, reporter);
    bool filled = sample->map != NULL;
    for (size_t patch = 0; filled && setting != GROUND_ONLY && patch < count; patch++) {
        struct terrain terrain = entries[patch].terrain;
        struct hex middle = patch_middle(patch);
        terrain.base = terrain_is_overlay(terrain) ? ground.base : terrain.base;
        filled = map_set(sample->map, middle, terrain, reporter);
        for (enum hex_dir dir = HEX_N; setting == AMONG_ITS_KIND && dir < HEX_DIR_COUNT; dir++)
            filled = filled && map_set(sample->map, hex_neighbor(middle, dir), terrain, reporter);
    }
    if (filled)
        sample->match = scene_match(&sample->scene, scene->match->set, scene->art, sample->map,
                                    (struct look){0}, reporter);
    return sample->match != NULL;
}

static void sample_close(struct sample *sample)
{
    match_free(sample->match);
    map_free(sample->map);
    free(sample->stack.items);
}

/* A broken image of a terrain that the map may not even use must not stop the export. */
static bool sample_look(struct sample *sample, size_t patch, const struct reporter *reporter)
{
    bool lacks_memory = false;
    struct reporter quiet = quiet_reporter(&lacks_memory);
    sample->stack.count = 0;
    if (!scene_stack(&sample->scene, patch_middle(patch), STACK_WHOLE, &sample->stack, &quiet))
        sample->stack.count = 0;
    return !lacks_memory || report_no_memory(reporter);
}

static bool sample_shows(const struct sample *sample, const struct rule_image *image)
{
    for (size_t i = 0; i < sample->stack.count; i++)
        if (sample->stack.items[i].image == image)
            return true;
    return false;
}

/* Layers below 0 come from among its kind, where there are no transitions. The others, such as
 * walls, come from where it is alone. A colour made from the code shows if it has no art. */
static void draw_base(const char *code, const struct sample *samples, struct tile_image *tile)
{
    uint32_t colour = (uint32_t)hash_bytes(code, strlen(code), 0);
    for (size_t i = 0; i < TILE_PIXELS; i++)
        tile->pixels[i] = colour;
    tile_make_solid(tile);
    for (enum setting setting = AMONG_ITS_KIND; setting <= ALONE_ON_GROUND; setting++) {
        const shown_images *stack = &samples[setting].stack;
        for (size_t i = 0; i < stack->count; i++)
            if ((stack->items[i].image->layer >= 0) == (setting == ALONE_ON_GROUND))
                tile_add_piece(tile, stack->items[i].piece, 0, 0);
    }
}

/* Draws the images that the overlay adds to the bare ground. */
static void draw_overlay(const struct sample *samples, struct tile_image *tile)
{
    const shown_images *stack = &samples[ALONE_ON_GROUND].stack;
    for (size_t i = 0; i < stack->count; i++)
        if (!sample_shows(&samples[GROUND_ONLY], stack->items[i].image))
            tile_add_piece(tile, stack->items[i].piece, 0, 0);
}

static bool draw_entry(struct palette_entry *entry, const struct sample *samples,
                       struct tile_images *images)
{
    struct terrain_text code = terrain_format(entry->terrain);
    struct tile_image tile = {0};
    bool is_base = !terrain_is_overlay(entry->terrain);
    if (is_base)
        draw_base(code.text, samples, &tile);
    else
        draw_overlay(samples, &tile);
    struct bitmap bitmap = tile_bitmap(&tile);
    struct canvas canvas = canvas_of(&bitmap);
    draw_text(&canvas, (HEX_SIZE_PX - text_width_px(code.text, 1)) / 2,
              is_base ? HEX_SIZE_PX - LABEL_MARGIN_PX - TEXT_HEIGHT_PX : LABEL_MARGIN_PX, code.text,
              (struct text_style){pixel_of(255, 255, is_base ? 255 : 128, 255),
                                  pixel_of(0, 0, 0, 255), 1});
    return tile_images_add(images, &tile, &entry->image);
}

static bool draw_entries(struct palette_entry *entries, size_t count, const struct scene *scene,
                         struct terrain ground, struct tile_images *images,
                         const struct reporter *reporter)
{
    struct sample samples[SETTING_COUNT] = {0};
    bool drawn = true;
    for (enum setting setting = AMONG_ITS_KIND; drawn && setting < SETTING_COUNT; setting++)
        drawn = sample_open(&samples[setting], setting, scene, ground, entries, count, reporter);
    for (size_t patch = 0; drawn && patch < count; patch++) {
        for (size_t i = 0; i < SETTING_COUNT; i++)
            drawn = drawn && sample_look(&samples[i], patch, reporter);
        drawn = drawn && draw_entry(&entries[patch], samples, images);
    }
    for (size_t i = 0; i < SETTING_COUNT; i++)
        sample_close(&samples[i]);
    return drawn;
}

bool palette_build(struct palette *palette, const struct scene *scene, struct tile_images *images,
                   const struct reporter *reporter)
{
    if (!list_entries(palette, scene->match->set, scene->match->map))
        return report_no_memory(reporter);
    struct terrain ground = ground_for_overlays(palette);
    for (int side = 0; side < PALETTE_SIDES; side++) {
        const struct palette_list *list = &palette->sides[side];
        for (size_t first = 0; first < list->entries.count; first += PATCHES_IN_SAMPLE) {
            int count = int_min((int)(list->entries.count - first), PATCHES_IN_SAMPLE);
            if (!draw_entries(list->entries.items + first, (size_t)count, scene, ground, images,
                              reporter))
                return false;
        }
    }
    return true;
}

void palette_release(struct palette *palette)
{
    for (int side = 0; side < PALETTE_SIDES; side++) {
        free(palette->sides[side].entries.items);
        free(palette->sides[side].by_map_code);
        names_release(&palette->sides[side].terrains);
    }
}
