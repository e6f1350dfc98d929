#include "library/handles.h"

struct terrac_atlas *terrac_atlas_new(const struct terrac_rules *rules, int side_px,
                                      const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    if (side_px < ATLAS_LEAST_SHEET_PX || side_px > LIMIT_ATLAS_SHEET_PX) {
        report_error(reporter, NULL, CODE_LIMIT,
                     "a sheet's side is from %d to the limit of %d pixels, not %d",
                     ATLAS_LEAST_SHEET_PX, LIMIT_ATLAS_SHEET_PX, side_px);
        return NULL;
    }
    struct terrac_atlas *atlas = handle_new(sizeof *atlas, reporter);
    struct atlas_spec spec = {.sheet_px = side_px, .padding_px = ATLAS_PADDING_PX};
    if (atlas)
        *atlas = (struct terrac_atlas){atlas_new(spec, reporter), rules_hold(rules->loaded)};
    if (atlas && atlas->atlas)
        return atlas;
    terrac_atlas_free(atlas);
    return NULL;
}

void terrac_atlas_free(struct terrac_atlas *atlas)
{
    if (atlas) {
        atlas_free(atlas->atlas);
        rules_drop(atlas->rules);
    }
    free(atlas);
}

bool require_same_rules(const struct terrac_atlas *atlas, const struct terrac_scene *scene,
                        const struct reporter *reporter)
{
    return atlas->rules == scene->edition->rules ||
           report_error(reporter, NULL, CODE_USAGE,
                        "the atlas and the scene were made with different rules");
}

bool terrac_atlas_add(struct terrac_atlas *atlas, const struct terrac_scene *scene,
                      const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    const struct map *map = scene->edition->map;
    struct scene still = scene_at(scene, TERRAC_STILL);
    return require_same_rules(atlas, scene, reporter) &&
           atlas_add_hexes(atlas->atlas, &still, (struct rect){0, 0, map->width, map->height},
                           reporter) &&
           atlas_pack(atlas->atlas, reporter);
}

static bool has_sheet(const struct terrac_atlas *atlas, int sheet)
{
    return sheet >= 0 && (uint32_t)sheet < atlas_sheet_count(atlas->atlas);
}

int terrac_atlas_revision(const struct terrac_atlas *atlas, int sheet)
{
    return has_sheet(atlas, sheet) ? (int)atlas_images_on_sheet(atlas->atlas, (uint32_t)sheet) : 0;
}

bool terrac_atlas_draw(const struct terrac_atlas *atlas, int sheet, uint32_t *pixels,
                       size_t stride_px, const struct terrac_log *log)
{
    const struct reporter *reporter = REPORTER_FOR(log);
    if (!has_sheet(atlas, sheet))
        return report_error(reporter, NULL, CODE_USAGE, "the atlas has no sheet %d", sheet);
    struct picture picture = atlas_sheet_picture(atlas->atlas, (uint32_t)sheet);
    struct canvas canvas = {{0, 0, picture.width, picture.height}, NULL, stride_px};
    canvas.pixels = pixels;
    return require_stride(stride_px, picture.width, reporter) &&
           picture_draw(&picture, &canvas, art_threads(atlas->rules->art), reporter);
}
