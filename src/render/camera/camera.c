#include "render/camera/camera.h"

#include "base/array.h"

#include <math.h>

struct rect camera_picture(const struct camera *camera)
{
    return (struct rect){0, 0, int_max(1, (int)lround(camera->full_width * camera->zoom)),
                         int_max(1, (int)lround(camera->full_height * camera->zoom))};
}

/* The true scales differ a little from the zoom, since the picture's size is rounded. */
static double scale_x(const struct camera *camera)
{
    return (double)camera_picture(camera).width / int_max(1, camera->full_width);
}

static double scale_y(const struct camera *camera)
{
    return (double)camera_picture(camera).height / int_max(1, camera->full_height);
}

void camera_pan(struct camera *camera, int right_px, int down_px)
{
    struct rect picture = camera_picture(camera);
    struct rect *view = &camera->view;
    view->x = int_clamp(view->x + right_px, -view->width / 2, picture.width - view->width / 2);
    view->y = int_clamp(view->y + down_px, -view->height / 2, picture.height - view->height / 2);
}

void camera_zoom_to(struct camera *camera, double zoom, int x, int y)
{
    double full_x = (camera->view.x + x) / scale_x(camera);
    double full_y = (camera->view.y + y) / scale_y(camera);
    camera->zoom = zoom;
    camera->view.x = (int)lround(full_x * scale_x(camera)) - x;
    camera->view.y = (int)lround(full_y * scale_y(camera)) - y;
    camera_pan(camera, 0, 0);
}

static double fitting_zoom(const struct camera *camera)
{
    return fmin(1, fmin((double)camera->view.width / int_max(1, camera->full_width),
                        (double)camera->view.height / int_max(1, camera->full_height)));
}

double camera_next_zoom(const struct camera *camera, bool inwards, double largest)
{
    /* Each zoom is 1 over a divisor. Most divisors are factors or multiples of 18, which are the
     * quickest to draw: see render/scale/miniatures.h. */
    static const double divisors[] = {0.125, 1 / 6.0, 0.25, 1 / 3.0, 0.5, 1,  4 / 3.0, 2,   3,  4.5,
                                      6,     9,       12,   18,      27,  36, 54,      108, 216};
    double fitting = fitting_zoom(camera);
    double next = inwards ? largest : fmin(fitting, camera->zoom);
    for (size_t i = 0; i <= COUNT_OF(divisors); i++) {
        double step = i < COUNT_OF(divisors) ? 1 / divisors[i] : fitting;
        if (inwards ? step > camera->zoom && step < next : step < camera->zoom && step > next)
            next = step;
    }
    return next;
}

void camera_fit(struct camera *camera, int covered_px)
{
    struct camera uncovered = *camera;
    uncovered.view.width -= int_min(covered_px, camera->view.width / 2);
    camera->zoom = fitting_zoom(&uncovered);
    camera->view.x = (camera_picture(camera).width - uncovered.view.width) / 2;
    camera->view.y = (camera_picture(camera).height - camera->view.height) / 2;
}

/* Far from the map, or zoomed far out, a position may not fit in an int. */
static int floor_within_range(double number)
{
    const double farthest = 2e9;
    return (int)floor(fmax(-farthest, fmin(number, farthest)));
}

void camera_hex_middle(const struct camera *camera, struct hex hex, int *x, int *y)
{
    /* Every second column lies alike, so only the first two are needed in whole numbers. */
    struct hex alike = {hex.x & 1, 0};
    double full_x =
        hex_left_px(alike) + HEX_SIZE_PX / 2.0 + (double)(hex.x - alike.x) * HEX_COLUMN_PX;
    double full_y = hex_top_px(alike) + HEX_SIZE_PX / 2.0 + (double)hex.y * HEX_SIZE_PX;
    *x = floor_within_range(full_x * scale_x(camera) - camera->view.x);
    *y = floor_within_range(full_y * scale_y(camera) - camera->view.y);
}

void camera_centre(struct camera *camera, struct hex hex)
{
    int x;
    int y;
    camera_hex_middle(camera, hex, &x, &y);
    camera_pan(camera, x - camera->view.width / 2, y - camera->view.height / 2);
}

struct hex camera_hex_at(const struct camera *camera, int x, int y)
{
    return hex_at_pixel(floor_within_range((x + 0.5 + camera->view.x) / scale_x(camera)),
                        floor_within_range((y + 0.5 + camera->view.y) / scale_y(camera)));
}

struct point camera_point(const struct camera *camera, struct point full_size)
{
    return (struct point){(float)((double)full_size.x * scale_x(camera)),
                          (float)((double)full_size.y * scale_y(camera))};
}

struct rect camera_hexes_in(const struct camera *camera, struct rect area)
{
    struct hex first = camera_hex_at(camera, area.x - camera->view.x, area.y - camera->view.y);
    struct hex last = camera_hex_at(camera, area.x + area.width - camera->view.x,
                                    area.y + area.height - camera->view.y);
    return (struct rect){first.x - 1, first.y - 1, last.x - first.x + 3, last.y - first.y + 3};
}
