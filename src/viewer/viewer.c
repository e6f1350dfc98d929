#include "viewer/viewer.h"

#include "base/disk/files.h"
#include "os/system.h"
#include "workspace/editing.h"

#include <stdio.h>

enum { FLASH_FRAME_MS = 33 };

void viewer_notify(struct viewer *viewer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(viewer->notice, sizeof viewer->notice, format, arguments);
    va_end(arguments);
    viewer->notice_end_ms = os_clock_ms() + NOTICE_MS;
}

const struct problem *viewer_problem(const struct viewer *viewer)
{
    if (viewer->problem.text[0])
        return &viewer->problem;
    return viewer->drawing_log.problem.text[0] ? &viewer->drawing_log.problem : NULL;
}

const char *viewer_map_name(const struct viewer *viewer)
{
    const struct map *map = viewer->document.map;
    const char *path = viewer->document.path ? viewer->document.path : map ? map->file : NULL;
    return path ? path_base_name(path) : map ? "Generated map" : "No map";
}

struct rect viewer_hexes_in_view(const struct viewer *viewer)
{
    if (!viewer->edition)
        return (struct rect){0};
    return map_clip(viewer->edition->map, camera_hexes_in(&viewer->camera, viewer->camera.view));
}

static void submit_map(struct viewer *viewer)
{
    reloader_submit(viewer->reloader,
                    map_copy(viewer->document.map, &viewer->drawing_log.reporter));
}

/* An edition has its scenario only if something was shown when it was made. */
void viewer_show(struct viewer *viewer, shown_set shown)
{
    viewer->choice.shown = shown;
    reloader_set_view(viewer->reloader, &viewer->choice, (struct rect){0});
    if (shown && viewer->document.map && !(viewer->edition && viewer->edition->scenario))
        submit_map(viewer);
}

void viewer_choose_row(struct viewer *viewer, size_t row)
{
    free(viewer->fortunes);
    viewer->fortunes = NULL;
    viewer->chosen_row = SIZE_MAX;
    if (row >= viewer->inspection.rows.count || viewer->inspection.rows.items[row].rule == NONE)
        return;
    viewer->chosen_row = row;
    viewer->fortunes =
        call_fortunes(viewer->edition->match, viewer->inspection.rows.items[row].rule,
                      &viewer->drawing_log.reporter);
}

/* A reload renumbers the rules, so the chosen one is found again by its file and line. */
static struct label chosen_place(const struct viewer *viewer)
{
    if (viewer->chosen_row == SIZE_MAX)
        return (struct label){""};
    return rule_label(viewer->edition->rules->set,
                      viewer->inspection.rows.items[viewer->chosen_row].rule);
}

static void refresh_panel(struct viewer *viewer, struct label chosen)
{
    const struct reporter *reporter = &viewer->drawing_log.reporter;
    const struct edition *edition = viewer->edition;
    viewer_choose_row(viewer, SIZE_MAX);
    inspection_release(&viewer->inspection);
    if (viewer->panel == PANEL_HEX && !map_contains(edition->map, viewer->inspected))
        viewer->panel = PANEL_NONE;
    if (viewer->panel == PANEL_HEX) {
        struct scene scene = view_scene(edition, &viewer->choice);
        scene.look.is_animated = false;
        inspection_fill(&viewer->inspection, &scene, viewer->inspected, reporter);
    }
    for (size_t i = 0; i < viewer->inspection.rows.count && viewer->chosen_row == SIZE_MAX; i++) {
        uint32_t rule = viewer->inspection.rows.items[i].rule;
        if (rule != NONE && strcmp(rule_label(edition->rules->set, rule).text, chosen.text) == 0)
            viewer_choose_row(viewer, i);
    }
    if (viewer->panel == PANEL_PALETTE && !viewer->palette.brushes.count)
        brushes_fill(&viewer->palette.brushes, edition, reporter);
    if (viewer->shows_contests && !viewer->contention.marks[CONCERN_NONE])
        viewer->shows_contests =
            contention_find(&viewer->contention, edition->match, NULL, reporter);
}

void viewer_refresh_panel(struct viewer *viewer)
{
    if (viewer->edition)
        refresh_panel(viewer, chosen_place(viewer));
}

static void follow_match(struct viewer *viewer, struct label chosen)
{
    contention_release(&viewer->contention);
    viewer->contention = (struct contention){0};
    refresh_panel(viewer, chosen);
}

static void take_edition(struct viewer *viewer, struct edition *edition)
{
    struct edition *older = viewer->edition;
    struct label chosen = older ? chosen_place(viewer) : (struct label){""};
    viewer->edition = edition;
    viewer->camera.full_width = map_picture_width_px(edition->map);
    viewer->camera.full_height = map_picture_height_px(edition->map);
    struct hex middle = {edition->map->width / 2, edition->map->height / 2};
    if (!older) {
        camera_centre(&viewer->camera, viewer->first_centre.x < 0 ? middle : viewer->first_centre);
        viewer->palette.stamp.terrain = map_get(edition->map, middle);
    }
    camera_pan(&viewer->camera, 0, 0);
    if (older && older->rules != edition->rules)
        brushes_release(&viewer->palette.brushes);
    problem_clear(&viewer->drawing_log.problem);
    map_layer_outdate(&viewer->layer);
    follow_match(viewer, chosen);
    edition_drop(older);
}

