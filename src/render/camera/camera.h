/* Which part of the map the window shows, and how large. Pixels are the screen's own. */
#ifndef TERRAC_RENDER_CAMERA_CAMERA_H
#define TERRAC_RENDER_CAMERA_CAMERA_H

#include "image/draw.h"
#include "map/hex.h"

enum { LARGEST_ZOOM = 4 };

struct camera {
    int full_width, full_height; /* of the map's picture at 1x */
    double zoom;
    struct rect view; /* in the zoomed picture; it may reach beyond it */
};

/* The size of the zoomed picture. */
struct rect camera_picture(const struct camera *camera);

/* Stops where the map's edge reaches the middle of the view. */
void camera_pan(struct camera *camera, int right_px, int down_px);
/* What lies at `x`, `y` of the view stays there. */
void camera_zoom_to(struct camera *camera, double zoom, int x, int y);
/* The next step in or out, from the whole map to `largest`. */
double camera_next_zoom(const struct camera *camera, bool inwards, double largest);
/* Shows the whole map, beside a panel that covers `covered_px` on the right. */
void camera_fit(struct camera *camera, int covered_px);
void camera_centre(struct camera *camera, struct hex hex);

/* In these two, `x` and `y` count from the top left of the view. */
void camera_hex_middle(const struct camera *camera, struct hex hex, int *x, int *y);
struct hex camera_hex_at(const struct camera *camera, int x, int y);
/* Where a point of the picture at 1x lies in the zoomed picture. */
struct point camera_point(const struct camera *camera, struct point full_size);
/* The columns and rows that touch an area of the zoomed picture. Some may be off the map. */
struct rect camera_hexes_in(const struct camera *camera, struct rect area);

#endif
