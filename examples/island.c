/* Builds a small island, lists the images of its middle hex, and writes the picture.
 *
 *     cc island.c $(pkg-config --cflags --libs terrac) -o island && ./island island.png
 */
#include <stdio.h>
#include <terrac.h>

enum { SIDE = 11, MIDDLE = SIDE / 2 };

static void print_message(void *context, bool is_error, const char *code, const char *text)
{
    (void)context, (void)is_error, (void)code;
    fputs(text, stderr);
}

static void print_image(void *context, const char *path, int layer)
{
    (void)context;
    printf("%6d %s\n", layer, path);
}

static bool raise_island(struct terrac_map *map, const struct terrac_log *log)
{
    for (int y = MIDDLE - 2; y <= MIDDLE + 2; y++)
        for (int x = MIDDLE - 2; x <= MIDDLE + 2; x++)
            if (!terrac_map_set(map, x, y, x == MIDDLE ? "Gg^Fds" : "Gg", log))
                return false;
    return true;
}

int main(int argc, char **argv)
{
    const struct terrac_log log = {print_message, NULL};
    struct terrac_rules *rules = terrac_rules_load(NULL, 0, &log);
    struct terrac_map *map = terrac_map_new(SIDE, SIDE, "Ww", &log);
    struct terrac_scene *scene =
        rules && map && raise_island(map, &log) ? terrac_scene_new(rules, map, NULL, &log) : NULL;
    bool done = scene && terrac_scene_walk(scene, MIDDLE, MIDDLE, print_image, NULL, &log) &&
                terrac_scene_save(scene, argc > 1 ? argv[1] : "island.png", &log);
    terrac_scene_free(scene);
    terrac_map_free(map);
    terrac_rules_free(rules);
    return done ? 0 : 1;
}
