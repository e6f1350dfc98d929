/* All of the viewer's state. It knows nothing of the window system: input comes in through
 * input.h, and pixels go out through screen.h. */
#ifndef TERRAC_VIEWER_VIEWER_H
#define TERRAC_VIEWER_VIEWER_H

#include "inspect/contention/contention.h"
#include "viewer/actions.h"
#include "viewer/inspection.h"
#include "viewer/map_layer.h"
#include "viewer/palette.h"
#include "workspace/live/document.h"
#include "workspace/live/dropping.h"
#include "workspace/live/reloader.h"

/* Sizes in pixels are for density 1, and viewer_px scales them for a finer screen. */
enum { TOOLBAR_PX = 40, STATUS_PX = 26, PANEL_PX = 420 };
enum { FLASH_MS = 900, NOTICE_MS = 5000 };

enum panel { PANEL_NONE, PANEL_HEX, PANEL_PALETTE };
enum dialog { DIALOG_NONE, DIALOG_KEYS, DIALOG_UNSAVED, DIALOG_CONFLICT };
enum drag { DRAG_NONE, DRAG_UNDECIDED, DRAG_PANNING, DRAG_PAINTING };

/* An area of the last frame that answers a click. Where several overlap, the last one drawn wins.
 */
struct hotspot {
    struct rect area;
    enum action action;
    size_t argument;
};

struct viewer {
    struct reloader_setup named; /* by the command line */
    struct dropped *dropped;     /* what is open instead, or NULL */
    struct reloader *reloader;
    struct document document;
    struct edition *edition; /* the last good one; NULL before the first */
    struct problem problem;  /* why the files cannot be loaded */
    struct warnings warnings;
    struct problem_log drawing_log;
    const struct reporter *reporter;

    int width, height;
    double density;
    struct camera camera;
    struct hex first_centre; /* x is negative for the middle of the map */
    struct view_choice choice;
    struct map_layer layer;
    bool has_grid, has_coordinates, shows_contests;
    struct contention contention;
    hex_list flashing;
    uint64_t flash_end_ms;
    char notice[512];
    uint64_t notice_end_ms;
    int watch_error;

    enum panel panel;
    int scroll_px, panel_content_px;
    struct hex inspected;
    struct inspection inspection;
    size_t chosen_row; /* SIZE_MAX for none */
    bool reveals_chosen_row;
    uint8_t *fortunes; /* by hex: where the chosen row's rule won and lost; or NULL */
    struct palette_panel palette;

    enum dialog dialog;
    ARRAY(struct hotspot) hotspots;
    int pointer_x, pointer_y;
    enum drag drag;
    struct hex last_painted;
    bool has_new_painting; /* the document has changed since the last frame */
    bool quits_after_saving, wants_quit, wants_screenshot;
};

/* The viewer must stay where it is. Close it after a failure too. Set the view, and then start
 * its reloader. */
bool viewer_open(struct viewer *viewer, const struct reloader_setup *setup);
/* The same, taking over a reloader that was made from `setup`, or NULL if that failed. */
bool viewer_open_with(struct viewer *viewer, const struct reloader_setup *setup,
                      struct reloader *reloader);
void viewer_close(struct viewer *viewer);

void viewer_resize(struct viewer *viewer, int width, int height, double density);
/* Takes the reloader's news, and draws what is due of the map. */
void viewer_advance(struct viewer *viewer, uint64_t now_ms);
/* When the picture next changes by itself; NEVER_MS while it is at rest. */
uint64_t viewer_due_ms(const struct viewer *viewer);

void viewer_notify(struct viewer *viewer, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
/* Brings the panel and the highlights up to date, after a change of what they depend on. */
void viewer_refresh_panel(struct viewer *viewer);
void viewer_choose_row(struct viewer *viewer, size_t row);

/* Shows these things of the scenario from now on. */
void viewer_show(struct viewer *viewer, shown_set shown);

/* NULL if all is well. */
const struct problem *viewer_problem(const struct viewer *viewer);
/* The columns and rows of the map that the camera shows. */
struct rect viewer_hexes_in_view(const struct viewer *viewer);
const char *viewer_map_name(const struct viewer *viewer);

static inline int viewer_px(const struct viewer *viewer, int at_density_1)
{
    return (int)(at_density_1 * viewer->density + 0.5);
}

static inline bool viewer_is_typing(const struct viewer *viewer)
{
    return viewer->palette.is_typing && viewer->panel == PANEL_PALETTE && !viewer->dialog;
}

static inline struct hex viewer_pointed_hex(const struct viewer *viewer)
{
    return camera_hex_at(&viewer->camera, viewer->pointer_x,
                         viewer->pointer_y - viewer_px(viewer, TOOLBAR_PX));
}

#endif
