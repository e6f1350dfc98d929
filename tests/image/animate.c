/* For shell tests: animate OUTPUT rgb|rgba
 * Writes a seeded animation, and prints each frame's duration. Frame N is also saved as N.png. */
#include "base/array.h"
#include "image/codec/animation.h"

#include <stdio.h>

enum { WIDTH = 61, HEIGHT = 160 };

static uint32_t next_random(unsigned *seed)
{
    *seed = *seed * 1664525 + 1013904223;
    return *seed >> 8;
}

static void scribble(const struct bitmap *frame, struct rect area, unsigned *seed)
{
    area = rect_intersect(area, (struct rect){0, 0, WIDTH, HEIGHT});
    for (int y = area.y; y < area.y + area.height; y++)
        for (int x = area.x; x < area.x + area.width; x++)
            bitmap_row(frame, y)[x] =
                pixel_with_alpha(next_random(seed), 1 + next_random(seed) % 255);
}

int main(int count, char **arguments)
{
    static const struct {
        struct rect changed;
        unsigned duration_ms;
    } steps[] = {{{9, 9, 1, 1}, 50},      {{3, 5, 20, 150}, 125}, {{0, 0, 0, 0}, 70000},
                 {{50, 151, 99, 99}, 20}, {{0, 0, 61, 160}, 333}, {{60, 0, 1, 1}, 100}};
    static uint32_t pixels[WIDTH * HEIGHT];
    const struct bitmap frame = {WIDTH, HEIGHT, pixels};
    struct animation_plan plan = {WIDTH, HEIGHT, count > 2 && strcmp(arguments[2], "rgba") == 0,
                                  COUNT_OF(steps), .encoding = {.threads = 2}};
    if (count != 3 || !picture_format_of(arguments[1], &plan.encoding.format))
        return 2;

    unsigned seed = 1;
    scribble(&frame, (struct rect){0, 0, WIDTH, HEIGHT}, &seed);
    struct picture still = picture_of_bitmap(&frame, plan.has_alpha);
    struct animation *animation = animation_begin(arguments[1], plan, NULL);
    bool written = animation != NULL;
    for (size_t i = 0; written && i < COUNT_OF(steps); i++) {
        char name[32];
        snprintf(name, sizeof name, "%zu.png", i);
        printf("%u\n", steps[i].duration_ms);
        scribble(&frame, steps[i].changed, &seed);
        written = animation_add_frame(animation, &frame, steps[i].changed, steps[i].duration_ms) &&
                  picture_write(&still, name, (struct encoding){.threads = 1}, NULL);
    }
    return !animation_finish(animation, written);
}
