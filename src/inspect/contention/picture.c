#include "inspect/contention/report.h"
#include "render/overlay.h"

#include <math.h>

enum { USERS_LINE_PX = 5, BASE_LINE_PX = 2, OUTLINE_PX = 2, DOT_PER_LINE = 3 };
#define LEAST_USERS_SCALE 0.4F

unsigned contention_marks_shown(const struct contention_report *report, struct hex hex,
                                enum concern concern)
{
    size_t index = map_index(report->scene->match->map, hex);
    unsigned wanted = concern || report->filter.flags || report->filter.rules
                          ? CONTESTED_EDGES | CONTESTED_HEX
                          : CONTESTED_EDGES;
    for (enum concern greater = concern + 1; greater < CONCERN_COUNT; greater++)
        wanted &= ~(unsigned)report->contention.marks[greater][index];
    return report->contention.marks[concern][index] & wanted;
}

static struct point scaled_corner(const struct marked_map *marked, struct hex hex, enum hex_dir dir)
{
    struct point corner = hex_corner_px(hex, dir);
    return (struct point){corner.x * marked->scale, corner.y * marked->scale};
}

static void draw_marks(const struct marked_map *marked, const struct canvas *canvas,
                       enum concern concern, bool is_outline)
{
    const struct contention_report *report = marked->report;
    const struct map *map = report->scene->match->map;
    struct rect hexes = scaled_hexes_near(canvas->area, marked->scale, map->width, map->height);
    /* The user's own contests stay in sight at any scale. */
    float scale = concern ? fmaxf(marked->scale, LEAST_USERS_SCALE) : marked->scale;
    int line_px = concern ? USERS_LINE_PX : BASE_LINE_PX;
    int extra_px = is_outline ? OUTLINE_PX : 0;
    const uint32_t colours[CONCERN_COUNT] = {
        pixel_of(255, 214, 10, 255), pixel_of(64, 200, 255, 255), pixel_of(255, 45, 85, 255)};
    uint32_t colour = is_outline ? pixel_of(0, 0, 0, 255) : colours[concern];
    for (struct hex hex = {0, hexes.y}; hex.y < hexes.y + hexes.height; hex.y++) {
        for (hex.x = hexes.x; hex.x < hexes.x + hexes.width; hex.x++) {
            unsigned marks = contention_marks_shown(report, hex, concern);
            for (enum hex_dir dir = HEX_N; dir < HEX_DIR_COUNT; dir++)
                if (marks >> dir & 1)
                    draw_line(canvas, scaled_corner(marked, hex, dir),
                              scaled_corner(marked, hex, dir + 1),
                              scale * (float)(line_px + extra_px), colour);
            if (!(marks & CONTESTED_HEX))
                continue;
            struct point middle = scaled_corner(marked, hex, HEX_NW);
            middle.x += marked->scale * HEX_SIZE_PX / 2;
            draw_line(canvas, middle, middle, scale * (float)(line_px * DOT_PER_LINE + extra_px),
                      colour);
        }
    }
}

static bool draw_contention(const void *context, const struct canvas *canvas,
                            const struct reporter *reporter)
{
    const struct marked_map *marked = context;
    if (!marked->terrain.draw(marked->terrain.context, canvas, reporter))
        return false;
    for (enum concern concern = CONCERN_NONE; concern < CONCERN_COUNT; concern++) {
        draw_marks(marked, canvas, concern, true);
        draw_marks(marked, canvas, concern, false);
    }
    return true;
}

struct picture contention_report_picture(struct marked_map *marked,
                                         const struct contention_report *report, double scale)
{
    marked->report = report;
    marked->scale = (float)scale;
    marked->terrain = scaled_picture(&marked->scaled, report->scene, scale);
    return (struct picture){marked->terrain.width, marked->terrain.height, false, draw_contention,
                            marked};
}
