#include "viewer/screen.h"

#include "os/watch.h"
#include "viewer/input.h"

#include <stdio.h>

enum { DIALOG_PX = 560, KEY_COLUMN_PX = 170, KEY_ROW_PX = 21 };

static void draw_toolbar(const struct ink *ink)
{
    const struct viewer *viewer = ink->viewer;
    const struct {
        const char *label;
        enum action action;
        bool is_on, starts_group;
    } buttons[] = {
        {"Whole map", ACTION_WHOLE_MAP, false, false},
        {"100%", ACTION_FULL_SIZE, false, false},
        {"Grid", ACTION_GRID, viewer->has_grid, true},
        {"Coordinates", ACTION_COORDINATES, viewer->has_coordinates, false},
        {"Time of day", ACTION_NEXT_TIME, viewer->choice.time[0] != '\0', false},
        {"Animate", ACTION_ANIMATION, viewer->choice.is_animated, false},
        {"Scenario", ACTION_SHOW_ALL, viewer->choice.shown != 0, false},
        {"Peel", ACTION_PEEL, viewer->choice.is_peeled, true},
        {"Unpeel", ACTION_UNPEEL, false, false},
        {"Contested edges", ACTION_CONTESTS, viewer->shows_contests, false},
        {"Paint", ACTION_PAINT, viewer->panel == PANEL_PALETTE, true},
        {"Undo", ACTION_UNDO, false, false},
        {"Save", ACTION_SAVE, document_is_edited(&viewer->document), false},
        {"? Keys", ACTION_KEYS, false, true},
    };
    struct rect bar = {0, 0, viewer->width, ink_px(ink, TOOLBAR_PX)};
    fill_rect(&ink->canvas, bar, COLOUR_BAR);
    ink_hotspot(ink, bar, ACTION_NONE, 0);
    int x = ink_px(ink, MARGIN_PX / 2);
    for (size_t i = 0; i < COUNT_OF(buttons); i++)
        x = ink_button(ink, x + (buttons[i].starts_group ? ink_px(ink, MARGIN_PX) : 0),
                       ink_px(ink, MARGIN_PX / 2), buttons[i].label, buttons[i].action,
                       buttons[i].is_on);
}

static void describe_view(struct buffer *out, const struct viewer *viewer)
{
    const struct hotspot *hotspot = input_hotspot(viewer);
    struct hex hex = viewer_pointed_hex(viewer);
    struct terrain terrain = NULL_TERRAIN;
    if (hotspot && hotspot->action == ACTION_CHOOSE_BRUSH) {
        terrain = viewer->palette.brushes.items[hotspot->argument].terrain;
    } else if (!hotspot && map_contains(viewer->edition->map, hex)) {
        terrain = map_get(viewer->edition->map, hex);
        buffer_printf(out, "%d,%d  ", hex.x, hex.y);
    }
    if (!terrain_equals(terrain, NULL_TERRAIN))
        buffer_printf(out, "%s  %s      ", terrain_format(terrain).text,
                      terrain_name_label(viewer->edition->rules->set, terrain).text);
    if (viewer->choice.time[0])
        buffer_printf(out, "%s      ", viewer->choice.time);
    if (viewer->choice.is_peeled)
        buffer_printf(out, "up to layer %d      ", viewer->choice.top_layer);
    buffer_printf(out, "%.3g%%", viewer->camera.zoom * 100);
}

