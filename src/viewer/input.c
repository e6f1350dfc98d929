#include "viewer/input.h"

#include <ctype.h>

enum { CLICK_SLACK_PX = 4, SCROLL_STEP_PX = 64 };

static const struct {
    const char *key;
    enum action action;
    enum dialog dialog;
    size_t argument;
} bindings[] = {
    {"Left", .action = ACTION_LEFT},
    {"Right", .action = ACTION_RIGHT},
    {"Up", .action = ACTION_UP},
    {"Down", .action = ACTION_DOWN},
    {"+", .action = ACTION_ZOOM_IN},
    {"=", .action = ACTION_ZOOM_IN},
    {"-", .action = ACTION_ZOOM_OUT},
    {"1", .action = ACTION_FULL_SIZE},
    {"0", .action = ACTION_WHOLE_MAP},
    {"G", .action = ACTION_GRID},
    {"C", .action = ACTION_COORDINATES},
    {"T", .action = ACTION_NEXT_TIME},
    {"A", .action = ACTION_ANIMATION},
    {"[", .action = ACTION_PEEL},
    {"]", .action = ACTION_UNPEEL},
    {"X", .action = ACTION_CONTESTS},
    {"S", .action = ACTION_SHOW_ALL},
    {"N", ACTION_SHOW, .argument = SHOWN_STARTS},
    {"I", ACTION_SHOW, .argument = SHOWN_ITEMS},
    {"L", ACTION_SHOW, .argument = SHOWN_LABELS},
    {"Z", ACTION_SHOW, .argument = SHOWN_TIME_AREAS},
    {"Tab", .action = ACTION_NEXT_ROW},
    {"E", .action = ACTION_EDIT_RULE},
    {"R", .action = ACTION_RELOAD},
    {"P", .action = ACTION_PAINT},
    {"B", .action = ACTION_NEXT_BRUSH_SIZE},
    {"/", .action = ACTION_SEARCH},
    {"Ctrl+F", .action = ACTION_SEARCH},
    {"Ctrl+Z", .action = ACTION_UNDO},
    {"Ctrl+Y", .action = ACTION_REDO},
    {"Ctrl+Shift+Z", .action = ACTION_REDO},
    {"Ctrl+S", .action = ACTION_SAVE},
    {"F12", .action = ACTION_SCREENSHOT},
    {"?", .action = ACTION_KEYS},
    {"F1", .action = ACTION_KEYS},
    {"Q", .action = ACTION_QUIT},
    {"Ctrl+Q", .action = ACTION_QUIT},
    {"?", ACTION_CANCEL, .dialog = DIALOG_KEYS},
    {"S", ACTION_SAVE_AND_QUIT, .dialog = DIALOG_UNSAVED},
    {"D", ACTION_DISCARD_AND_QUIT, .dialog = DIALOG_UNSAVED},
    {"O", ACTION_OVERWRITE, .dialog = DIALOG_CONFLICT},
    {"N", ACTION_SAVE_AS_NEW, .dialog = DIALOG_CONFLICT},
};

static void edit_search(struct viewer *viewer, const char *key)
{
    if (strcmp(key, "Backspace") == 0) {
        palette_erase(&viewer->palette);
    } else if (strcmp(key, "Return") == 0 || strcmp(key, "Keypad Enter") == 0) {
        palette_choose_found(&viewer->palette, viewer->edition->rules->set);
        viewer->palette.is_typing = false;
    }
}

void input_text(struct viewer *viewer, const char *text)
{
    if (!viewer_is_typing(viewer)) {
        input_key(viewer, text);
        return;
    }
    palette_type(&viewer->palette, text);
    viewer->scroll_px = 0;
}

void input_key(struct viewer *viewer, const char *key)
{
    if (viewer_is_typing(viewer))
        edit_search(viewer, key);
    char capital[] = {(char)toupper((unsigned char)key[0]), '\0'};
    key = strlen(key) == 1 ? capital : key;
    if (strcmp(key, "Escape") == 0)
        action_do(viewer, ACTION_CANCEL, 0);
    for (size_t i = 0; i < COUNT_OF(bindings); i++) {
        if (bindings[i].dialog == viewer->dialog && strcmp(bindings[i].key, key) == 0) {
            action_do(viewer, bindings[i].action, bindings[i].argument);
            return;
        }
    }
}

