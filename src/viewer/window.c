#include "viewer/window.h"

#include "os/system.h"
#include "viewer/drop.h"
#include "viewer/fonts.h"
#include "viewer/input.h"
#include "viewer/screen.h"
#include "workspace/live/new_file.h"

#include <SDL.h>
#include <limits.h>

enum { USUAL_WIDTH_PX = 1280, USUAL_HEIGHT_PX = 800, LEAST_WIDTH_PX = 640, LEAST_HEIGHT_PX = 400 };

#define FRAME_FORMAT SDL_PIXELFORMAT_XBGR8888

struct window {
    struct viewer *viewer;
    struct window_options options;
    SDL_Window *handle;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    struct fonts fonts;
    struct bitmap frame;
    double pixels_per_point;
    char *dropped_path; /* SDL's; the first of a drop, until the next frame */
};

static bool connect_to_display(const struct reporter *reporter)
{
    /* Ctrl+C in the terminal ends the program, and does not raise a question in the window. */
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    /* SDL's other drivers take over the console, or open a window that nobody can see. The variable
     * of this name still overrules the hint. */
    SDL_SetHint("SDL_VIDEODRIVER", "x11,wayland,windows,cocoa");
    if (SDL_Init(SDL_INIT_VIDEO) == 0)
        return true;
    return report_error(reporter, NULL, CODE_NO_DISPLAY,
                        "there is no display to open a window on; 'terrac render MAP -o OUT.png' "
                        "draws a map without one");
}

/* Ends the wait for events. Any thread may call it. */
static void window_wake(void *unused)
{
    (void)unused;
    SDL_PushEvent(&(SDL_Event){.type = SDL_USEREVENT});
}

static bool report_sdl_error(const struct window *window)
{
    return report_error(window->viewer->reporter, NULL, CODE_NO_DISPLAY,
                        "cannot show the window: %s", SDL_GetError());
}

/* X11 does not say when a screen is very fine, so there the desktop's own setting gives the scale.
 */
