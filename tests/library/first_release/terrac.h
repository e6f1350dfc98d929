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
    TERRAC_SOURCE_GAME,   /* its folder, or NULL to search for it */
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

/* A .map, a feature map (.xml) or a .tmx. */
struct terrac_map *terrac_map_read(const char *path, const struct terrac_log *log);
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

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