static void take_map(struct viewer *viewer, struct map *map)
{
    enum offer_result result =
        document_offer(&viewer->document, map, &viewer->drawing_log.reporter);
    if (result == OFFER_CONFLICTS)
        viewer_notify(viewer, "The map has changed on disk. Your painting is kept.");
    if (result == OFFER_TAKEN)
        submit_map(viewer);
    else
        reloader_submit(viewer->reloader, NULL);
}

static void take_news(struct viewer *viewer)
{
    struct news news;
    if (!reloader_take_news(viewer->reloader, &news))
        return;
    viewer->problem = news.problem;
    viewer->warnings = news.warnings;
    viewer->watch_error = news.watch_error;
    if (news.edition)
        take_edition(viewer, news.edition);
    if (news.read_map)
        take_map(viewer, news.read_map);
    if (!news.is_reload)
        return;
    free(viewer->flashing.items);
    viewer->flashing = news.changed;
    viewer->flash_end_ms = viewer->choice.at_ms + FLASH_MS;
    viewer_notify(viewer, "Reloaded: %zu hex%s in view changed", news.changed.count,
                  news.changed.count == 1 ? "" : "es");
}

/* A few hexes are changed in place, and only what they touch is drawn again. */
static void show_painting(struct viewer *viewer)
{
    viewer->has_new_painting = false;
    if (!reloader_paint(viewer->reloader, viewer->edition, viewer->document.map)) {
        submit_map(viewer);
        return;
    }
    struct scene scene = view_scene(viewer->edition, &viewer->choice);
    hex_list changed = {0};
    /* An error may be of a hex that was just painted over. If not, drawing meets it again. */
    bool is_local = !viewer->drawing_log.problem.text[0] &&
                    scene_changes(&scene, edition_past(viewer->edition), &changed, NULL);
    problem_clear(&viewer->drawing_log.problem);
    if (is_local)
        map_layer_outdate_hexes(&viewer->layer, &viewer->camera, &changed);
    else
        map_layer_outdate(&viewer->layer);
    free(changed.items);
    follow_match(viewer, chosen_place(viewer));
}

void viewer_advance(struct viewer *viewer, uint64_t now_ms)
{
    viewer->choice.at_ms = now_ms;
    take_news(viewer);
    if (now_ms >= viewer->flash_end_ms)
        viewer->flashing.count = 0;
    if (now_ms >= viewer->notice_end_ms)
        viewer->notice[0] = '\0';
    if (!viewer->edition)
        return;
    if (viewer->has_new_painting)
        show_painting(viewer);
    reloader_set_view(viewer->reloader, &viewer->choice, view_middle(viewer_hexes_in_view(viewer)));
    map_layer_update(&viewer->layer, &viewer->camera, viewer->edition, &viewer->choice,
                     &viewer->drawing_log.reporter);
}

uint64_t viewer_due_ms(const struct viewer *viewer)
{
    uint64_t due_ms = map_layer_due_ms(&viewer->layer);
    if (viewer->notice[0] && viewer->notice_end_ms < due_ms)
        due_ms = viewer->notice_end_ms;
    if (viewer->flashing.count && viewer->choice.at_ms + FLASH_FRAME_MS < due_ms)
        due_ms = viewer->choice.at_ms + FLASH_FRAME_MS;
    return due_ms;
}

void viewer_resize(struct viewer *viewer, int width, int height, double density)
{
    viewer->width = width;
    viewer->height = height;
    viewer->density = density;
    viewer->camera.view.width = int_max(1, width);
    viewer->camera.view.height =
        int_max(1, height - viewer_px(viewer, TOOLBAR_PX) - viewer_px(viewer, STATUS_PX));
}

bool viewer_open(struct viewer *viewer, const struct reloader_setup *setup)
{
    return viewer_open_with(viewer, setup, reloader_new(setup));
}

bool viewer_open_with(struct viewer *viewer, const struct reloader_setup *setup,
                      struct reloader *reloader)
{
    *viewer = (struct viewer){.named = *setup,
                              .reloader = reloader,
                              .reporter = setup->reporter,
                              .density = 1,
                              .camera.zoom = 1,
                              .first_centre.x = -1,
                              .choice.is_animated = true,
                              .chosen_row = SIZE_MAX};
    problem_log_open(&viewer->drawing_log, setup->reporter);
    const char *time = setup->workspace->time;
    snprintf(viewer->choice.time, sizeof viewer->choice.time, "%s", time ? time : "");
    const char *path = setup->map_path;
    if (path && os_status(path).kind == OS_FILE && !(viewer->document.path = strdup(path)))
        return report_no_memory(setup->reporter);
    if (viewer->reloader)
        viewer_show(viewer, setup->workspace->shown & SHOWN_OVER_MAP);
    return viewer->reloader != NULL;
}

void viewer_close(struct viewer *viewer)
{
    reloader_free(viewer->reloader);
    document_release(&viewer->document);
    contention_release(&viewer->contention);
    inspection_release(&viewer->inspection);
    brushes_release(&viewer->palette.brushes);
    map_layer_release(&viewer->layer);
    edition_drop(viewer->edition);
    free(viewer->flashing.items);
    free(viewer->fortunes);
    free(viewer->hotspots.items);
    if (viewer->dropped)
        dropped_release(viewer->dropped);
    free(viewer->dropped);
}
