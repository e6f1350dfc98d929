/* One bitmap holds the current frame. It is divided into patches, and a step of the timeline
 * redraws only those that a changed hex reaches. */
#include "render/export/film.h"

#include "base/workers.h"
#include "image/codec/animation.h"
#include "render/export/timeline.h"

enum { PATCH_WIDTH_PX = 9, PATCH_HEIGHT_PX = 36 };

struct film {
    struct film_plan plan;
    const struct reporter *reporter;
    struct scene scene;
    struct framed_scene framed;
    struct picture picture;
    struct timeline timeline;
    struct bitmap frame;
    int patch_columns, patch_rows;
    bool *is_stale; /* by patch */
};

bool film_check_size(int width, int height, enum picture_format format, const char *remedy,
                     const struct origin *at, const struct reporter *reporter)
{
    if (int_max(width, height) > LIMIT_IMAGE_SIDE_PX ||
        (int64_t)width * height * 4 > LIMIT_IMAGE_BYTES)
        return report_error(reporter, at, CODE_LIMIT,
                            "the picture is %dx%d, past the limit for an animation of %d pixels a "
                            "side and %d MiB a frame%s%s",
                            width, height, LIMIT_IMAGE_SIDE_PX, LIMIT_IMAGE_BYTES / MEBIBYTE,
                            remedy ? "; use " : "", remedy ? remedy : "");
    return picture_check_size(width, height, format, remedy, at, reporter);
}

static uint32_t choose_duration_ms(struct timeline *timeline, uint64_t loop_ms)
{
    if (loop_ms > 1 && loop_ms <= FILM_LONGEST_LOOP_MS)
        return (uint32_t)loop_ms;
    uint32_t common_ms = (uint32_t)timeline_common_loop_ms(timeline, FILM_LONGEST_LOOP_MS);
    return (FILM_SHORTEST_CUT_MS + common_ms - 1) / common_ms * common_ms;
}

static uint64_t film_end_ms(const struct film *film)
{
    return film->timeline.start_ms + film->plan.duration_ms;
}

/* The last frame is not left too short either, since players stretch very short frames. */
static uint64_t frame_end_ms(const struct film *film)
{
    uint64_t soonest_ms = film->timeline.scene.look.at_ms + film->plan.shortest_frame_ms;
    uint64_t next_ms = timeline_next_change_ms(&film->timeline);
    if (next_ms < soonest_ms)
        next_ms = soonest_ms;
    bool is_last =
        next_ms >= film_end_ms(film) || film_end_ms(film) - next_ms < film->plan.shortest_frame_ms;
    return is_last ? film_end_ms(film) : next_ms;
}

/* An animated PNG states its number of frames before the first one. */
static bool count_frames(struct film *film, uint32_t *count)
{
    *count = 1;
    for (uint64_t at_ms; (at_ms = frame_end_ms(film)) < film_end_ms(film); ++*count)
        if (!timeline_step(&film->timeline, at_ms, film->reporter))
            return false;
    timeline_rewind(&film->timeline);
    return true;
}

static struct rect rect_enclose(struct rect a, struct rect b)
{
    if (!a.width)
        return b;
    int x = int_min(a.x, b.x);
    int y = int_min(a.y, b.y);
    return (struct rect){x, y, int_max(a.x + a.width, b.x + b.width) - x,
                         int_max(a.y + a.height, b.y + b.height) - y};
}

/* Gives the area that holds all the changes. */
static struct rect mark_stale_patches(struct film *film)
{
    struct rect changed = {0};
    for (size_t i = 0; i < film->timeline.hexes.count; i++) {
        const struct moving_hex *moving = &film->timeline.hexes.items[i];
        if (!moving->has_changed)
            continue;
        struct rect reach = moving->reach;
        changed = rect_enclose(changed, reach);
        for (int y = reach.y / PATCH_HEIGHT_PX; y * PATCH_HEIGHT_PX < reach.y + reach.height; y++)
            for (int x = reach.x / PATCH_WIDTH_PX; x * PATCH_WIDTH_PX < reach.x + reach.width; x++)
                film->is_stale[y * film->patch_columns + x] = true;
    }
    return changed;
}

