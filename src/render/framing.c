#include "render/framing.h"

#include "render/compose.h"

#include <math.h>

struct rect framing_whole(const struct map *map, double scale)
{
    return (struct rect){0, 0, scaled_side_px(map_picture_width_px(map), scale),
                         scaled_side_px(map_picture_height_px(map), scale)};
}

double framing_scale_to_fit(const struct map *map, int width, int height)
{
    return fmin(1, fmin((double)width / map_picture_width_px(map),
                        (double)height / map_picture_height_px(map)));
}

static bool draw_region(const void *context, const struct canvas *canvas,
                        const struct reporter *reporter)
{
    const struct framed_scene *framed = context;
    struct picture whole = overlaid_picture(&framed->overlaid);
    struct canvas moved = *canvas;
    moved.area.x += framed->region.x;
    moved.area.y += framed->region.y;
    return whole.draw(whole.context, &moved, reporter);
}

struct picture framed_picture(struct framed_scene *framed, const struct scene *scene,
                              struct framing framing)
{
    framed->overlaid =
        (struct overlaid_picture){scaled_picture(&framed->scaled, scene, framing.scale),
                                  {scene->match->map, framing.has_grid, framing.has_coordinates}};
    framed->region = framing.region;
    return (struct picture){framing.region.width, framing.region.height, false, draw_region,
                            framed};
}

struct rect framed_reach(const struct framed_scene *framed, struct rect full_area)
{
    struct rect reach = rect_intersect(scaled_reach(&framed->scaled, full_area), framed->region);
    reach.x -= framed->region.x;
    reach.y -= framed->region.y;
    return reach;
}

struct rect framed_hexes(const struct framed_scene *framed)
{
    return scene_hexes_reaching(framed->scaled.reduced.scene,
                                scaled_source(&framed->scaled, framed->region));
}
