#include "generate/heightmap.h"

enum {
    WANTED_SIDE_PX = 1400,
    LEAST_SHRINK = 3, /* from the terrain's picture */
    MOST_SHRINK = 18, /* a hex of 4 pixels; below that, hexes are single pixels */
};

static uint32_t colour_of(const struct feature_map *world, const struct site *site)
{
    static const uint8_t bands[BAND_COUNT][3] = {
        {18, 42, 96},   {28, 68, 136},  {62, 122, 186}, {74, 142, 70},   {108, 162, 78},
        {150, 180, 92}, {184, 164, 96}, {158, 126, 78}, {120, 106, 100}, {244, 246, 250}};
    if (site->feature == FEATURE_TOWN)
        return pixel_of(214, 40, 40, 255);
    if (site->feature == FEATURE_ROCK)
        return pixel_of(64, 58, 56, 255);
    if (site->ground == GROUND_RIVER)
        return pixel_of(104, 196, 244, 255);
    if (site->ground == GROUND_BEACH)
        return pixel_of(236, 218, 150, 255);
    const uint8_t *colour =
        bands[site->ground == GROUND_LAKE ? BAND_SHALLOWS
                                          : band_of(&world->settings, site->height)];
    return pixel_of(colour[0], colour[1], colour[2], 255);
}

/* 0 for one pixel a hex. */
static int shrink_of(const struct feature_map *world)
{
    int side_px = int_max(world->width * HEX_COLUMN_PX, world->height * HEX_SIZE_PX);
    for (int shrink = LEAST_SHRINK; shrink <= MOST_SHRINK; shrink++)
        if (HEX_COLUMN_PX % shrink == 0 && HEX_SIZE_PX % shrink == 0 &&
            side_px / shrink <= WANTED_SIDE_PX)
            return shrink;
    return 0;
}

static bool draw(const void *context, const struct canvas *canvas, const struct reporter *reporter)
{
    (void)reporter;
    const struct feature_map *world = context;
    int shrink = shrink_of(world);
    struct rect area = canvas->area;
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            struct hex hex = shrink ? hex_at_pixel(x * shrink, y * shrink) : (struct hex){x, y};
            int index = int_clamp(hex.y, 0, world->height - 1) * world->width +
                        int_clamp(hex.x, 0, world->width - 1);
            *canvas_at(canvas, x, y) = colour_of(world, &world->sites[index]);
        }
    }
    return true;
}

struct picture heightmap_picture(const struct feature_map *world)
{
    struct picture picture = {world->width, world->height, false, draw, world};
    int shrink = shrink_of(world);
    if (shrink) {
        const struct map outline = {.width = world->width, .height = world->height};
        picture.width = map_picture_width_px(&outline) / shrink;
        picture.height = map_picture_height_px(&outline) / shrink;
    }
    return picture;
}
