/* A halo is an image of any size, or a list of frames, centred on its hex. It is neither cut nor
 * tinted. */
#include "render/shown/prop_lists.h"
#include "rules/compile/brackets.h"

static bool add_frames(struct props *props, const struct scene *scene,
                       const struct expansion *expansion, struct halo *halo,
                       const struct reporter *reporter)
{
    for (size_t i = 0; i < expansion->ends.count; i++) {
        struct slice path = expansion_item(expansion, i);
        uint32_t duration_ms = frame_take_duration(&path);
        struct prop_image image = {0};
        if (path.size && !props_find_image(props, scene, path, &halo->item->at, &image, reporter))
            return false;
        if (!image.path)
            continue;
        if (!ARRAY_PUSH(&props->frames, (struct halo_frame){image.path, duration_ms}))
            return report_no_memory(reporter);
        halo->frames.count++;
        halo->loop_ms += duration_ms;
        halo->width_px = int_max(halo->width_px, image.width_px);
        halo->height_px = int_max(halo->height_px, image.height_px);
    }
    halo->loop_ms = halo->frames.count > 1 ? halo->loop_ms : 0;
    return true;
}

static bool read_frames(struct props *props, const struct scene *scene, struct halo *halo,
                        const struct reporter *reporter)
{
    struct expansion expansion = {0};
    enum expansion_result result = brackets_expand(&expansion, slice_of(halo->item->halo));
    bool is_read;
    if (result == EXPANSION_NO_MEMORY)
        is_read = report_no_memory(reporter);
    else if (result == EXPANSION_TOO_LONG ||
             (props->listed_frame_count += expansion.ends.count) > LIMIT_HALO_FRAMES)
        is_read = report_error(reporter, &halo->item->at, CODE_LIMIT,
                               "halos have more than the limit of %d frames each, or %d in all",
                               LIMIT_BRACKET_ITEMS, LIMIT_HALO_FRAMES);
    else
        is_read = add_frames(props, scene, &expansion, halo, reporter);
    expansion_release(&expansion);
    return is_read;
}

bool props_add_halo(struct props *props, const struct scene *scene,
                    const struct scenario_item *item, const struct reporter *reporter)
{
    struct halo halo = {item, .frames.first = (uint32_t)props->frames.count};
    struct halo last = props->halos.count ? props->halos.items[props->halos.count - 1] : halo;
    if (props->halos.count && strcmp(last.item->halo, item->halo) == 0)
        halo = (struct halo){item, last.frames, last.loop_ms, last.width_px, last.height_px};
    else if (!read_frames(props, scene, &halo, reporter))
        return false;
    props->tallest_halo_px = int_max(props->tallest_halo_px, halo.height_px);
    return ARRAY_PUSH(&props->halos, halo) || report_no_memory(reporter);
}

bool props_check_halos(const struct props *props, const struct reporter *reporter)
{
    double megapixels = 0;
    for (size_t i = 0; i < props->halos.count; i++) {
        const struct halo *halo = &props->halos.items[i];
        megapixels += 1e-6 * halo->width_px * halo->height_px;
        if (megapixels > LIMIT_SPILLED_MEGAPIXELS)
            return report_error(reporter, &halo->item->at, CODE_LIMIT,
                                "the halos cover more than the limit of %d million pixels",
                                LIMIT_SPILLED_MEGAPIXELS);
    }
    return true;
}

static struct rect centred_on(struct hex hex, int width_px, int height_px)
{
    return (struct rect){hex_left_px(hex) + HEX_SIZE_PX / 2 - width_px / 2,
                         hex_top_px(hex) + HEX_SIZE_PX / 2 - height_px / 2, width_px, height_px};
}

static struct rect box_of(const struct halo *halo)
{
    return centred_on(halo->item->hex, halo->width_px, halo->height_px);
}

static size_t first_in_row(const struct props *props, int row)
{
    size_t first = 0;
    for (size_t end = props->halos.count; first < end;) {
        size_t middle = (first + end) / 2;
        if (props->halos.items[middle].item->hex.y < row)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

/* The next halo after `last` that overlaps the area; the first if `last` is NULL. */
static const struct halo *next_over(const struct scene *scene, struct rect area,
                                    const struct halo *last)
{
    const struct props *props = scene->props;
    if (!scene_shows(scene, SHOWN_ITEMS) || scene->look.is_peeled)
        return NULL;
    int reach_px = props->tallest_halo_px / 2 + HEX_SIZE_PX;
    int last_row = (area.y + area.height + reach_px) / HEX_SIZE_PX;
    size_t i = last ? (size_t)(last - props->halos.items) + 1
                    : first_in_row(props, (area.y - reach_px) / HEX_SIZE_PX);
    for (; i < props->halos.count && props->halos.items[i].item->hex.y <= last_row; i++) {
        struct rect overlap = rect_intersect(area, box_of(&props->halos.items[i]));
        if (overlap.width && overlap.height)
            return &props->halos.items[i];
    }
    return NULL;
}

/* `left_ms` gets for how much longer it shows. */
static const struct halo_frame *frame_now(const struct scene *scene, const struct halo *halo,
                                          uint64_t *left_ms)
{
    const struct halo_frame *frame = &scene->props->frames.items[halo->frames.first];
    *left_ms = 0;
    if (!halo->loop_ms || !scene->look.is_animated)
        return frame;
    uint64_t into_ms = scene->look.at_ms % halo->loop_ms;
    for (; into_ms >= frame->duration_ms; frame++)
        into_ms -= frame->duration_ms;
    *left_ms = frame->duration_ms - into_ms;
    return frame;
}

static void blend_sprite(const struct sprite *sprite, struct rect box, const struct canvas *canvas,
                         const struct kernels *kernels)
{
    struct rect area = rect_intersect(box, canvas->area);
    for (int y = area.y; y < area.y + area.height; y++) {
        struct sprite_row row = sprite->rows[y - box.y];
        int start = int_max(row.start, area.x - box.x);
        int end = int_min(row.end, area.x + area.width - box.x);
        if (start < end)
            kernels->blend(canvas_at(canvas, box.x + start, y),
                           sprite->pixels + row.first_pixel + (start - row.start),
                           (size_t)(end - start));
    }
}

bool scene_draw_halos(const struct scene *scene, const struct canvas *canvas,
                      const struct reporter *reporter)
{
    for (const struct halo *halo = NULL; (halo = next_over(scene, canvas->area, halo));) {
        uint64_t left_ms;
        struct loose_image image = {frame_now(scene, halo, &left_ms)->path, .at = &halo->item->at};
        const struct piece *piece = art_loose_piece(scene->art, image, reporter);
        if (!piece)
            return false;
        const struct sprite *sprite = piece->sprite;
        blend_sprite(sprite, centred_on(halo->item->hex, sprite->width, sprite->height), canvas,
                     scene->kernels);
    }
    return true;
}

void scene_visit_halos(const struct scene *scene, struct rect area,
                       void (*visit)(void *context, struct rect box), void *context)
{
    for (const struct halo *halo = NULL; (halo = next_over(scene, area, halo));)
        visit(context, box_of(halo));
}

void scene_add_halo_motion(const struct scene *scene, struct hex_motion *motion)
{
    for (const struct halo *halo = NULL; (halo = next_over(scene, motion->reach, halo));) {
        uint64_t left_ms;
        frame_now(scene, halo, &left_ms);
        if (!left_ms)
            continue;
        if (scene->look.at_ms + left_ms < motion->next_change_ms)
            motion->next_change_ms = scene->look.at_ms + left_ms;
        motion->loop_ms = loops_join(motion->loop_ms, halo->loop_ms);
    }
}
