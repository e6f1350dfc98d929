#include "inspect/contention/report.h"
#include "render/compose.h"
#include "render/overlay.h"

enum { USERS_LINE_PX = 5, BASE_LINE_PX = 2, OUTLINE_PX = 2, DOT_PER_LINE = 3 };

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

static void draw_marks(const struct contention_report *report, const struct canvas *canvas,
                       enum concern concern, bool is_outline)
{
    const struct map *map = report->scene->match->map;
    struct rect area = canvas->area;
    struct rect hexes = rect_intersect(
        (struct rect){0, 0, map->width, map->height},
        (struct rect){area.x / HEX_COLUMN_PX - 1, area.y / HEX_SIZE_PX - 1,
                      area.width / HEX_COLUMN_PX + 4, area.height / HEX_SIZE_PX + 4});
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
                    draw_line(canvas, hex_corner_px(hex, dir), hex_corner_px(hex, dir + 1),
                              (float)(line_px + extra_px), colour);
            struct point middle = {hex_corner_px(hex, HEX_NW).x + HEX_SIZE_PX / 2.0F,
                                   hex_corner_px(hex, HEX_NW).y};
            if (marks & CONTESTED_HEX)
                draw_line(canvas, middle, middle, (float)(line_px * DOT_PER_LINE + extra_px),
                          colour);
        }
    }
}

static bool draw_contention(const void *context, const struct canvas *canvas,
                            const struct reporter *reporter)
{
    const struct contention_report *report = context;
    struct picture map = scene_picture(report->scene);
    if (!map.draw(map.context, canvas, reporter))
        return false;
    for (enum concern concern = CONCERN_NONE; concern < CONCERN_COUNT; concern++) {
        draw_marks(report, canvas, concern, true);
        draw_marks(report, canvas, concern, false);
    }
    return true;
}

struct picture contention_report_picture(const struct contention_report *report)
{
    struct picture map = scene_picture(report->scene);
    return (struct picture){map.width, map.height, false, draw_contention, report};
}
