#include "library/handles.h"
#include "render/camera/shot.h"

/* NULL is the whole picture at its full size. */
static struct camera camera_on(const struct terrac_scene *scene, const struct terrac_camera *given)
{
    struct camera camera = {.zoom = 1};
    terrac_scene_size(scene, &camera.full_width, &camera.full_height);
    camera.view = camera_picture(&camera);
    if (given) {
        camera.zoom = given->zoom;
        camera.view = (struct rect){given->x_px, given->y_px, given->width_px, given->height_px};
    }
    return camera;
}

bool terrac_scene_draw(const struct terrac_scene *scene, const struct terrac_camera *camera,
                       int64_t at_ms, enum terrac_part part, uint32_t *pixels, size_t stride_px,
                       const struct terrac_log *log)
{
    static const enum half halves[] = {[TERRAC_WHOLE] = HALF_BOTH,
                                       [TERRAC_BACKGROUND] = HALF_BACKGROUND,
                                       [TERRAC_FOREGROUND] = HALF_FOREGROUND};
    const struct reporter *reporter = REPORTER_FOR(log);
    struct camera inner = camera_on(scene, camera);
    if ((size_t)part >= COUNT_OF(halves))
        return report_error(reporter, NULL, CODE_USAGE, "terrac %s cannot draw a part of kind %d",
                            terrac_version(), (int)part);
    struct scene shown = scene_at(scene, at_ms);
    shown.look.half = halves[part];
    return shot_check(&inner, reporter) && require_stride(stride_px, inner.view.width, reporter) &&
           shot_draw(&shown, &inner, pixels, stride_px, reporter);
}

bool terrac_scene_next_change(const struct terrac_scene *scene, const struct terrac_camera *camera,
                              int64_t at_ms, int64_t *next_ms, const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct camera inner = camera_on(scene, camera);
    struct scene shown = scene_at(scene, at_ms);
    uint64_t found_ms;
    if (!shot_check(&inner, reporter) || !shot_next_change(&shown, &inner, &found_ms, reporter))
        return false;
    *next_ms = found_ms < TERRAC_NEVER ? (int64_t)found_ms : TERRAC_NEVER;
    return true;
}

bool terrac_scene_pixel_to_hex(const struct terrac_scene *scene, const struct terrac_camera *camera,
                               int x_px, int y_px, int *x, int *y)
{
    struct camera inner = camera_on(scene, camera);
    struct hex hex =
        shot_check(&inner, NULL) ? camera_hex_at(&inner, x_px, y_px) : (struct hex){-1, -1};
    *x = hex.x;
    *y = hex.y;
    return map_contains(scene->edition->map, hex);
}

void terrac_scene_hex_to_pixel(const struct terrac_scene *scene, const struct terrac_camera *camera,
                               int x, int y, int *x_px, int *y_px)
{
    struct camera inner = camera_on(scene, camera);
    *x_px = *y_px = 0;
    if (shot_check(&inner, NULL))
        camera_hex_middle(&inner, (struct hex){x, y}, x_px, y_px);
}

void terrac_hex_neighbor(int x, int y, int direction, int *to_x, int *to_y)
{
    int turns = (direction % HEX_DIR_COUNT + HEX_DIR_COUNT) % HEX_DIR_COUNT;
    struct hex to = hex_neighbor((struct hex){x, y}, (enum hex_dir)turns);
    *to_x = to.x;
    *to_y = to.y;
}

int terrac_hex_distance(int x, int y, int to_x, int to_y)
{
    return hex_distance((struct hex){x, y}, (struct hex){to_x, to_y});
}
