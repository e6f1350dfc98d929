/* The SDL2 window: it passes events to the viewer, and shows its frames. */
#ifndef TERRAC_VIEWER_WINDOW_H
#define TERRAC_VIEWER_WINDOW_H

#include "viewer/viewer.h"

struct window_options {
    int width, height; /* 0 for a size that suits the screen */
    double density;    /* 0 for the screen's own */
};

/* Connects to the display. Call window_system_close after a failure too. */
bool window_system_open(const struct reporter *reporter);
void window_system_close(void);
/* Ends the wait for events. Any thread may call it. */
void window_wake(void *unused);

/* Starts the viewer, and returns when the user quits. */
bool window_run(struct viewer *viewer, struct window_options options,
                const struct reporter *reporter);

#endif
