/* Writes a scene's motion as an endless animation. Each frame is the scene at one moment. */
#ifndef TERRAC_RENDER_EXPORT_FILM_H
#define TERRAC_RENDER_EXPORT_FILM_H

#include "render/export/meter.h"
#include "render/framing.h"

enum {
    LIMIT_FILM_MS = 600000,
    /* Without a stated length, a loop longer than this is cut short, but to no less than that. */
    FILM_LONGEST_LOOP_MS = 6000,
    FILM_SHORTEST_CUT_MS = 2000,
    FILM_USUAL_FRAME_MS = 50,
};

struct film_plan {
    struct framing framing;
    uint32_t duration_ms; /* 0 for the scene's own loop, or a part of it */
    /* Hexes start at random, so something may change in every millisecond. Changes that come
     * sooner than this after a frame wait for the next. At least 1. */
    uint32_t shortest_frame_ms;
    struct encoding encoding;
};

struct film_facts {
    uint32_t duration_ms, frame_count;
    uint64_t loop_ms; /* the scene's own: 1 if nothing moves, NEVER_MS if too long to count */
};

/* picture_check_size, for an animation. */
bool film_check_size(int width, int height, enum picture_format format, const char *remedy,
                     const struct origin *at, const struct reporter *reporter);

/* `scene` is animated, and the film starts at its moment. `path` may be "-". */
bool film_write(const struct scene *scene, struct film_plan plan, const char *path,
                struct film_facts *facts, const struct meter *meter,
                const struct reporter *reporter);

#endif
