#include "viewer/headless.h"

#include "os/files.h"
#include "os/system.h"
#include "viewer/drop.h"
#include "viewer/screen.h"

#include <time.h>

enum { PATIENCE_SECONDS = 60 };

static int measure(void *context, enum face face, const char *text)
{
    (void)context, (void)face;
    return text_width_px(text, 1);
}

static void draw(void *context, enum face face, const struct canvas *canvas, int x, int y,
                 const char *text, uint32_t colour)
{
    (void)context, (void)face;
    draw_text(canvas, x, y, text, (struct text_style){.colour = colour});
}

static void wake(void *news)
{
    sem_post(news);
}

bool headless_open(struct headless *headless, struct reloader_setup setup, int width, int height)
{
    headless->frame = (struct bitmap){0};
    sem_init(&headless->news, 0, 0);
    setup.wake = wake;
    setup.wake_context = &headless->news;
    bool is_folder = setup.map_path && os_status(setup.map_path).kind == OS_FOLDER;
    if (!(is_folder ? viewer_open_dropped : viewer_open)(&headless->viewer, &setup))
        return false;
    headless->viewer.choice.is_animated = false;
    viewer_resize(&headless->viewer, width, height, 1);
    return bitmap_create(&headless->frame, width, height, NULL, setup.reporter) &&
           reloader_start(headless->viewer.reloader);
}

void headless_close(struct headless *headless)
{
    viewer_close(&headless->viewer);
    bitmap_release(&headless->frame);
    sem_destroy(&headless->news);
}

void headless_draw(struct headless *headless)
{
    do {
        viewer_advance(&headless->viewer, os_clock_ms());
        screen_draw(&headless->viewer, &headless->frame, &(struct typeface){measure, draw, NULL});
    } while (viewer_due_ms(&headless->viewer) == 0);
}

bool headless_await_news(struct headless *headless)
{
    struct timespec deadline = {time(NULL) + PATIENCE_SECONDS, 0};
    if (sem_timedwait(&headless->news, &deadline) != 0)
        return false;
    headless_draw(headless);
    return true;
}

bool headless_await_edition(struct headless *headless)
{
    /* Held, so that no later edition gets its address. */
    struct edition *shown =
        headless->viewer.edition ? edition_hold(headless->viewer.edition) : NULL;
    while (headless->viewer.edition == shown && headless_await_news(headless)) {
    }
    bool is_new = headless->viewer.edition != shown;
    edition_drop(shown);
    return is_new;
}