static void draw_status(const struct ink *ink)
{
    const struct viewer *viewer = ink->viewer;
    struct rect bar = {0, viewer->height - ink_px(ink, STATUS_PX), viewer->width,
                       ink_px(ink, STATUS_PX)};
    fill_rect(&ink->canvas, bar, COLOUR_BAR);
    ink_hotspot(ink, bar, ACTION_NONE, 0);
    struct buffer text = {0};
    if (viewer->edition)
        describe_view(&text, viewer);
    int margin_px = ink_px(ink, MARGIN_PX);
    int right_px = ink_width_px(ink, FACE_PLAIN, buffer_text(&text));
    struct rect box = {bar.width - margin_px - right_px, bar.y + ink_px(ink, 5), right_px, 0};
    ink_text(ink, box, FACE_PLAIN, COLOUR_TEXT, buffer_text(&text));
    text.size = 0;
    if (viewer->notice[0])
        buffer_add_text(&text, viewer->notice);
    else if (viewer->watch_error)
        buffer_printf(&text, "Not all files are watched, so press R to reload: %s.",
                      os_watch_error_text(viewer->watch_error));
    else if (viewer->edition && !viewer->named.map_path && !viewer->dropped &&
             !viewer->edition->map->file)
        buffer_add_text(&text, "Click a hex to see why it looks as it does. Drop a map, a scenario "
                               "or an add-on's folder here to open it.");
    else
        buffer_add_text(&text, viewer->edition || viewer_problem(viewer)
                                   ? "Click a hex to see why it looks as it does. Save a rule file "
                                     "or an image, and the map follows."
                                   : "Loading…");
    ink_text(ink, (struct rect){margin_px, box.y, box.x - 2 * margin_px, 0}, FACE_PLAIN,
             viewer->notice[0] ? COLOUR_ACCENT : COLOUR_DIM, buffer_text(&text));
    buffer_release(&text);
}

static void draw_problem(const struct ink *ink, const struct problem *problem)
{
    int margin_px = ink_px(ink, MARGIN_PX);
    struct rect area = ink->canvas.area;
    struct rect box = {area.x + margin_px, area.y + margin_px, area.width - 2 * margin_px, 0};
    area.height = ink_paragraph(ink, box, 0, problem->text) + ink_px(ink, LINE_PX) + 2 * margin_px;
    fill_rect(&ink->canvas, area, pixel_of(122, 24, 32, 255));
    ink_hotspot(ink, area, ACTION_NONE, 0);
    box.y += ink_paragraph(ink, box, COLOUR_TEXT, problem->text);
    ink_text(ink, box, FACE_BOLD, COLOUR_ACCENT,
             problem->file[0] ? "This goes away when it is mended. E opens the line."
                              : "This goes away when it is mended.");
}

/* Along the bottom of the map, a line each. */
static void draw_warnings(const struct ink *ink, const struct warnings *warnings)
{
    struct rect area = ink->canvas.area;
    int margin_px = ink_px(ink, MARGIN_PX);
    struct rect bar = {area.x, area.y + area.height, area.width, ink_px(ink, STATUS_PX)};
    struct slice line;
    for (struct slice rest = slice_of(warnings->text); slice_next_item(&rest, '\n', &line);) {
        bar.y -= bar.height;
        fill_rect(&ink->canvas, bar, pixel_of(110, 76, 16, 255));
        ink_text(
            ink,
            (struct rect){bar.x + margin_px, bar.y + ink_px(ink, 5), bar.width - 2 * margin_px, 0},
            FACE_PLAIN, COLOUR_TEXT, label_printf("%.*s", SLICE_ARGS(line)).text);
    }
}

/* Draws a dialog's frame and title, and gives the area for the rest. */
static struct rect open_dialog(const struct ink *ink, int height_px, const char *title,
                               enum action outside)
{
    struct rect whole = ink->canvas.area;
    int margin_px = ink_px(ink, 2 * MARGIN_PX);
    struct rect area = {(whole.width - ink_px(ink, DIALOG_PX)) / 2,
                        int_max(0, (whole.height - height_px) / 2 - margin_px),
                        ink_px(ink, DIALOG_PX), height_px + 2 * margin_px};
    fill_rect(&ink->canvas, whole, pixel_of(0, 0, 0, 120));
    fill_rect(&ink->canvas, area, COLOUR_PANEL);
    ink_hotspot(ink, whole, outside, 0);
    struct rect box = {area.x + margin_px, area.y + margin_px, area.width - 2 * margin_px, 0};
    ink_text(ink, box, FACE_BOLD, COLOUR_TEXT, title);
    box.y += ink_px(ink, LINE_PX + MARGIN_PX);
    return box;
}

