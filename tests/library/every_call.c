/* every_call OUT.map: makes each call that a game or an editor adds to those of a still picture,
 * with the add-on `Addon`. It prints what it gets, and stops at the first failure. */
#include "base/hash.h"
#include "terrac.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { SIDE_PX = 128 };

static uint32_t pixels[SIDE_PX * SIDE_PX];

static void print_message(void *context, const struct terrac_message *message)
{
    (void)context;
    fprintf(stderr, "%s: %s\n", message->severity == TERRAC_ERROR ? "error" : "warning",
            message->cause);
}

static bool print_pixels(void)
{
    return printf("%" PRIx64 "\n", hash_bytes(pixels, sizeof pixels, 0)) > 0;
}

static bool print_text(char *text)
{
    bool printed = text && puts(text) >= 0;
    terrac_text_free(text);
    return printed;
}

static void print_hex(void *context, int x, int y)
{
    (void)context;
    printf("%d,%d\n", x, y);
}

static void print_piece(void *context, const struct terrac_piece *piece)
{
    (void)context;
    for (size_t i = 0; i < piece->frame_count; i++) {
        terrac_frame_draw(piece->frames[i], pixels, SIDE_PX);
        printf("%s on %d: ", piece->frames[i]->path, piece->frames[i]->sheet);
        print_pixels();
    }
}

static bool play(struct terrac_scene *scene, const struct terrac_log *log)
{
    static const double zooms[] = {1, 0.5, 0.8, 1.5};
    bool is_well = terrac_scene_set_time(scene, "10,0,-10", log) &&
                   terrac_scene_set(scene, 0, 1, "Ww", log) &&
                   terrac_scene_changes(scene, print_hex, NULL, log);
    for (size_t i = 0; is_well && i < sizeof zooms / sizeof *zooms; i++) {
        struct terrac_camera camera = {-9, -9, SIDE_PX, SIDE_PX, zooms[i]};
        int64_t next_ms;
        is_well = terrac_scene_draw(scene, &camera, 15, TERRAC_BACKGROUND, pixels, SIDE_PX, log) &&
                  print_pixels() &&
                  terrac_scene_draw(scene, &camera, 15, TERRAC_FOREGROUND, pixels, SIDE_PX, log) &&
                  print_pixels() && terrac_scene_next_change(scene, &camera, 15, &next_ms, log) &&
                  printf("%" PRId64 "\n", next_ms) > 0;
    }
    return is_well;
}

static bool pack(const struct terrac_rules *rules, const struct terrac_scene *scene,
                 const struct terrac_log *log)
{
    struct terrac_atlas *atlas = terrac_atlas_new(rules, SIDE_PX, log);
    bool is_well = atlas && terrac_scene_pieces(scene, 1, 0, NULL, print_piece, NULL, log) &&
                   terrac_scene_pieces(scene, 1, 2, atlas, print_piece, NULL, log) &&
                   terrac_atlas_add(atlas, scene, log) &&
                   terrac_atlas_draw(atlas, 0, pixels, SIDE_PX, log) && print_pixels();
    terrac_atlas_free(atlas);
    return is_well;
}

static bool generate(const struct terrac_log *log)
{
    const struct terrac_option options[] = {{"size", "10x10"}, {"seed", "1"}};
    struct terrac_map *map = terrac_map_generate(options, 2, log);
    bool is_well = map && print_text(terrac_map_text(map, log));
    terrac_map_free(map);
    return is_well;
}

int main(int argc, char **argv)
{
    static const char text[] = "Gg,Gg,Gg\nGg,1 Ww,Gg\nGg,Gg,Gg\n";
    const struct terrac_listener listener = {print_message, NULL};
    const struct terrac_log log = terrac_log_to(&listener);
    const struct terrac_source sources[] = {{TERRAC_SOURCE_BARE, NULL},
                                            {TERRAC_SOURCE_ADDON, "Addon"},
                                            {TERRAC_SOURCE_NO_CACHE, NULL},
                                            {TERRAC_SOURCE_AS_PLAYED, NULL},
                                            {TERRAC_SOURCE_THREADS, "1"}};
    const struct terrac_option question[] = {{"json", NULL}, {"rule", "Addon/rules/a.cfg"}};
    struct terrac_rules *rules = terrac_rules_load(sources, 5, &log);
    struct terrac_map *map = rules ? terrac_map_parse(text, strlen(text), &log) : NULL;
    struct terrac_scene *scene = map ? terrac_scene_new(rules, map, NULL, &log) : NULL;
    bool is_well = argc == 2 && scene && play(scene, &log) && pack(rules, scene, &log) &&
                   print_text(terrac_scene_explain(scene, 1, 2, NULL, 0, &log)) &&
                   print_text(terrac_scene_explain(scene, 1, 2, question, 2, &log)) &&
                   generate(&log) && terrac_map_save(terrac_scene_map(scene), argv[1], &log);
    terrac_scene_free(scene);
    terrac_map_free(map);
    terrac_rules_free(rules);
    return is_well ? 0 : 1;
}
