#include "viewer/map_layer.h"

#include "base/workers.h"
#include "os/system.h"
#include "render/compose.h"
#include "render/scale/scaled.h"

enum {
    BLOCK_PX = 144,
    DRAWING_BUDGET_MS = 25,
    /* Each hex changes its frame at a different moment. Rounding those moments up to a common tick
     * lets a block be drawn once for all its hexes. */
    ANIMATION_TICK_MS = 40,
    /* A reduced picture's pixel also takes from those around it. */
    BLUR_PX = 4,
};

#define SMALLEST_ANIMATED_ZOOM 0.24

static int block_count(struct rect area)
{
    return area.width / BLOCK_PX * (area.height / BLOCK_PX);
}

static struct rect block_area(struct rect area, int number)
{
    int columns = area.width / BLOCK_PX;
    return (struct rect){area.x + number % columns * BLOCK_PX, area.y + number / columns * BLOCK_PX,
                         BLOCK_PX, BLOCK_PX};
}

void map_layer_release(struct map_layer *layer)
{
    free(layer->canvas.pixels);
    free(layer->spare_pixels);
    free(layer->due_ms);
    *layer = (struct map_layer){0};
}

void map_layer_outdate(struct map_layer *layer)
{
    for (int i = 0; i < block_count(layer->canvas.area); i++)
        layer->due_ms[i] = 0;
}

/* At another zoom than the layer's, all its blocks are about to be drawn anyway. */
void map_layer_outdate_hexes(struct map_layer *layer, const struct camera *camera,
                             const hex_list *hexes)
{
    for (int i = 0; i < block_count(layer->canvas.area); i++) {
        struct rect block = block_area(layer->canvas.area, i);
        struct rect near =
            camera_hexes_in(camera, (struct rect){block.x - BLUR_PX, block.y - BLUR_PX,
                                                  BLOCK_PX + 2 * BLUR_PX, BLOCK_PX + 2 * BLUR_PX});
        for (size_t k = 0; k < hexes->count && layer->due_ms[i]; k++)
            if (rect_contains(near, hexes->items[k].x, hexes->items[k].y))
                layer->due_ms[i] = 0;
    }
}

uint64_t map_layer_due_ms(const struct map_layer *layer)
{
    uint64_t due_ms = NEVER_MS;
    for (int i = 0; i < block_count(layer->canvas.area); i++)
        due_ms = layer->due_ms[i] < due_ms ? layer->due_ms[i] : due_ms;
    return due_ms;
}

static void copy_area(const struct canvas *to, const struct canvas *from, struct rect area)
{
    for (int y = area.y; y < area.y + area.height; y++)
        memcpy(canvas_at(to, area.x, y), canvas_at(from, area.x, y),
               (size_t)area.width * sizeof *to->pixels);
}

/* Each pixel takes the one under its middle, so a whole factor gives sharp squares. */
static void stretch_area(const struct canvas *to, const struct canvas *from, struct rect area,
                         double factor)
{
    for (int y = area.y; y < area.y + area.height; y++) {
        int from_y = (int)((y + 0.5) * factor);
        uint32_t *pixel = canvas_at(to, area.x, y);
        for (int x = area.x; x < area.x + area.width; x++) {
            int from_x = (int)((x + 0.5) * factor);
            *pixel++ = from->pixels && rect_contains(from->area, from_x, from_y)
                           ? *canvas_at(from, from_x, from_y)
                           : BACKDROP_COLOUR;
        }
    }
}

/* Moves the canvas over the camera's view. Blocks that stay keep their pixels; the others become
 * due, and until then show the old pixels, stretched. False when memory runs out. */
static bool follow_camera(struct map_layer *layer, const struct camera *camera)
{
    struct rect view = camera->view;
    struct rect area = {
        floor_div(view.x, BLOCK_PX) * BLOCK_PX, floor_div(view.y, BLOCK_PX) * BLOCK_PX,
        (view.width / BLOCK_PX + 2) * BLOCK_PX, (view.height / BLOCK_PX + 2) * BLOCK_PX};
    struct rect old = layer->canvas.area;
    bool has_same_size = area.width == old.width && area.height == old.height;
    if (has_same_size && area.x == old.x && area.y == old.y && layer->zoom == camera->zoom)
        return true;
    struct canvas canvas = {area, has_same_size ? layer->spare_pixels : NULL, (size_t)area.width};
    uint64_t *due_ms = calloc((size_t)block_count(area), sizeof *due_ms);
    if (due_ms && !canvas.pixels)
        canvas.pixels = malloc((size_t)area.width * (size_t)area.height * sizeof *canvas.pixels);
    if (!due_ms || !canvas.pixels) {
        free(due_ms);
        return false;
    }
    for (int i = 0; i < block_count(area); i++) {
        struct rect block = block_area(area, i);
        if (layer->zoom != camera->zoom || !rect_contains(old, block.x, block.y)) {
            stretch_area(&canvas, &layer->canvas, block, layer->zoom / camera->zoom);
            continue;
        }
        copy_area(&canvas, &layer->canvas, block);
        due_ms[i] = layer->due_ms[(block.y - old.y) / BLOCK_PX * (old.width / BLOCK_PX) +
                                  (block.x - old.x) / BLOCK_PX];
    }
    uint32_t *spare_pixels = has_same_size ? layer->canvas.pixels : NULL;
    if (has_same_size)
        free(layer->due_ms);
    else
        map_layer_release(layer);
    layer->canvas = canvas;
    layer->spare_pixels = spare_pixels;
    layer->due_ms = due_ms;
    layer->zoom = camera->zoom;
    return true;
}

