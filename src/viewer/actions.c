#include "viewer/actions.h"

#include "viewer/text_editor.h"
#include "viewer/viewer.h"

enum { PAN_STEP_PX = 72 };

static void notify_of_failure(struct viewer *viewer, const struct problem_log *log)
{
    viewer_notify(viewer, "%.*s", (int)strcspn(log->problem.text, "\n"), log->problem.text);
}

static void change_look(struct viewer *viewer)
{
    map_layer_outdate(&viewer->layer);
    viewer_refresh_panel(viewer);
}

static void next_row(struct viewer *viewer)
{
    size_t row = viewer->chosen_row + 1;
    while (row < viewer->inspection.rows.count && viewer->inspection.rows.items[row].rule == NONE)
        row++;
    viewer_choose_row(viewer, row);
    viewer->reveals_chosen_row = true;
}

static void edit_rule(struct viewer *viewer)
{
    const struct problem *problem = viewer_problem(viewer);
    struct origin_chain chain;
    struct origin mistake = {problem ? problem->file : "", problem ? problem->line : 0, NULL, NULL};
    const struct origin *at = mistake.file[0] ? &mistake : NULL;
    if (!at && viewer->chosen_row != SIZE_MAX) {
        const struct ruleset *set = viewer->edition->rules->set;
        uint32_t rule = viewer->inspection.rows.items[viewer->chosen_row].rule;
        at = ruleset_origin(set, rule_call(set, rule), &chain);
    }
    struct problem_log log;
    problem_log_open(&log, viewer->reporter);
    if (!at)
        viewer_notify(viewer, "Click a hex, and choose a rule that has a line to open");
    else if (text_editor_open(at->file, at->line, &log.reporter))
        viewer_notify(viewer, "Opened %s:%u", at->file, at->line);
    else
        notify_of_failure(viewer, &log);
}

static void save(struct viewer *viewer, enum save_mode mode)
{
    struct problem_log log;
    problem_log_open(&log, viewer->reporter);
    enum save_result result = document_save(&viewer->document, mode, &log.reporter);
    viewer->dialog = result == SAVE_CONFLICTS ? DIALOG_CONFLICT : DIALOG_NONE;
    if (result == SAVE_FAILED) {
        notify_of_failure(viewer, &log);
        viewer->quits_after_saving = false;
    } else if (result == SAVE_DONE) {
        reloader_follow(viewer->reloader, viewer->document.path);
        viewer_notify(viewer, "Saved %s", viewer->document.path);
        viewer->wants_quit = viewer->quits_after_saving;
    }
}

static void cancel(struct viewer *viewer)
{
    if (viewer->dialog)
        viewer->dialog = DIALOG_NONE;
    else if (viewer->panel == PANEL_PALETTE &&
             (viewer->palette.is_typing || viewer->palette.search[0]))
        viewer->palette.search[0] = '\0';
    else if (viewer->chosen_row != SIZE_MAX)
        viewer_choose_row(viewer, SIZE_MAX);
    else
        viewer->panel = PANEL_NONE;
    viewer->quits_after_saving = viewer->palette.is_typing = false;
}

static void show(struct viewer *viewer, shown_set shown)
{
    struct buffer names = {0};
    for (enum shown_kind kind = 0; kind < SHOWN_KIND_COUNT; kind++)
        if (is_shown(shown, kind))
            buffer_printf(&names, "%s%s", names.size ? ", " : "", shown_kind_name(kind));
    viewer_notify(viewer, "Showing %s", shown ? buffer_text(&names) : "only the terrain");
    buffer_release(&names);
    viewer_show(viewer, shown);
    change_look(viewer);
}

static void move_camera(struct viewer *viewer, enum action action)
{
    struct camera *camera = &viewer->camera;
    int step_px = viewer_px(viewer, PAN_STEP_PX);
    double zoom = action == ACTION_FULL_SIZE
                      ? 1
                      : camera_next_zoom(camera, action == ACTION_ZOOM_IN, LARGEST_ZOOM);
    if (action == ACTION_WHOLE_MAP)
        camera_fit(camera, viewer->panel ? viewer_px(viewer, PANEL_PX) : 0);
    else if (action >= ACTION_ZOOM_IN)
        camera_zoom_to(camera, zoom, camera->view.width / 2, camera->view.height / 2);
    else
        camera_pan(camera, step_px * ((action == ACTION_RIGHT) - (action == ACTION_LEFT)),
                   step_px * ((action == ACTION_DOWN) - (action == ACTION_UP)));
}