static double desktop_scale(void)
{
    const char *text = getenv("GDK_SCALE");
    int64_t scale = 1;
    if (text && strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        slice_to_integer(slice_of(text), 1, 4, &scale);
    return (double)scale;
}

static bool follow_size(struct window *window)
{
    int width;
    int height;
    int width_points;
    SDL_GetWindowSize(window->handle, &width_points, NULL);
    if (SDL_GetRendererOutputSize(window->renderer, &width, &height) != 0)
        return report_sdl_error(window);
    if (window->texture && width == window->frame.width && height == window->frame.height)
        return true;
    window->pixels_per_point = (double)width / int_max(1, width_points);
    double density = window->options.density > 0 ? window->options.density
                                                 : window->pixels_per_point * desktop_scale();
    fonts_set_density(&window->fonts, density);
    viewer_resize(window->viewer, width, height, density);
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = SDL_CreateTexture(window->renderer, FRAME_FORMAT, SDL_TEXTUREACCESS_STREAMING,
                                        width, height);
    bitmap_release(&window->frame);
    return (window->texture || report_sdl_error(window)) &&
           bitmap_create(&window->frame, width, height, NULL, window->viewer->reporter);
}

static bool open_window(struct window *window)
{
    struct window_options options = window->options;
    if (!options.width) {
        double scale = options.density > 0 ? options.density : desktop_scale();
        SDL_Rect screen = {0, 0, USUAL_WIDTH_PX, USUAL_HEIGHT_PX};
        SDL_GetDisplayUsableBounds(0, &screen);
        options.width = int_min((int)(USUAL_WIDTH_PX * scale), screen.w);
        options.height = int_min((int)(USUAL_HEIGHT_PX * scale), screen.h);
    }
    window->handle =
        SDL_CreateWindow("terrac", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, options.width,
                         options.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (!window->handle)
        return report_sdl_error(window);
    SDL_SetWindowMinimumSize(window->handle, LEAST_WIDTH_PX, LEAST_HEIGHT_PX);
    window->renderer = SDL_CreateRenderer(window->handle, -1, SDL_RENDERER_PRESENTVSYNC);
    return (window->renderer || report_sdl_error(window)) && follow_size(window);
}

static void save_screenshot(struct window *window)
{
    char *path = new_file_claim(SLICE("terrac-screenshot"), ".png", window->viewer->reporter);
    struct picture picture = picture_of_bitmap(&window->frame, false);
    if (path &&
        picture_write(&picture, path, (struct encoding){.threads = 1}, window->viewer->reporter)) {
        viewer_notify(window->viewer, "Saved %s", path);
    } else {
        viewer_notify(window->viewer, "Cannot save a screenshot in the current folder");
        if (path)
            os_remove(path);
    }
    free(path);
}

static bool show_frame(struct window *window)
{
    struct viewer *viewer = window->viewer;
    if (!follow_size(window))
        return false;
    viewer_advance(viewer, os_clock_ms());
    screen_draw(viewer, &window->frame, &window->fonts.typeface);
    if (viewer->wants_screenshot) {
        viewer->wants_screenshot = false;
        save_screenshot(window);
        window_wake(NULL);
    }
    SDL_UpdateTexture(window->texture, NULL, window->frame.pixels, window->frame.width * 4);
    SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    SDL_RenderPresent(window->renderer);
    char title[OS_PATH_BYTES];
    snprintf(title, sizeof title, "%s%s - terrac", viewer_map_name(viewer),
             document_is_edited(&viewer->document) ? " (unsaved)" : "");
    if (strcmp(title, SDL_GetWindowTitle(window->handle)) != 0)
        SDL_SetWindowTitle(window->handle, title);
    return true;
}

/* A plain character is left out here. SDL also sends it as text, which follows the keyboard's
 * layout. */
static void pass_key(struct viewer *viewer, SDL_Keysym key)
{
    const char *name = SDL_GetKeyName(key.sym);
    bool has_control = key.mod & (KMOD_CTRL | KMOD_GUI);
    char text[64];
    snprintf(text, sizeof text, "%s%s%s", has_control ? "Ctrl+" : "",
             has_control && key.mod & KMOD_SHIFT ? "Shift+" : "", name);
    if (has_control || strlen(name) > 1)
        input_key(viewer, text);
}

static void pass_event(struct window *window, const SDL_Event *event)
{
    struct viewer *viewer = window->viewer;
    double scale = window->pixels_per_point;
    if (event->type == SDL_QUIT) {
        action_do(viewer, ACTION_QUIT, 0);
    } else if (event->type == SDL_KEYDOWN) {
        pass_key(viewer, event->key.keysym);
    } else if (event->type == SDL_TEXTINPUT) {
        input_text(viewer, event->text.text);
    } else if (event->type == SDL_MOUSEMOTION) {
        input_move(viewer, (int)(event->motion.x * scale), (int)(event->motion.y * scale));
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        input_move(viewer, (int)(event->button.x * scale), (int)(event->button.y * scale));
        input_press(viewer, event->button.button == SDL_BUTTON_LEFT);
    } else if (event->type == SDL_MOUSEBUTTONUP) {
        input_release(viewer, event->button.button == SDL_BUTTON_LEFT);
    } else if (event->type == SDL_MOUSEWHEEL) {
        input_wheel(viewer, event->wheel.y);
    } else if (event->type == SDL_DROPFILE && !window->dropped_path) {
        window->dropped_path = event->drop.file;
    } else if (event->type == SDL_DROPFILE || event->type == SDL_DROPTEXT) {
        SDL_free(event->drop.file);
    }
}

static void wait_for_events(struct window *window)
{
    uint64_t due_ms = viewer_due_ms(window->viewer);
    uint64_t now_ms = os_clock_ms();
    bool is_hidden =
        SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
    int wait_ms = due_ms <= now_ms ? 0 : due_ms - now_ms < INT_MAX ? (int)(due_ms - now_ms) : -1;
    SDL_Event event;
    for (int has_event = SDL_WaitEventTimeout(&event, is_hidden ? -1 : wait_ms);
         has_event && !window->viewer->wants_quit; has_event = SDL_PollEvent(&event))
        pass_event(window, &event);
}

static bool take_drop(struct window *window)
{
    bool is_well = !window->dropped_path || viewer_take_drop(window->viewer, window->dropped_path);
    SDL_free(window->dropped_path);
    window->dropped_path = NULL;
    return is_well;
}

static bool show_viewer(struct viewer *viewer, struct window_options options)
{
    viewer->first_centre = options.centre;
    viewer->choice.is_animated = !options.is_still;
    struct window window = {viewer, .options = options};
    bool is_well = fonts_open(&window.fonts, viewer->reporter) && open_window(&window) &&
                   reloader_start(viewer->reloader);
    while (is_well && !viewer->wants_quit && (is_well = show_frame(&window))) {
        wait_for_events(&window);
        is_well = take_drop(&window);
    }
    bitmap_release(&window.frame);
    if (window.renderer)
        SDL_DestroyRenderer(window.renderer);
    if (window.handle)
        SDL_DestroyWindow(window.handle);
    fonts_close(&window.fonts);
    return is_well;
}

bool window_run(struct reloader_setup setup, struct window_options options)
{
    struct viewer viewer = {0};
    struct problem_log log;
    problem_log_open(&log, setup.reporter);
    setup.reporter = &log.reporter;
    setup.wake = window_wake;
    bool is_dropped = setup.map_path &&
                      (os_is_launched_by_desktop() || os_status(setup.map_path).kind == OS_FOLDER);
    bool is_shown = connect_to_display(setup.reporter) &&
                    (is_dropped ? viewer_open_dropped : viewer_open)(&viewer, &setup) &&
                    show_viewer(&viewer, options);
    viewer_close(&viewer);
    if (!is_shown && os_is_launched_by_desktop())
        SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "terrac", log.problem.text, NULL);
    SDL_Quit();
    return is_shown;
}
