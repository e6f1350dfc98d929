/* libterrac: draws hex maps by the terrain graphics rules of Battle for Wesnoth.
 *
 *     struct terrac_rules *rules = terrac_rules_load(NULL, 0, &log);
 *     struct terrac_map *map = terrac_map_read("my.map", &log);
 *     struct terrac_scene *scene = terrac_scene_new(rules, map, NULL, &log);
 *     terrac_scene_save(scene, "my.png", &log);
 *
 * A function that fails gives NULL or false, and tells the log why. The library never prints, exits
 * or aborts. Any number of threads may use a const object at once. Each _free accepts NULL.
 *
 * Coordinates are the game's: the map's outer ring is its border, and its top left hex is 0,0. */
#ifndef TERRAC_H
#define TERRAC_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* Where errors and warnings go. Pass NULL to hear nothing. `code` is stable, such as "bad-map";
 * `text` is whole lines, with file, line and cause. Both last for the call only, which may come
 * from several threads at once. */
struct terrac_log {
    void (*receive)(void *context, bool is_error, const char *code, const char *text);
    void *context;
};

/* Such as "1.0.0". */
const char *terrac_version(void);

/* Each is the command-line flag of that name. Without one of the first three, the base is the
 * bundled rules. Later releases may add kinds, at the end. */
enum terrac_source_kind {
    TERRAC_SOURCE_GAME,   /* its folder or its release, or NULL to search for it */
    TERRAC_SOURCE_TABLES, /* a file */
    TERRAC_SOURCE_BARE,   /* no value */
    TERRAC_SOURCE_ADDON,
    TERRAC_SOURCE_RULES,
    TERRAC_SOURCE_IMAGES,
    TERRAC_SOURCE_DEFINE,
    TERRAC_SOURCE_UNDEFINE,
    TERRAC_SOURCE_CAMPAIGN,
    TERRAC_SOURCE_SCENARIO,      /* an id */
    TERRAC_SOURCE_SCENARIO_FILE, /* a .cfg */
    TERRAC_SOURCE_NO_CACHE,      /* no value */
    TERRAC_SOURCE_RELEASE,       /* such as "1.18" */
    TERRAC_SOURCE_WITH,
    TERRAC_SOURCE_AS_PLAYED, /* no value */
    TERRAC_SOURCE_THREADS,   /* --jobs, such as "4": how many threads load, draw and save */
};

struct terrac_source {
    enum terrac_source_kind kind;
    const char *value;
};

/* Rules, with the art that has been decoded for them so far. */
struct terrac_rules;

struct terrac_rules *terrac_rules_load(const struct terrac_source *sources, size_t count,
                                       const struct terrac_log *log);
/* Free its scenes first. */
void terrac_rules_free(struct terrac_rules *rules);

struct terrac_map;

/* A .map, a feature map (.xml), or Tiled's .tmx or .tmj. */
struct terrac_map *terrac_map_read(const char *path, const struct terrac_log *log);
/* A Tiled map's tilesets and templates may then also lie in these folders, as with --allow. */
struct terrac_map *terrac_map_read_allowing(const char *path, const char *const *folders,
                                            size_t count, const struct terrac_log *log);
/* The map of the scenario that `rules` were loaded with. */
struct terrac_map *terrac_map_of_scenario(const struct terrac_rules *rules,
                                          const struct terrac_log *log);
/* The size includes the border. Every hex gets `code`, such as "Gg" or "Gs^Fp". */
struct terrac_map *terrac_map_new(int width, int height, const char *code,
                                  const struct terrac_log *log);
bool terrac_map_set(struct terrac_map *map, int x, int y, const char *code,
                    const struct terrac_log *log);
void terrac_map_size(const struct terrac_map *map, int *width, int *height);
void terrac_map_free(struct terrac_map *map);

/* A map that has been matched against rules. */
struct terrac_scene;

/* The map is copied. `time` is an id from the schedules or "R,G,B"; with NULL it is the scenario's
 * own time, or none. */
struct terrac_scene *terrac_scene_new(const struct terrac_rules *rules,
                                      const struct terrac_map *map, const char *time,
                                      const struct terrac_log *log);
void terrac_scene_free(struct terrac_scene *scene);

/* Changes one hex. Afterwards the scene equals a new one of the changed map, and after a failure it
 * is as it was. A code that the rules do not know is refused. The first call costs up to as much as
 * a new scene, and later ones only what they change. */