struct drawing {
    struct map_layer *layer;
    const struct camera *camera;
    struct scene scene;
    struct picture picture; /* at the zoom, or at 1x if that is larger */
    uint64_t deadline_ms;
    bool is_catching_up; /* some blocks are outdated, so those that only animate must wait */
    atomic_int started_count;
    const struct reporter *reporter;
};

static uint64_t next_change_ms(const struct drawing *drawing, struct rect area)
{
    const struct scene *scene = &drawing->scene;
    struct rect hexes = map_clip(scene->match->map, camera_hexes_in(drawing->camera, area));
    uint64_t next_ms;
    hexes_next_change(scene, hexes, scene->look.at_ms + ANIMATION_TICK_MS, &next_ms, NULL);
    if (next_ms == NEVER_MS)
        return NEVER_MS;
    return (next_ms + ANIMATION_TICK_MS - 1) / ANIMATION_TICK_MS * ANIMATION_TICK_MS;
}

static bool draw_block(void *context, size_t number, unsigned worker)
{
    (void)worker;
    struct drawing *drawing = context;
    struct map_layer *layer = drawing->layer;
    if (layer->due_ms[number] > (drawing->is_catching_up ? 0 : drawing->scene.look.at_ms))
        return true;
    /* The first block is drawn even past the deadline, so that every frame makes progress. */
    if (drawing->is_catching_up && atomic_fetch_add(&drawing->started_count, 1) &&
        os_clock_ms() > drawing->deadline_ms)
        return true;
    layer->due_ms[number] = NEVER_MS;
    struct rect block = block_area(layer->canvas.area, (int)number);
    struct rect area = rect_intersect(block, camera_picture(drawing->camera));
    /* Above 1x the zoom is a whole number that divides a block's side, so a block is drawn at 1x
     * and then enlarged. */
    int factor = layer->zoom > 1 ? (int)(layer->zoom + 0.5) : 1;
    uint32_t pixels[BLOCK_PX * BLOCK_PX];
    struct canvas drawn = {
        {area.x / factor, area.y / factor, area.width / factor, area.height / factor},
        pixels,
        BLOCK_PX};
    bool is_empty = !area.width || !area.height;
    if (!is_empty && !drawing->picture.draw(drawing->picture.context, &drawn, drawing->reporter))
        return true;
    if (area.width < BLOCK_PX || area.height < BLOCK_PX)
        fill_rect(&layer->canvas, block, BACKDROP_COLOUR);
    if (is_empty)
        return true;
    if (factor == 1)
        copy_area(&layer->canvas, &drawn, area);
    else
        stretch_area(&layer->canvas, &drawn, area, 1.0 / factor);
    if (drawing->scene.look.is_animated)
        layer->due_ms[number] = next_change_ms(drawing, area);
    return true;
}

bool map_layer_update(struct map_layer *layer, const struct camera *camera,
                      const struct edition *edition, const struct view_choice *choice,
                      const struct reporter *reporter)
{
    if (!follow_camera(layer, camera))
        return report_no_memory(reporter);
    uint64_t due_ms = map_layer_due_ms(layer);
    if (due_ms > choice->at_ms)
        return true;
    struct drawing drawing = {layer,
                              camera,
                              view_scene(edition, choice),
                              .deadline_ms = os_clock_ms() + DRAWING_BUDGET_MS,
                              .is_catching_up = due_ms == 0,
                              .reporter = reporter};
    drawing.scene.look.is_animated = choice->is_animated && camera->zoom >= SMALLEST_ANIMATED_ZOOM;
    struct scaled_scene scaled;
    drawing.picture = camera->zoom >= 1 ? scene_picture(&drawing.scene)
                                        : scaled_picture(&scaled, &drawing.scene, camera->zoom);
    return workers_run(art_threads(edition->rules->art), (size_t)block_count(layer->canvas.area),
                       draw_block, &drawing);
}