static void draw_keys(const struct ink *ink)
{
    static const char *const keys[][2] = {
        {"Drag, arrows", "Pan"},
        {"Wheel, + and -", "Zoom"},
        {"0 and 1", "The whole map, and full size"},
        {"G and C", "The grid, and the coordinates"},
        {"T", "The next time of day"},
        {"A", "Stop or play animations"},
        {"S", "Show all that the scenario adds, or none of it"},
        {"N, I, L and Z", "Its starts, items, labels and time areas"},
        {"[ and ]", "Peel a layer off, and put it back"},
        {"Click", "Inspect a hex, or choose a rule in the panel"},
        {"Tab", "Choose the next rule"},
        {"E", "Open the rule or the error in your editor"},
        {"X", "Contested edges; yours lose on red, win on green"},
        {"P", "Paint, with the palette"},
        {"/ and B", "Search the palette, and the next size of brush"},
        {"Right-click", "Paint with this hex's terrain"},
        {"Ctrl+Z and Ctrl+Y", "Undo, and redo"},
        {"Ctrl+S", "Save the map"},
        {"Drop", "Open a map, a scenario or an add-on's folder"},
        {"R", "Reload now"},
        {"F12", "Save a screenshot"},
        {"Esc", "Close this, or the panel"},
        {"Q", "Quit"},
    };
    int row_px = ink_px(ink, KEY_ROW_PX);
    int column_px = ink_px(ink, KEY_COLUMN_PX);
    struct rect box = open_dialog(ink, ((int)COUNT_OF(keys) + 1) * row_px, "Keys", ACTION_CANCEL);
    for (size_t i = 0; i < COUNT_OF(keys); i++, box.y += row_px) {
        ink_text(ink, box, FACE_BOLD, COLOUR_ACCENT, keys[i][0]);
        ink_text(ink, (struct rect){box.x + column_px, box.y, box.width - column_px, 0}, FACE_PLAIN,
                 COLOUR_TEXT, keys[i][1]);
    }
}

static void draw_question(const struct ink *ink)
{
    bool is_conflict = ink->viewer->dialog == DIALOG_CONFLICT;
    struct rect box = open_dialog(ink, ink_px(ink, 5 * LINE_PX),
                                  is_conflict ? "The map has changed on disk since it was read"
                                              : "Save your painting first?",
                                  ACTION_NONE);
    ink_text(ink, box, FACE_PLAIN, COLOUR_DIM, viewer_map_name(ink->viewer));
    int y = box.y + ink_px(ink, 2 * LINE_PX);
    int x = ink_button(ink, box.x, y, is_conflict ? "Save as a new file (N)" : "Save and quit (S)",
                       is_conflict ? ACTION_SAVE_AS_NEW : ACTION_SAVE_AND_QUIT, true);
    x = ink_button(ink, x, y, is_conflict ? "Overwrite it (O)" : "Discard and quit (D)",
                   is_conflict ? ACTION_OVERWRITE : ACTION_DISCARD_AND_QUIT, false);
    ink_button(ink, x, y, "Cancel (Esc)", ACTION_CANCEL, false);
}

void screen_draw(struct viewer *viewer, const struct bitmap *frame, const struct typeface *typeface)
{
    struct ink ink = {viewer, canvas_of(frame), typeface};
    struct rect middle = {0, ink_px(&ink, TOOLBAR_PX), viewer->width, viewer->camera.view.height};
    struct ink part = ink_within(&ink, middle);
    screen_draw_map(&part);
    viewer->hotspots.count = 0;
    if (viewer->panel) {
        middle.width -= ink_px(&ink, PANEL_PX);
        part = ink_within(
            &ink, (struct rect){middle.width, middle.y, ink_px(&ink, PANEL_PX), middle.height});
        screen_draw_panel(&part);
    }
    part = ink_within(&ink, middle);
    draw_warnings(&part, &viewer->warnings);
    const struct problem *problem = viewer_problem(viewer);
    if (problem)
        draw_problem(&part, problem);
    draw_toolbar(&ink);
    draw_status(&ink);
    if (viewer->dialog == DIALOG_KEYS)
        draw_keys(&ink);
    else if (viewer->dialog)
        draw_question(&ink);
}