bool terrac_scene_set(struct terrac_scene *scene, int x, int y, const char *code,
                      const struct terrac_log *log);

/* Calls `visit` once for each hex that the last terrac_scene_set made look different: its images
 * changed, or a neighbour's that spill over it. Such a hex can lie anywhere on the map. */
bool terrac_scene_changes(const struct terrac_scene *scene,
                          void (*visit)(void *context, int x, int y), void *context,
                          const struct terrac_log *log);

/* Calls `visit` for each image of a hex, in drawing order. `path` lasts as long as the rules. */
bool terrac_scene_walk(const struct terrac_scene *scene, int x, int y,
                       void (*visit)(void *context, const char *path, int layer), void *context,
                       const struct terrac_log *log);

void terrac_scene_size(const struct terrac_scene *scene, int *width_px, int *height_px);

/* Draws a rectangle that lies inside the picture, on the calling thread. A pixel is the bytes R, G,
 * B and 255, and a row starts `stride_px` pixels after the one above. */
bool terrac_scene_render(const struct terrac_scene *scene, int x_px, int y_px, int width_px,
                         int height_px, uint32_t *pixels, size_t stride_px,
                         const struct terrac_log *log);

/* Writes the whole picture as .png, .jpg or .webp, on all cores. A failure leaves `path` as it was.
 */
bool terrac_scene_save(const struct terrac_scene *scene, const char *path,
                       const struct terrac_log *log);

/* ---- Running a game ---- */

/* What the screen shows of the picture, once that is zoomed. It may pass the picture's edge. Where
 * a camera is NULL, it is the whole picture at a zoom of 1. */
struct terrac_camera {
    int x_px, y_px; /* its top left, in the zoomed picture */
    int width_px, height_px;
    double zoom; /* above 0 and up to 256; at 1, a hex is 72 pixels high */
};

/* Units stand on the background, and behind the foreground. */
enum terrac_part { TERRAC_WHOLE, TERRAC_BACKGROUND, TERRAC_FOREGROUND };

/* A moment is a count of milliseconds from 0, or one of these. */
#define TERRAC_STILL INT64_C(-1) /* every image shows its first frame */
#define TERRAC_NEVER INT64_MAX

/* Sets each of the camera's pixels to the bytes R, G, B and A, not premultiplied. They are clear
 * beyond the picture's edge, and where the foreground alone has nothing. */
bool terrac_scene_draw(const struct terrac_scene *scene, const struct terrac_camera *camera,
                       int64_t at_ms, enum terrac_part part, uint32_t *pixels, size_t stride_px,
                       const struct terrac_log *log);
/* The first moment after `at_ms` at which an image in view changes its frame, or TERRAC_NEVER. */
bool terrac_scene_next_change(const struct terrac_scene *scene, const struct terrac_camera *camera,
                              int64_t at_ms, int64_t *next_ms, const struct terrac_log *log);
/* `time` is as for terrac_scene_new. Any hex may then look different. */
bool terrac_scene_set_time(struct terrac_scene *scene, const char *time,
                           const struct terrac_log *log);

/* These pixels count from the camera's top left. The first gives the hex's middle. The second
 * always gives a hex, and tells whether that is on the map. */
void terrac_scene_hex_to_pixel(const struct terrac_scene *scene, const struct terrac_camera *camera,
                               int x, int y, int *x_px, int *y_px);
bool terrac_scene_pixel_to_hex(const struct terrac_scene *scene, const struct terrac_camera *camera,
                               int x_px, int y_px, int *x, int *y);
/* Directions count clockwise from 0, which is north, and wrap around at 6. */
void terrac_hex_neighbor(int x, int y, int direction, int *to_x, int *to_y);
int terrac_hex_distance(int x, int y, int to_x, int to_y);

/* ---- More on maps ---- */

/* The scene's own map, which follows terrac_scene_set and is freed with the scene. */
const struct terrac_map *terrac_scene_map(const struct terrac_scene *scene);

enum { TERRAC_CODE_BYTES = 16 };

/* Copies a hex's code. Off the map that is "", and the result is false. */
bool terrac_map_get(const struct terrac_map *map, int x, int y, char code[TERRAC_CODE_BYTES]);
/* Lists the starts, from an `index` of 0 until it gives NULL. A name is a side's number, such as
 * "1", or that of another special place. It lasts as long as the map. */
const char *terrac_map_start(const struct terrac_map *map, size_t index, int *x, int *y);

