#include "render/framing.h"

#include "render/compose.h"
#include "render/shown/marks.h"

#include <math.h>

struct rect framing_whole(const struct map *map, double scale)
{
    return (struct rect){0, 0, scaled_side_px(map_picture_width_px(map), scale),
                         scaled_side_px(map_picture_height_px(map), scale)};
}

double shrinking_scale(struct shrinking shrinking, int width_px, int height_px)
{
    if (!shrinking.fit_width)
        return shrinking.scale > 0 ? shrinking.scale : 1;
    return fmin(
        1, fmin((double)shrinking.fit_width / width_px, (double)shrinking.fit_height / height_px));
}

double framing_scale(const struct map *map, struct shrinking shrinking)
{
    return shrinking_scale(shrinking, map_picture_width_px(map), map_picture_height_px(map));
}

bool framing_choose(struct framing *framing, const struct framing_request *request,
                    const struct map *map, const struct origin *at, const struct reporter *reporter)
{
    bool is_shrunk = request->shrinking.scale > 0 || request->shrinking.fit_width;
    double scale = request->is_minimap && !is_shrunk ? minimap_usual_scale(map)
                                                     : framing_scale(map, request->shrinking);
    struct rect whole = framing_whole(map, scale);
    struct rect wanted = request->region;
    struct rect region = wanted.width ? rect_intersect(wanted, whole) : whole;
    if (!region.width || !region.height)
        return report_error(reporter, at, CODE_BAD_REGION,
                            "the region starts at %d,%d, outside the picture, which is %dx%d",
                            wanted.x, wanted.y, whole.width, whole.height);
    if (region.width < wanted.width || region.height < wanted.height)
        report_warning(reporter, at, CODE_BAD_REGION,
                       "the picture is %dx%d, so the region is cut to %d,%d,%d,%d", whole.width,
                       whole.height, region.x, region.y, region.width, region.height);
    if (request->has_grid && !overlay_grid_fits(map, whole.height))
        report_warning(reporter, at, CODE_NO_GRID,
                       "at this scale the grid would hide the map, so it is left out");
    *framing = (struct framing){scale, region, request->has_grid,
                                .has_coordinates = request->has_coordinates};
    return true;
}

static bool draw_region(const void *context, const struct canvas *canvas,
                        const struct reporter *reporter)
{
    const struct framed_scene *framed = context;
    struct picture whole = overlaid_picture(&framed->overlaid);
    struct canvas moved = *canvas;
    moved.area.x += framed->region.x;
    moved.area.y += framed->region.y;
    return whole.draw(whole.context, &moved, reporter) &&
           scene_draw_marks(framed->scaled.reduced.scene, whole.width, whole.height, 1, &moved,
                            reporter);
}

struct picture framed_picture(struct framed_scene *framed, const struct scene *scene,
                              struct framing framing)
{
    framed->overlaid = (struct overlaid_picture){
        scaled_picture(&framed->scaled, scene, framing.scale),
        {scene->match->map, framing.has_grid, framing.has_coordinates, scene->unknown_codes}};
    struct picture *terrain = &framed->overlaid.under;
    framed->minimap = (struct sized_minimap){framing.minimap, terrain->width, terrain->height};
    if (framing.minimap)
        *terrain = minimap_picture(&framed->minimap);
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
