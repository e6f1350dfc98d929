#include "base/workers.h"
#include "library/handles.h"
#include "render/camera/clipped.h"
#include "render/compose.h"
#include "workspace/editing.h"

struct terrac_scene *terrac_scene_new(const struct terrac_rules *rules,
                                      const struct terrac_map *map, const char *time,
                                      const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct look look = {.is_animated = true};
    if (!time_find(rules->loaded->set, time, &look.time, reporter))
        return NULL;
    struct edition *edition =
        edition_new(rules->loaded, map_copy(map->map, reporter), look, reporter);
    struct terrac_scene *scene = edition ? handle_new(sizeof *scene, reporter) : NULL;
    if (scene)
        *scene = (struct terrac_scene){edition, {edition->map}, rules->threads};
    else
        edition_drop(edition);
    return scene;
}

void terrac_scene_free(struct terrac_scene *scene)
{
    if (scene)
        edition_drop(scene->edition);
    free(scene);
}

bool terrac_scene_set(struct terrac_scene *scene, int x, int y, const char *code,
                      const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct hex_edit edit = {.hex = {x, y}};
    bool is_code = parse_code(code, &edit.terrain, reporter);
    /* An edit of no hexes leaves no changes to tell of. */
    return edition_edit(scene->edition, &edit, is_code ? 1 : 0, reporter) && is_code;
}

bool terrac_scene_set_time(struct terrac_scene *scene, const char *time,
                           const struct terrac_log *log)
{
    struct time_of_day found;
    if (!time_find(scene->edition->rules->set, time, &found, REPORTER_FOR(log)))
        return false;
    scene->edition->scene.look.time = found;
    return true;
}

const struct terrac_map *terrac_scene_map(const struct terrac_scene *scene)
{
    return &scene->map;
}

bool terrac_scene_changes(const struct terrac_scene *scene,
                          void (*visit)(void *context, int x, int y), void *context,
                          const struct terrac_log *log)
{
    struct scene still = scene_at(scene, TERRAC_STILL);
    hex_list changed = {0};
    bool found = scene_changes(&still, edition_past(scene->edition), &changed, REPORTER_FOR(log));
    for (size_t i = 0; found && i < changed.count; i++)
        visit(context, changed.items[i].x, changed.items[i].y);
    free(changed.items);
    return found;
}

bool terrac_scene_walk(const struct terrac_scene *scene, int x, int y,
                       void (*visit)(void *context, const char *path, int layer), void *context,
                       const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct hex hex = {x, y};
    struct scene still = scene_at(scene, TERRAC_STILL);
    shown_images stack = {0};
    bool found = map_require_hex(scene->edition->map, hex, reporter) &&
                 scene_stack(&still, hex, STACK_WHOLE, &stack, reporter);
    for (size_t i = 0; found && i < stack.count; i++)
        visit(context, ruleset_text(scene->edition->match->set, stack.items[i].frame->path),
              stack.items[i].image->layer);
    free(stack.items);
    return found;
}

void terrac_scene_size(const struct terrac_scene *scene, int *width_px, int *height_px)
{
    *width_px = map_picture_width_px(scene->edition->map);
    *height_px = map_picture_height_px(scene->edition->map);
}

bool terrac_scene_render(const struct terrac_scene *scene, int x_px, int y_px, int width_px,
                         int height_px, uint32_t *pixels, size_t stride_px,
                         const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct scene still = scene_at(scene, TERRAC_STILL);
    struct picture picture = scene_picture(&still);
    if (x_px < 0 || y_px < 0 || width_px < 1 || height_px < 1 || width_px > picture.width - x_px ||
        height_px > picture.height - y_px || stride_px < (size_t)width_px)
        return report_error(reporter, NULL, CODE_USAGE,
                            "%dx%d at %d,%d must lie inside the picture of %dx%d, and be no wider "
                            "than the stride of %zu",
                            width_px, height_px, x_px, y_px, picture.width, picture.height,
                            stride_px);
    struct canvas canvas = {{x_px, y_px, width_px, height_px}, NULL, stride_px};
    canvas.pixels = pixels;
    return picture_draw_clipped(&picture, &canvas, 1, reporter);
}

bool terrac_scene_save(const struct terrac_scene *scene, const char *path,
                       const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    struct encoding encoding = {.threads = scene->threads ? scene->threads : workers_available()};
    char room[OS_PATH_BYTES];
    if (!picture_format_of(as_file_name(path, room), &encoding.format))
        return report_error(reporter, IN_FILE(path), CODE_USAGE,
                            "a picture's name ends in .png, .jpg or .webp");
    struct scene still = scene_at(scene, TERRAC_STILL);
    struct picture picture = scene_picture(&still);
    return picture_write(&picture, path, encoding, reporter);
}
