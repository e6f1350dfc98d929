/* What every image function needs: its messages, its limits and its pixels. */
#include "image/functions/functions.h"

bool call_skip(const struct call *call, const char *reason)
{
    const struct evaluation *evaluation = call->evaluation;
    if (!evaluation->size_only)
        report_warning(evaluation->reporter, evaluation->at, CODE_IMAGE_FUNCTION,
                       "~%.*s is skipped in %.*s: %s", SLICE_ARGS(call->written.name),
                       SLICE_ARGS(evaluation->path), reason);
    return true;
}

bool call_fail(const struct call *call, enum code code, const char *cause)
{
    const struct evaluation *evaluation = call->evaluation;
    return report_error(evaluation->reporter, evaluation->at, code, "~%.*s fails in %.*s: %s",
                        SLICE_ARGS(call->written.name), SLICE_ARGS(evaluation->path), cause);
}

bool evaluation_count(struct evaluation *evaluation, uint64_t pixels, enum pixel_cost cost)
{
    evaluation->work += pixels * cost;
    return evaluation->work <= IMAGE_WORK_LIMIT ||
           report_error(evaluation->reporter, evaluation->at, CODE_LIMIT,
                        "%.*s takes more than the limit for one image path, which is the work of "
                        "copying %d MiB of pixels",
                        SLICE_ARGS(evaluation->path), IMAGE_WORK_LIMIT / MEBIBYTE * 4);
}

static uint64_t share_of_loader_limit(uint64_t work)
{
    uint64_t ordinary = work < ORDINARY_PATH_WORK ? work : ORDINARY_PATH_WORK;
    return ordinary / ORDINARY_WORK_DIVISOR + (work - ordinary);
}

bool evaluation_spend(struct evaluation *evaluation, uint64_t pixels, enum pixel_cost cost)
{
    if (!evaluation_count(evaluation, pixels, cost))
        return false;
    uint64_t before = share_of_loader_limit(evaluation->fresh_work);
    evaluation->fresh_work += evaluation->size_only ? 0 : pixels * cost;
    uint64_t more = share_of_loader_limit(evaluation->fresh_work) - before;
    return !more || atomic_fetch_add(&evaluation->store->work, more) + more <= LOADER_WORK_LIMIT ||
           report_error(evaluation->reporter, evaluation->at, CODE_LIMIT,
                        "with %.*s, the images take more than the limit for all image paths "
                        "together, which is the work of copying %d MiB of pixels",
                        SLICE_ARGS(evaluation->path), LOADER_WORK_LIMIT / MEBIBYTE * 4);
}

bool call_replace(const struct call *call, int64_t width, int64_t height, enum pixel_cost cost,
                  painter *paint, const void *settings)
{
    struct evaluation *evaluation = call->evaluation;
    if (!bitmap_check_size(width, height, evaluation->path, evaluation->at, evaluation->reporter))
        return false;
    struct bitmap result = {(int)width, (int)height, NULL};
    if (!evaluation_spend(evaluation, bitmap_area(&result), cost))
        return false;
    if (!evaluation->size_only) {
        if (!bitmap_create(&result, result.width, result.height, evaluation->at,
                           evaluation->reporter))
            return false;
        paint(&result, &call->image->bitmap, settings);
    }
    held_image_release(call->image);
    call->image->bitmap = result;
    return true;
}

const struct bitmap *call_edit(const struct call *call, enum pixel_cost cost)
{
    struct evaluation *evaluation = call->evaluation;
    bool ready = evaluation_spend(evaluation, bitmap_area(&call->image->bitmap), cost) &&
                 held_image_own(call->image, evaluation->reporter);
    return ready ? &call->image->bitmap : NULL;
}
