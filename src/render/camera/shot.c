#include "render/camera/shot.h"

#include "base/limits.h"
#include "render/camera/clipped.h"
#include "render/camera/matte.h"
#include "render/compose.h"
#include "render/scale/scaled.h"

static bool is_within(int number, int least, int most)
{
    return number >= least && number <= most;
}

bool shot_check(const struct camera *camera, const struct reporter *reporter)
{
    struct rect view = camera->view;
    if (!(camera->zoom > 0 && camera->zoom <= LIMIT_ZOOM))
        return report_error(reporter, NULL, camera->zoom > 0 ? CODE_LIMIT : CODE_USAGE,
                            "a camera's zoom is above 0 and up to the limit of %d, not %g",
                            LIMIT_ZOOM, camera->zoom);
    if (!is_within(view.width, 0, LIMIT_OUTPUT_SIDE_PX) ||
        !is_within(view.height, 0, LIMIT_OUTPUT_SIDE_PX))
        return report_error(reporter, NULL, CODE_LIMIT,
                            "a camera's sides are from 0 to the limit of %d pixels, not %dx%d",
                            LIMIT_OUTPUT_SIDE_PX, view.width, view.height);
    if (!is_within(view.x, -LIMIT_CAMERA_OFFSET_PX, LIMIT_CAMERA_OFFSET_PX) ||
        !is_within(view.y, -LIMIT_CAMERA_OFFSET_PX, LIMIT_CAMERA_OFFSET_PX))
        return report_error(
            reporter, NULL, CODE_LIMIT,
            "a camera at %d,%d is past the limit of %d pixels from the map's corner", view.x,
            view.y, LIMIT_CAMERA_OFFSET_PX);
    return true;
}

/* It must stay where it is. */
struct zoomed_scene {
    struct scene scene;
    struct scaled_scene scaled;
};

static struct picture zoomed_picture(struct zoomed_scene *zoomed, const struct camera *camera)
{
    /* That stops at the full size, so its resampling is given the rest of the zoom. */
    scaled_picture(&zoomed->scaled, &zoomed->scene, camera->zoom);
    struct resampling *resampling = &zoomed->scaled.resampling;
    resampling->width = camera_picture(camera).width;
    resampling->height = camera_picture(camera).height;
    return resampled_picture(resampling);
}

static struct scene scene_on_grey(const struct scene *scene, uint8_t level)
{
    static const struct bitmap no_background;
    struct scene plain = *scene;
    plain.background = &no_background;
    plain.blank_level = level;
    return plain;
}

static bool draw_with_alpha(const struct scene *scene, const struct camera *camera,
                            const struct canvas *canvas, const struct reporter *reporter)
{
    struct zoomed_scene on_black = {.scene = scene_on_grey(scene, 0)};
    struct zoomed_scene on_white = {.scene = scene_on_grey(scene, 255)};
    struct matte matte = {zoomed_picture(&on_black, camera), zoomed_picture(&on_white, camera)};
    struct picture picture = matte_picture(&matte);
    return picture_draw_clipped(&picture, canvas, art_threads(scene->art), reporter);
}

bool shot_draw(const struct scene *scene, const struct camera *camera, uint32_t *pixels,
               size_t stride_px, const struct reporter *reporter)
{
    struct canvas canvas = {camera->view, NULL, stride_px};
    canvas.pixels = pixels;
    if (!camera->view.width)
        return true;
    if (scene->look.half == HALF_FOREGROUND)
        return draw_with_alpha(scene, camera, &canvas, reporter);
    struct zoomed_scene zoomed = {.scene = *scene};
    struct picture picture = zoomed_picture(&zoomed, camera);
    return picture_draw_clipped(&picture, &canvas, art_threads(scene->art), reporter);
}

bool shot_next_change(const struct scene *scene, const struct camera *camera, uint64_t *next_ms,
                      const struct reporter *reporter)
{
    struct rect area = rect_intersect(camera->view, camera_picture(camera));
    *next_ms = NEVER_MS;
    if (!scene->look.is_animated || !area.width || !area.height)
        return true;
    struct zoomed_scene zoomed = {.scene = *scene};
    zoomed_picture(&zoomed, camera);
    struct rect hexes = scene_hexes_reaching(scene, scaled_source(&zoomed.scaled, area));
    return hexes_next_change(scene, hexes, scene->look.at_ms + 1, next_ms, reporter);
}
