/* The viewer without a window: the same state, thread and drawing, into a bitmap. */
#ifndef TERRAC_TESTS_VIEWER_HEADLESS_H
#define TERRAC_TESTS_VIEWER_HEADLESS_H

#include "viewer/input.h"

#include <semaphore.h>

struct headless {
    struct viewer viewer;
    struct bitmap frame;
    sem_t news;
};

/* Animations are stopped. Close it after a failure too. */
bool headless_open(struct headless *headless, struct reloader_setup setup, int width, int height);
void headless_close(struct headless *headless);

/* Draws frames until none shows outdated pixels. */
void headless_draw(struct headless *headless);
/* Waits for the reloader, then draws. False if nothing comes for a minute. */
bool headless_await_news(struct headless *headless);
/* The same, until there is another edition than the one that is shown now. */
bool headless_await_edition(struct headless *headless);

#endif
