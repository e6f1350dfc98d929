/* The map, and the marks on its hexes. */
#include "render/overlay.h"
#include "render/shown/marks.h"
#include "viewer/input.h"
#include "viewer/screen.h"

/* Below this, an outline would hide its hex, and a dot stands for it. */
#define SMALLEST_OUTLINED_ZOOM 0.1

/* The canvas is in the zoomed picture's pixels. */
struct marker {
    const struct viewer *viewer;
    struct canvas canvas;
};

static void fill_hex(const struct marker *marker, struct hex hex, uint32_t colour)
{
    struct point top_left = camera_point(
        &marker->viewer->camera, (struct point){(float)hex_left_px(hex), (float)hex_top_px(hex)});
    float zoom = (float)marker->viewer->camera.zoom;
    int side_px = int_max(1, (int)(HEX_SIZE_PX * zoom + 0.5F));
    for (int row = 0; row < side_px; row++) {
        int inset_px = (int)((float)hex_mask_inset_px(row * HEX_SIZE_PX / side_px) * zoom + 0.5F);
        fill_rect(&marker->canvas,
                  (struct rect){(int)top_left.x + inset_px, (int)top_left.y + row,
                                side_px - 2 * inset_px, 1},
                  colour);
    }
}

static void draw_edges(const struct marker *marker, struct hex hex, unsigned edges, float line_px,
                       uint32_t colour)
{
    const struct camera *camera = &marker->viewer->camera;
    if (edges && camera->zoom < SMALLEST_OUTLINED_ZOOM) {
        fill_hex(marker, hex, colour);
        return;
    }
    for (unsigned dir = 0; dir < HEX_DIR_COUNT; dir++)
        if (edges >> dir & 1)
            draw_line(&marker->canvas, camera_point(camera, hex_corner_px(hex, dir)),
                      camera_point(camera, hex_corner_px(hex, dir + 1)),
                      line_px * (float)marker->viewer->density, colour);
}

static void mark_hex(const struct marker *marker, struct hex hex, bool is_painting)
{
    const struct viewer *viewer = marker->viewer;
    const struct map *map = viewer->edition->map;
    size_t index = map_index(map, hex);
    if (viewer->fortunes && viewer->fortunes[index]) {
        uint32_t colour = viewer->fortunes[index] & CALL_LOST ? COLOUR_LOST : COLOUR_WON;
        fill_hex(marker, hex, pixel_with_alpha(colour, 56));
        draw_edges(marker, hex, CONTESTED_EDGES, 1.5F,
                   viewer->fortunes[index] & CALL_WON ? COLOUR_WON : COLOUR_LOST);
    }
    if (viewer->shows_contests) {
        const uint32_t colours[CONCERN_COUNT] = {COLOUR_ACCENT, COLOUR_WON, COLOUR_LOST};
        for (enum concern concern = CONCERN_NONE; concern < CONCERN_COUNT; concern++)
            draw_edges(marker, hex, viewer->contention.marks[concern][index] & CONTESTED_EDGES,
                       concern ? 4 : 2, colours[concern]);
    }
    /* A painted hex is marked until its edition arrives, which takes a while on a large map. */
    if (is_painting && !terrain_equals(map_get(map, hex), map_get(viewer->document.map, hex)))
        fill_hex(marker, hex, pixel_with_alpha(COLOUR_TEXT, 110));
}

/* The rim of the hexes of the map that lie within `radius` steps. */
static void draw_rim(const struct marker *marker, struct hex middle, int radius, float line_px,
                     uint32_t colour)
{
    const struct map *map = marker->viewer->edition->map;
    for (int x = middle.x - radius; x <= middle.x + radius; x++) {
        for (int y = middle.y - radius; y <= middle.y + radius; y++) {
            struct hex hex = {x, y};
            unsigned edges = 0;
            for (enum hex_dir dir = 0; dir < HEX_DIR_COUNT; dir++) {
                struct hex next = hex_neighbor(hex, dir);
                if (hex_distance(middle, next) > radius || !map_contains(map, next))
                    edges |= 1U << dir;
            }
            if (hex_distance(middle, hex) <= radius && map_contains(map, hex))
                draw_edges(marker, hex, edges, line_px, colour);
        }
    }
}

static void draw_marks(const struct marker *marker)
{
    const struct viewer *viewer = marker->viewer;
    struct rect hexes = viewer_hexes_in_view(viewer);
    bool is_painting = viewer->panel == PANEL_PALETTE;
    if (is_painting || viewer->fortunes || viewer->shows_contests)
        for (int y = hexes.y; y < hexes.y + hexes.height; y++)
            for (int x = hexes.x; x < hexes.x + hexes.width; x++)
                mark_hex(marker, (struct hex){x, y}, is_painting);
    unsigned alpha = (unsigned)((viewer->flash_end_ms - viewer->choice.at_ms) * 150 / FLASH_MS);
    for (size_t i = 0; i < viewer->flashing.count; i++)
        fill_hex(marker, viewer->flashing.items[i], pixel_with_alpha(COLOUR_ACCENT, alpha));
    struct hex outlined = is_painting ? viewer_pointed_hex(viewer) : viewer->inspected;
    int radius = is_painting ? viewer->palette.stamp.radius : 0;
    if (viewer->panel && !(is_painting && input_hotspot(viewer))) {
        draw_rim(marker, outlined, radius, 5, pixel_of(0, 0, 0, 255));
        draw_rim(marker, outlined, radius, 3, COLOUR_TEXT);
    }
}

void screen_draw_map(const struct ink *ink)
{
    const struct viewer *viewer = ink->viewer;
    const struct canvas *layer = &viewer->layer.canvas;
    struct marker marker = {viewer, ink->canvas};
    marker.canvas.area.x = viewer->camera.view.x;
    marker.canvas.area.y = viewer->camera.view.y;
    struct rect area = rect_intersect(marker.canvas.area, layer->area);
    if (area.width < marker.canvas.area.width || area.height < marker.canvas.area.height)
        fill_rect(&ink->canvas, ink->canvas.area, BACKDROP_COLOUR);
    if (!viewer->edition || !area.width)
        return;
    for (int y = area.y; y < area.y + area.height; y++)
        memcpy(canvas_at(&marker.canvas, area.x, y), canvas_at(layer, area.x, y),
               (size_t)area.width * sizeof *layer->pixels);
    struct rect picture = camera_picture(&viewer->camera);
    overlay_draw(&(struct overlay){viewer->edition->map, viewer->has_grid, viewer->has_coordinates,
                                   viewer->edition->scene.unknown_codes},
                 picture.width, picture.height, &marker.canvas);
    struct scene scene = view_scene(viewer->edition, &viewer->choice);
    scene_draw_marks(&scene, picture.width, picture.height, viewer->density, &marker.canvas,
                     &viewer->drawing_log.reporter);
    draw_marks(&marker);
}