static bool redraw_patch_row(void *context, size_t row, unsigned worker)
{
    (void)worker;
    const struct film *film = context;
    bool *is_stale = film->is_stale + row * (size_t)film->patch_columns;
    struct canvas whole = canvas_of(&film->frame);
    for (int column = 0; column < film->patch_columns; column++) {
        int first = column;
        for (; column < film->patch_columns && is_stale[column]; column++)
            is_stale[column] = false;
        if (column == first)
            continue;
        struct rect area = rect_intersect(
            whole.area, (struct rect){first * PATCH_WIDTH_PX, (int)row * PATCH_HEIGHT_PX,
                                      (column - first) * PATCH_WIDTH_PX, PATCH_HEIGHT_PX});
        struct canvas run = {area, canvas_at(&whole, area.x, area.y), whole.stride_px};
        if (!film->picture.draw(film->picture.context, &run, film->reporter))
            return false;
    }
    return true;
}

static bool add_frames(struct film *film, struct animation *animation, const struct meter *meter)
{
    unsigned threads = film->plan.encoding.threads;
    struct canvas whole = canvas_of(&film->frame);
    if (!picture_draw(&film->picture, &whole, threads, film->reporter))
        return false;
    for (struct rect changed = whole.area;;) {
        uint64_t end_ms = frame_end_ms(film);
        unsigned shown_ms = (unsigned)(end_ms - film->scene.look.at_ms);
        if (!animation_add_frame(animation, &film->frame, changed, shown_ms))
            return false;
        meter_advance(meter, (double)shown_ms / film->plan.duration_ms);
        if (end_ms == film_end_ms(film))
            return true;
        film->scene.look.at_ms = end_ms;
        if (!timeline_step(&film->timeline, end_ms, film->reporter))
            return false;
        changed = mark_stale_patches(film);
        if (!workers_run(threads, (size_t)film->patch_rows, redraw_patch_row, film))
            return false;
    }
}

static bool prepare_film(struct film *film, struct film_facts *facts)
{
    const struct picture *picture = &film->picture;
    if (!film_check_size(picture->width, picture->height, film->plan.encoding.format, NULL, NULL,
                         film->reporter) ||
        !timeline_init(&film->timeline, &film->framed, film->reporter) ||
        !bitmap_create(&film->frame, picture->width, picture->height, NULL, film->reporter))
        return false;
    film->patch_columns = (picture->width - 1) / PATCH_WIDTH_PX + 1;
    film->patch_rows = (picture->height - 1) / PATCH_HEIGHT_PX + 1;
    film->is_stale = calloc((size_t)film->patch_columns, (size_t)film->patch_rows * sizeof(bool));
    if (!film->is_stale)
        return report_no_memory(film->reporter);
    facts->loop_ms = timeline_loop_ms(&film->timeline);
    if (!film->plan.duration_ms)
        film->plan.duration_ms = choose_duration_ms(&film->timeline, facts->loop_ms);
    facts->duration_ms = film->plan.duration_ms;
    return count_frames(film, &facts->frame_count);
}

bool film_write(const struct scene *scene, struct film_plan plan, const char *path,
                struct film_facts *facts, const struct meter *meter,
                const struct reporter *reporter)
{
    struct film film = {.plan = plan, .reporter = reporter, .scene = *scene};
    film.picture = framed_picture(&film.framed, &film.scene, plan.framing);
    struct animation *animation = NULL;
    if (prepare_film(&film, facts))
        animation =
            animation_begin(path,
                            (struct animation_plan){film.picture.width, film.picture.height, false,
                                                    facts->frame_count, plan.encoding},
                            reporter);
    bool written = animation && animation_finish(animation, add_frames(&film, animation, meter));
    free(film.is_stale);
    bitmap_release(&film.frame);
    timeline_release(&film.timeline);
    return written;
}
