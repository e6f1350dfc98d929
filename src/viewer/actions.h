/* All that a key or a button can ask for. */
#ifndef TERRAC_VIEWER_ACTIONS_H
#define TERRAC_VIEWER_ACTIONS_H

#include <stddef.h>

enum action {
    ACTION_NONE,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_UP,
    ACTION_DOWN,
    ACTION_ZOOM_IN,
    ACTION_ZOOM_OUT,
    ACTION_FULL_SIZE,
    ACTION_WHOLE_MAP,
    ACTION_GRID,
    ACTION_COORDINATES,
    ACTION_NEXT_TIME,
    ACTION_ANIMATION,
    ACTION_PEEL,
    ACTION_UNPEEL,
    ACTION_CONTESTS,
    ACTION_SHOW_ALL,
    ACTION_SHOW,       /* or hide, the `enum shown_kind` of the argument */
    ACTION_CHOOSE_ROW, /* by the argument */
    ACTION_NEXT_ROW,
    ACTION_EDIT_RULE,
    ACTION_RELOAD,
    ACTION_PAINT,
    ACTION_CHOOSE_BRUSH, /* by the argument */
    ACTION_BRUSH_SIZE,   /* the argument is its radius */
    ACTION_NEXT_BRUSH_SIZE,
    ACTION_SEARCH,
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_SAVE,
    ACTION_OVERWRITE,
    ACTION_SAVE_AS_NEW,
    ACTION_SCREENSHOT,
    ACTION_KEYS,
    ACTION_CANCEL,
    ACTION_QUIT,
    ACTION_SAVE_AND_QUIT,
    ACTION_DISCARD_AND_QUIT,
};

struct viewer;

void action_do(struct viewer *viewer, enum action action, size_t argument);

#endif
