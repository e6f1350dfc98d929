/* Keys and the pointer, in terms of no window system. */
#ifndef TERRAC_VIEWER_INPUT_H
#define TERRAC_VIEWER_INPUT_H

#include "viewer/viewer.h"

/* `key` is the character that was typed, or a name such as "Left", "Escape" or "Ctrl+S". */
void input_key(struct viewer *viewer, const char *key);
/* What was typed goes into the search box while that is in use, and is a key otherwise. */
void input_text(struct viewer *viewer, const char *text);

void input_move(struct viewer *viewer, int x, int y);
/* These happen where the pointer last moved to. */
void input_press(struct viewer *viewer, bool is_main_button);
void input_release(struct viewer *viewer, bool is_main_button);
void input_wheel(struct viewer *viewer, int notches_up);

/* NULL where the pointer is on the map. */
const struct hotspot *input_hotspot(const struct viewer *viewer);

#endif
