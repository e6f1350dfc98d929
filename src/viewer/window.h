/* The SDL2 window: it passes events to the viewer, and shows its frames. */
#ifndef TERRAC_VIEWER_WINDOW_H
#define TERRAC_VIEWER_WINDOW_H

#include "viewer/viewer.h"

struct window_options {
    int width, height; /* 0 for a size that suits the screen */
    double density;    /* 0 for the screen's own */
    struct hex centre; /* x is negative for the middle of the map */
    bool is_still;
};

/* Opens a viewer, and returns when the user quits. It sets `setup.wake` itself. */
bool window_run(struct reloader_setup setup, struct window_options options);

#endif