const struct hotspot *input_hotspot(const struct viewer *viewer)
{
    for (size_t i = viewer->hotspots.count; i-- > 0;)
        if (rect_contains(viewer->hotspots.items[i].area, viewer->pointer_x, viewer->pointer_y))
            return &viewer->hotspots.items[i];
    return NULL;
}

static void paint_to_pointer(struct viewer *viewer)
{
    struct hex hex = viewer_pointed_hex(viewer);
    if (!input_hotspot(viewer) &&
        document_paint(&viewer->document, viewer->last_painted, hex, viewer->palette.stamp,
                       &viewer->drawing_log.reporter))
        viewer->has_new_painting = true;
    viewer->last_painted = hex;
}

void input_move(struct viewer *viewer, int x, int y)
{
    int right_px = x - viewer->pointer_x;
    int down_px = y - viewer->pointer_y;
    if (viewer->drag == DRAG_UNDECIDED) {
        if (abs(right_px) + abs(down_px) <= viewer_px(viewer, CLICK_SLACK_PX))
            return;
        viewer->drag = DRAG_PANNING;
    }
    viewer->pointer_x = x;
    viewer->pointer_y = y;
    if (viewer->drag == DRAG_PANNING)
        camera_pan(&viewer->camera, -right_px, -down_px);
    else if (viewer->drag == DRAG_PAINTING)
        paint_to_pointer(viewer);
}

void input_press(struct viewer *viewer, bool is_main_button)
{
    const struct hotspot *hotspot = input_hotspot(viewer);
    viewer->palette.is_typing = false;
    if (hotspot && is_main_button)
        action_do(viewer, hotspot->action, hotspot->argument);
    if (hotspot || viewer->dialog || !viewer->edition || viewer->drag)
        return;
    viewer->drag =
        is_main_button && viewer->panel == PANEL_PALETTE ? DRAG_PAINTING : DRAG_UNDECIDED;
    viewer->last_painted = viewer_pointed_hex(viewer);
    if (viewer->drag == DRAG_PAINTING)
        paint_to_pointer(viewer);
}

void input_release(struct viewer *viewer, bool is_main_button)
{
    bool is_click = viewer->drag == DRAG_UNDECIDED;
    viewer->drag = DRAG_NONE;
    document_end_stroke(&viewer->document);
    struct hex hex = viewer_pointed_hex(viewer);
    if (!is_click || !map_contains(viewer->edition->map, hex))
        return;
    enum panel panel = is_main_button ? PANEL_HEX : PANEL_PALETTE;
    if (is_main_button || viewer->panel != panel)
        viewer->scroll_px = 0;
    viewer->panel = panel;
    viewer->inspected = hex;
    if (!is_main_button)
        viewer->palette.stamp.terrain = map_get(viewer->edition->map, hex);
    /* The panel must not cover the hex that it is about. */
    int covered_px = viewer->pointer_x - viewer->width + viewer_px(viewer, PANEL_PX);
    if (covered_px > 0)
        camera_pan(&viewer->camera, covered_px + viewer_px(viewer, HEX_SIZE_PX), 0);
    viewer_refresh_panel(viewer);
}

void input_wheel(struct viewer *viewer, int notches_up)
{
    struct camera *camera = &viewer->camera;
    if (viewer->dialog || !viewer->edition)
        return;
    if (input_hotspot(viewer)) {
        viewer->scroll_px -= notches_up * viewer_px(viewer, SCROLL_STEP_PX);
        return;
    }
    for (int i = 0; i < abs(notches_up); i++)
        camera_zoom_to(camera, camera_next_zoom(camera, notches_up > 0, LARGEST_ZOOM),
                       viewer->pointer_x, viewer->pointer_y - viewer_px(viewer, TOOLBAR_PX));
}