/* From the text of a .map, and to it. A `char *` that the library gives is for terrac_text_free. */
struct terrac_map *terrac_map_parse(const char *text, size_t bytes, const struct terrac_log *log);
char *terrac_map_text(const struct terrac_map *map, const struct terrac_log *log);
void terrac_text_free(char *text);
/* Writes a .map. A failure leaves `path` as it was. */
bool terrac_map_save(const struct terrac_map *map, const char *path, const struct terrac_log *log);

/* A command-line flag without its dashes: {"size", "40x30"}, or {"json", NULL} for a switch. */
struct terrac_option {
    const char *name, *value;
};

/* Takes "jobs", and each flag of `terrac generate` that shapes the map. The default seed is 0. */
struct terrac_map *terrac_map_generate(const struct terrac_option *options, size_t count,
                                       const struct terrac_log *log);

/* ---- Drawing the pieces yourself, as on a GPU ----
 *
 * The library owns each frame and piece, and they last only for the call of `visit`. Later releases
 * may add members at their ends, so never make or copy one. */

struct terrac_frame {
    int id;         /* a small number. Frames of one terrac_rules that share it look the same */
    int x_px, y_px; /* its top left, from the hex's middle */
    int width_px, height_px;           /* 0 if all of it is clear */
    int sheet, sheet_x_px, sheet_y_px; /* the sheet is -1 if it is clear, or has no atlas */
    int64_t duration_ms;
    const char *path;
};

/* What one hex shows of one image. At a moment, it is (at_ms + start_ms) % loop_ms into its frames.
 */
struct terrac_piece {
    int layer;
    bool is_foreground;
    int64_t start_ms, loop_ms; /* the loop is 0 if there is one frame */
    size_t frame_count;
    const struct terrac_frame *const *frames;
};

/* Square sheets of frames, for any scenes of one terrac_rules. A frame keeps its place for good. */
struct terrac_atlas;

/* Calls `visit` for each piece of a hex that ever shows, in drawing order. An `atlas`, which may be
 * NULL, gains the frames that it lacks, and trims their clear sides. */
bool terrac_scene_pieces(const struct terrac_scene *scene, int x, int y, struct terrac_atlas *atlas,
                         void (*visit)(void *context, const struct terrac_piece *piece),
                         void *context, const struct terrac_log *log);
/* Sets `width_px` by `height_px` pixels, as terrac_scene_draw does. */
void terrac_frame_draw(const struct terrac_frame *frame, uint32_t *pixels, size_t stride_px);

/* A sheet's side is from 128 to 8192. */
struct terrac_atlas *terrac_atlas_new(const struct terrac_rules *rules, int side_px,
                                      const struct terrac_log *log);
void terrac_atlas_free(struct terrac_atlas *atlas);
/* Adds all of a scene's frames at once, which packs tighter than hex by hex. */
bool terrac_atlas_add(struct terrac_atlas *atlas, const struct terrac_scene *scene,
                      const struct terrac_log *log);
/* Grows whenever the sheet gains a frame. Sheets count from 0, and past the last this is 0. */
int terrac_atlas_revision(const struct terrac_atlas *atlas, int sheet);
bool terrac_atlas_draw(const struct terrac_atlas *atlas, int sheet, uint32_t *pixels,
                       size_t stride_px, const struct terrac_log *log);

/* ---- For editors ---- */

/* What `terrac explain` prints, for terrac_text_free. It takes that command's flags "json", "edge",
 * "image", "rule" and "all". */
char *terrac_scene_explain(const struct terrac_scene *scene, int x, int y,
                           const struct terrac_option *options, size_t count,
                           const struct terrac_log *log);

/* The library owns each place and message, as it does each piece. */
struct terrac_place {
    const char *file;
    int line;                          /* 0 for the file as a whole */
    const char *macro;                 /* whose body holds the line, or NULL */
    const struct terrac_place *caller; /* where that macro was called, or NULL */
};

enum terrac_severity { TERRAC_NOTE, TERRAC_WARNING, TERRAC_ERROR };

struct terrac_message {
    enum terrac_severity severity;
    const char *code;
    const char *cause;                /* the sentence alone */
    const char *text;                 /* all of it, as a plain terrac_log gets it */
    const struct terrac_place *place; /* or NULL */
};

struct terrac_listener {
    void (*receive)(void *context, const struct terrac_message *message);
    void *context;
};

/* A log that hands its messages to `listener`, as data. `listener` must outlive its use. */
struct terrac_log terrac_log_to(const struct terrac_listener *listener);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