static void change_view(struct viewer *viewer, enum action action, size_t argument)
{
    switch (action) {
    case ACTION_LEFT ... ACTION_WHOLE_MAP:
        move_camera(viewer, action);
        break;
    case ACTION_GRID:
        viewer->has_grid = !viewer->has_grid;
        break;
    case ACTION_COORDINATES:
        viewer->has_coordinates = !viewer->has_coordinates;
        break;
    case ACTION_NEXT_TIME:
        if (!viewer->edition->rules->set->times.count)
            viewer_notify(viewer, "These rules have no times of day");
        view_next_time(&viewer->choice, viewer->edition->rules->set);
        change_look(viewer);
        break;
    case ACTION_ANIMATION:
        viewer->choice.is_animated = !viewer->choice.is_animated;
        map_layer_outdate(&viewer->layer);
        break;
    case ACTION_PEEL:
    case ACTION_UNPEEL:
        view_peel(&viewer->choice, viewer->edition->match, viewer_hexes_in_view(viewer),
                  action == ACTION_PEEL ? -1 : 1);
        change_look(viewer);
        break;
    case ACTION_CONTESTS:
        viewer->shows_contests = !viewer->shows_contests;
        viewer_refresh_panel(viewer);
        break;
    case ACTION_SHOW_ALL:
        show(viewer, viewer->choice.shown ? 0 : SHOWN_OVER_MAP);
        break;
    case ACTION_SHOW:
        show(viewer, viewer->choice.shown ^ 1U << argument);
        break;
    case ACTION_CHOOSE_ROW:
        viewer_choose_row(viewer, argument == viewer->chosen_row ? SIZE_MAX : argument);
        break;
    case ACTION_NEXT_ROW:
        next_row(viewer);
        break;
    default:
        break;
    }
}

static void set_panel(struct viewer *viewer, enum panel panel)
{
    if (viewer->panel == panel)
        return;
    viewer->panel = panel;
    viewer->scroll_px = 0;
    viewer_refresh_panel(viewer);
}

static void use_palette(struct viewer *viewer, enum action action, size_t argument)
{
    struct palette_panel *palette = &viewer->palette;
    bool closes = action == ACTION_PAINT && viewer->panel == PANEL_PALETTE;
    set_panel(viewer, closes ? PANEL_NONE : PANEL_PALETTE);
    palette->is_typing = action == ACTION_SEARCH;
    if (action == ACTION_CHOOSE_BRUSH && argument < palette->brushes.count)
        palette->stamp.terrain = palette->brushes.items[argument].terrain;
    else if (action == ACTION_BRUSH_SIZE)
        palette->stamp.radius = (int)argument;
    else if (action == ACTION_NEXT_BRUSH_SIZE)
        palette->stamp.radius = (palette->stamp.radius + 1) % (LARGEST_BRUSH_RADIUS + 1);
}

static void change_map(struct viewer *viewer, enum action action, size_t argument)
{
    switch (action) {
    case ACTION_PAINT ... ACTION_SEARCH:
        use_palette(viewer, action, argument);
        break;
    case ACTION_UNDO:
    case ACTION_REDO:
        if (action == ACTION_UNDO ? document_undo(&viewer->document)
                                  : document_redo(&viewer->document))
            viewer->has_new_painting = true;
        else
            viewer_notify(viewer, "Nothing to %s", action == ACTION_UNDO ? "undo" : "redo");
        break;
    case ACTION_SAVE:
    case ACTION_SAVE_AND_QUIT:
        viewer->quits_after_saving = action == ACTION_SAVE_AND_QUIT;
        save(viewer, SAVE_CAREFULLY);
        break;
    case ACTION_OVERWRITE:
    case ACTION_SAVE_AS_NEW:
        save(viewer, action == ACTION_OVERWRITE ? SAVE_OVERWRITING : SAVE_AS_NEW);
        break;
    default:
        change_view(viewer, action, argument);
    }
}

void action_do(struct viewer *viewer, enum action action, size_t argument)
{
    switch (action) {
    case ACTION_EDIT_RULE:
        edit_rule(viewer);
        break;
    case ACTION_RELOAD:
        reloader_read_again(viewer->reloader);
        break;
    case ACTION_SCREENSHOT:
        viewer->wants_screenshot = true;
        break;
    case ACTION_KEYS:
        viewer->dialog = DIALOG_KEYS;
        break;
    case ACTION_CANCEL:
        cancel(viewer);
        break;
    case ACTION_QUIT:
    case ACTION_DISCARD_AND_QUIT:
        viewer->wants_quit = action != ACTION_QUIT || !document_is_edited(&viewer->document);
        viewer->dialog = viewer->wants_quit ? DIALOG_NONE : DIALOG_UNSAVED;
        break;
    default:
        if (viewer->edition)
            change_map(viewer, action, argument);
    }
}
