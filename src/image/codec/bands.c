/* Each thread takes the next band, draws and encodes it, and leaves the result in one of a few
 * slots. Whichever thread finishes the band that is due writes it, and any after it that are ready.
 */
#include "image/codec/bands.h"

#include "base/limits.h"
#include "base/workers.h"
#include "os/threads.h"

#include <stdlib.h>

enum {
    /* With spare slots a thread can go on while a slower band above is unfinished. */
    SLOTS_PER_THREAD = 2,
    /* A very wide picture gets fewer threads, so that their buffers stay under this. */
    BUFFER_BUDGET_BYTES = 512 * MEBIBYTE,
    CACHE_LINE_BYTES = 64,
};

enum slot_state { SLOT_FREE, SLOT_FILLING, SLOT_FULL };

struct slot {
    enum slot_state state;
    size_t band_number;
    struct encoded_band encoded;
};

struct pipeline {
    const struct picture *picture;
    const struct band_encoder *encoder;
    const struct reporter *reporter;
    int band_height;
    size_t band_count, slot_count;
    size_t scratch_bytes, room_bytes, pixel_bytes; /* the parts of a thread's memory */
    uint8_t *memory[LIMIT_THREADS];

    os_mutex lock; /* guards what follows */
    os_condition progress;
    struct slot slots[LIMIT_THREADS * SLOTS_PER_THREAD];
    size_t emitted_count;
    bool emitting, failed;
};

int band_height_px(int width)
{
    if (width <= 8192)
        return 72;
    return width <= 32768 ? 36 : 18;
}

/* Takes the first free slot, whose memory is the likeliest to be in use already. Only as many
 * bands as there are slots may be under way, so there always is one. NULL after a failure. */
static struct slot *take_slot(struct pipeline *pipeline, size_t band_number)
{
    os_mutex_lock(&pipeline->lock);
    while (!pipeline->failed && band_number >= pipeline->emitted_count + pipeline->slot_count)
        os_condition_wait(&pipeline->progress, &pipeline->lock);
    struct slot *slot = NULL;
    if (!pipeline->failed) {
        slot = pipeline->slots;
        while (slot->state != SLOT_FREE)
            slot++;
        slot->state = SLOT_FILLING;
        slot->band_number = band_number;
    }
    os_mutex_unlock(&pipeline->lock);
    return slot;
}

static struct slot *next_to_emit(struct pipeline *pipeline)
{
    for (size_t i = 0; i < pipeline->slot_count; i++) {
        struct slot *slot = &pipeline->slots[i];
        if (slot->state == SLOT_FULL && slot->band_number == pipeline->emitted_count)
            return slot;
    }
    return NULL;
}

/* Whichever thread finds the next band ready emits it, and those that wait behind it. */
static bool hand_over(struct pipeline *pipeline, struct slot *filled, bool encoded)
{
    os_mutex_lock(&pipeline->lock);
    filled->state = SLOT_FULL;
    pipeline->failed |= !encoded;
    while (!pipeline->failed && !pipeline->emitting) {
        struct slot *slot = next_to_emit(pipeline);
        if (!slot)
            break;
        pipeline->emitting = true;
        os_mutex_unlock(&pipeline->lock);
        bool emitted = pipeline->encoder->emit(pipeline->encoder->context, &slot->encoded);
        os_mutex_lock(&pipeline->lock);
        pipeline->emitting = false;
        pipeline->failed |= !emitted;
        pipeline->emitted_count++;
        slot->state = SLOT_FREE;
        os_condition_wake_all(&pipeline->progress);
    }
    bool failed = pipeline->failed;
    if (failed)
        os_condition_wake_all(&pipeline->progress);
    os_mutex_unlock(&pipeline->lock);
    return !failed;
}

static bool draw_and_encode(struct pipeline *pipeline, size_t number, unsigned worker,
                            struct encoded_band *out)
{
    if (!pipeline->memory[worker])
        pipeline->memory[worker] =
            malloc(pipeline->scratch_bytes + pipeline->room_bytes + pipeline->pixel_bytes);
    if (!pipeline->memory[worker])
        return report_no_memory(pipeline->reporter);
    const struct picture *picture = pipeline->picture;
    uint8_t *room = pipeline->memory[worker] + pipeline->scratch_bytes;
    int top = (int)number * pipeline->band_height;
    struct band band = {
        .number = number,
        .is_last = number + 1 == pipeline->band_count,
        .canvas = {{0, top, picture->width, int_min(pipeline->band_height, picture->height - top)},
                   (uint32_t *)(room + pipeline->room_bytes),
                   (size_t)picture->width},
        .room = room,
        .scratch = pipeline->memory[worker],
    };
    out->bytes.size = 0;
    return picture->draw(picture->context, &band.canvas, pipeline->reporter) &&
           pipeline->encoder->encode(pipeline->encoder->context, &band, out);
}

static bool run_band(void *context, size_t number, unsigned worker)
{
    struct pipeline *pipeline = context;
    struct slot *slot = take_slot(pipeline, number);
    return slot &&
           hand_over(pipeline, slot, draw_and_encode(pipeline, number, worker, &slot->encoded));
}

static size_t whole_cache_lines(size_t bytes)
{
    return (bytes + CACHE_LINE_BYTES - 1) / CACHE_LINE_BYTES * CACHE_LINE_BYTES;
}

bool bands_encode(const struct picture *picture, const struct band_encoder *encoder,
                  unsigned threads, const struct reporter *reporter)
{
    int band_height = int_min(band_height_px(picture->width), picture->height);
    size_t row_bytes = (size_t)picture->width * sizeof(uint32_t);
    struct pipeline pipeline = {
        .picture = picture,
        .encoder = encoder,
        .reporter = reporter,
        .band_height = band_height,
        .band_count = (size_t)((picture->height + band_height - 1) / band_height),
        .scratch_bytes = whole_cache_lines(encoder->scratch_bytes),
        .room_bytes = whole_cache_lines(row_bytes + (size_t)band_height + 32),
        .pixel_bytes = row_bytes * (size_t)band_height,
        .lock = OS_MUTEX_INIT,
        .progress = OS_CONDITION_INIT,
    };
    size_t affordable = BUFFER_BUDGET_BYTES / (pipeline.pixel_bytes * (1 + SLOTS_PER_THREAD));
    threads = (unsigned)int_clamp(int_min((int)threads, (int)affordable), 1, LIMIT_THREADS);
    pipeline.slot_count = threads * SLOTS_PER_THREAD;

    bool done = workers_run(threads, pipeline.band_count, run_band, &pipeline);
    for (unsigned i = 0; i < threads; i++)
        free(pipeline.memory[i]);
    for (size_t i = 0; i < pipeline.slot_count; i++)
        buffer_release(&pipeline.slots[i].encoded.bytes);
    os_condition_release(&pipeline.progress);
    os_mutex_release(&pipeline.lock);
    return done;
}
