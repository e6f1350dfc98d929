#include "viewer/drop.h"

#define UNSAVED_NOTICE "Your painting is not saved. Press Ctrl+S, or drop this again to discard it."

/* Nothing of the viewer changes until this has succeeded. Gives NULL on failure. */
static struct reloader *load(struct dropped *dropped, struct reloader_setup *setup,
                             const char *path, struct before_drop before)
{
    if (!dropped_open(dropped, path, before, setup->reporter))
        return NULL;
    setup->workspace = &dropped->workspace;
    setup->map_path = dropped->map_path;
    setup->reporter = &dropped->log.reporter;
    return reloader_new(setup);
}

static void tell_what_is_open(struct viewer *viewer)
{
    const struct dropped *dropped = viewer->dropped;
    const struct sources *sources = &dropped->workspace.sources;
    struct buffer text = {0};
    buffer_printf(&text, "Opened %s",
                  dropped->map_path ? path_base_name(dropped->map_path) : "a generated map");
    if (dropped->addon)
        buffer_printf(&text, " with %s", path_base_name(dropped->addon));
    if (sources->base == BASE_GAME && sources->base_path)
        buffer_printf(&text, ", on the game in %s", sources->base_path);
    else if (sources->base == BASE_BUNDLE)
        buffer_add_text(&text, ", on terrac's own rules");
    viewer_notify(viewer, "%s", buffer_text(&text));
    buffer_release(&text);
}

static bool settle(struct viewer *viewer, struct reloader_setup named, struct reloader_setup setup,
                   struct reloader *reloader, struct dropped *dropped)
{
    bool is_open = viewer_open_with(viewer, &setup, reloader);
    viewer->named = named;
    viewer->dropped = dropped;
    if (is_open)
        tell_what_is_open(viewer);
    return is_open;
}

bool viewer_open_dropped(struct viewer *viewer, const struct reloader_setup *setup)
{
    struct reloader_setup own = *setup;
    *viewer = (struct viewer){.dropped = calloc(1, sizeof *viewer->dropped)};
    if (!viewer->dropped)
        return report_no_memory(setup->reporter);
    struct reloader *reloader = load(viewer->dropped, &own, setup->map_path,
                                     (struct before_drop){.named = setup->workspace});
    return reloader && settle(viewer, *setup, own, reloader, viewer->dropped);
}

static bool replace(struct viewer *viewer, struct reloader_setup setup, struct reloader *reloader,
                    struct dropped *dropped)
{
    const struct viewer earlier = *viewer;
    viewer_close(viewer);
    if (!settle(viewer, earlier.named, setup, reloader, dropped))
        return false;
    viewer->has_grid = earlier.has_grid;
    viewer->has_coordinates = earlier.has_coordinates;
    viewer->choice.is_animated = earlier.choice.is_animated;
    viewer_resize(viewer, earlier.width, earlier.height, earlier.density);
    viewer_show(viewer, earlier.choice.shown);
    return reloader_start(reloader);
}

bool viewer_take_drop(struct viewer *viewer, const char *typed)
{
    if (document_is_edited(&viewer->document) && strcmp(viewer->notice, UNSAVED_NOTICE) != 0) {
        viewer_notify(viewer, UNSAVED_NOTICE);
        return true;
    }
    struct dropped *dropped = calloc(1, sizeof *dropped);
    if (!dropped) {
        viewer_notify(viewer, "Out of memory");
        return true;
    }
    char room[OS_PATH_BYTES];
    struct reloader_setup setup = viewer->named;
    struct before_drop before = {setup.workspace, viewer->dropped ? viewer->dropped->addon : NULL,
                                 viewer->document.path};
    struct reloader *reloader = load(dropped, &setup, os_typed_path(typed, room), before);
    if (reloader)
        return replace(viewer, setup, reloader, dropped);
    const char *cause = dropped->log.problem.text;
    viewer_notify(viewer, "%.*s", (int)strcspn(cause, "\n"), cause);
    dropped_release(dropped);
    free(dropped);
    return true;
}
