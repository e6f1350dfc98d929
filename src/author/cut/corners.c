/* A wall is its hexes, raised: the top is moved up a little, and a face hangs under each edge that
 * looks south. The triangle between the middles of three hexes is one piece. Those triangles tile
 * the map, and nothing in one depends on a fourth hex, so the pieces join. */
#include "author/cut/corners.h"

enum {
    RISE_PX = 8, /* of the top; the face reaches as far below the edge */
    LIP = 3 * SUBPIXELS,
    SHADOW = 7 * SUBPIXELS,
    SHADOW_ALPHA = 120,
};

struct pixel_offset corner_point(struct wall_corner corner)
{
    bool has_one_on_left = corner.which % 2;
    return has_one_on_left ? (struct pixel_offset){HEX_SIZE_PX, HEX_SIZE_PX * 3 / 2}
                           : (struct pixel_offset){HEX_COLUMN_PX, HEX_SIZE_PX};
}

/* Positions are from the top left of the odd hex's box. */
struct wall_job {
    const struct ground_tile *tile;
    bool is_concave;
    struct pixel_offset others[2];
};

/* Negative inside. */
static int distance_to_wall(const struct wall_job *job, int x, int y)
{
    int to_odd = distance_to_hex(x, y);
    int to_others = int_min(distance_to_hex(x - job->others[0].x, y - job->others[0].y),
                            distance_to_hex(x - job->others[1].x, y - job->others[1].y));
    int to_wall = job->is_concave ? to_others : to_odd;
    return to_wall > 0 ? to_wall : -(job->is_concave ? to_odd : to_others);
}

/* No pixel's middle lies on a side of the triangle. */
static bool is_in_piece(const struct wall_job *job, int x, int y)
{
    struct pixel_offset points[] = {{0, 0}, job->others[0], job->others[1], {0, 0}};
    for (int i = 0; i < 3; i++) {
        int across = 2 * (x - points[i].x) + 1 - HEX_SIZE_PX;
        int down = 2 * (y - points[i].y) + 1 - HEX_SIZE_PX;
        if ((points[i + 1].x - points[i].x) * down < (points[i + 1].y - points[i].y) * across)
            return false;
    }
    return true;
}

static uint32_t lit(uint32_t pixel, int share)
{
    unsigned channels[CHANNEL_ALPHA];
    for (unsigned channel = 0; channel < CHANNEL_ALPHA; channel++)
        channels[channel] =
            (unsigned)int_min((int)pixel_channel(pixel, channel) * share / FULL_SHARE, 255);
    return pixel_of(channels[0], channels[1], channels[2], 255);
}

/* Further in, the hex's own tile shows. */
static uint32_t top_pixel(const struct wall_job *job, int x, int y)
{
    int depth = -distance_to_wall(job, x, y + RISE_PX);
    if (depth > LIP && distance_to_wall(job, x, y) < 0)
        return 0;
    return lit(job->tile->pixels[lattice_cell(x, y)],
               FULL_SHARE + ease_between(LIP, LIP / 3, depth) / 2);
}

/* `down_px` is from the top's edge. The light comes from the west. */
static uint32_t face_pixel(const struct wall_job *job, int x, int y, int down_px)
{
    int edge_y = y + RISE_PX - down_px;
    int eastward = distance_to_wall(job, x + 1, edge_y) - distance_to_wall(job, x - 1, edge_y);
    int light = FULL_SHARE * 3 / 5 - 3 * eastward / 2;
    light -= light * down_px / (5 * RISE_PX);
    return lit(job->tile->pixels[lattice_cell(x, 2 * down_px)], light);
}

static uint32_t wall_pixel(const struct wall_job *job, int x, int y)
{
    for (int down_px = 0; down_px <= 2 * RISE_PX; down_px++)
        if (distance_to_wall(job, x, y + RISE_PX - down_px) < 0)
            return down_px ? face_pixel(job, x, y, down_px) : top_pixel(job, x, y);
    int from_foot = int_min(distance_to_wall(job, x, y - RISE_PX), distance_to_wall(job, x, y));
    return pixel_of(0, 0, 0,
                    (unsigned)(ease_between(SHADOW, 0, from_foot) * SHADOW_ALPHA / FULL_SHARE));
}

void corner_draw_wall(const struct ground_tile *tile, struct wall_corner corner,
                      struct bitmap *image)
{
    struct wall_job job = {tile,
                           corner.shape == SHAPE_CONCAVE,
                           {lattice_step((int)corner.which), lattice_step((int)corner.which + 1)}};
    /* The three hexes meet in the middle of the triangle. */
    struct pixel_offset point = corner_point(corner);
    int left = point.x - (job.others[0].x + job.others[1].x) / 3 - HEX_SIZE_PX / 2;
    int top = point.y - (job.others[0].y + job.others[1].y) / 3 - HEX_SIZE_PX / 2;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            bitmap_row(image, y)[x] =
                is_in_piece(&job, x - left, y - top) ? wall_pixel(&job, x - left, y - top) : 0;
}
