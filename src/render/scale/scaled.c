#include "render/scale/scaled.h"

#include "render/compose.h"

#include <math.h>

int scaled_side_px(int full_px, double scale)
{
    return int_max(1, (int)lround(full_px * fmin(scale, 1)));
}

/* A cell that lies across two pixels blurs them, unless it is a good deal smaller than they are. */
static bool factor_suits(int factor, int full_px, int scaled_px)
{
    int cells = full_px / factor;
    return cells % scaled_px == 0 || 2 * cells >= 3 * scaled_px;
}

struct picture scaled_picture(struct scaled_scene *scaled, const struct scene *scene, double scale)
{
    struct picture full = scene_picture(scene);
    int width = scaled_side_px(full.width, scale);
    int height = scaled_side_px(full.height, scale);
    int factor = LARGEST_REDUCTION;
    while (factor > 1 && (LARGEST_REDUCTION % factor || !factor_suits(factor, full.width, width) ||
                          !factor_suits(factor, full.height, height)))
        factor--;
    scaled->reduced = (struct reduced_scene){scene, factor};
    scaled->resampling = (struct resampling){reduced_picture(&scaled->reduced), width, height};
    return resampled_picture(&scaled->resampling);
}

struct rect scaled_reach(const struct scaled_scene *scaled, struct rect full_area)
{
    struct picture full = scene_picture(scaled->reduced.scene);
    const struct resampling *to = &scaled->resampling;
    struct rect area = rect_intersect(full_area, (struct rect){0, 0, full.width, full.height});
    if (!area.width || !area.height)
        return (struct rect){0};
    area = rect_rescale(area, full.width, full.height, to->source.width, to->source.height);
    return rect_rescale(area, to->source.width, to->source.height, to->width, to->height);
}

struct rect scaled_source(const struct scaled_scene *scaled, struct rect area)
{
    const struct resampling *to = &scaled->resampling;
    int factor = scaled->reduced.factor;
    area = rect_rescale(area, to->width, to->height, to->source.width, to->source.height);
    return (struct rect){area.x * factor, area.y * factor, area.width * factor,
                         area.height * factor};
}

struct rect scaled_hexes_near(struct rect area, double scale, int columns, int rows)
{
    enum { NEAR_PX = 4 };
    double column_px = HEX_COLUMN_PX * scale;
    double row_px = HEX_SIZE_PX * scale;
    int left = (int)fmax(0, (area.x - NEAR_PX) / column_px - 1);
    int right = (int)fmin(columns, (area.x + area.width + NEAR_PX) / column_px + 3);
    int top = (int)fmax(0, (area.y - NEAR_PX) / row_px - 1);
    int bottom = (int)fmin(rows, (area.y + area.height + NEAR_PX) / row_px + 3);
    return (struct rect){left, top, right - left, bottom - top};
}
