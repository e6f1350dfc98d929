/* Calls every function of the first release's header, which lies beside it and is never edited.
 * It draws a.map and s.cfg, and prints what it learns. */
#include "terrac.h"

#include <stdio.h>
#include <stdlib.h>

static void print_message(void *context, bool is_error, const char *code, const char *text)
{
    printf("%s %s %s: %s", (const char *)context, is_error ? "error" : "warning", code, text);
}

static void print_image(void *context, const char *path, int layer)
{
    printf("%s %d %s\n", (const char *)context, layer, path);
}

static char heard[] = "heard", image[] = "image";
static const struct terrac_log printing = {print_message, heard};

static bool write_pixels(const struct terrac_scene *scene, const char *path)
{
    int width_px;
    int height_px;
    terrac_scene_size(scene, &width_px, &height_px);
    printf("picture %dx%d\n", width_px, height_px);
    size_t count = (size_t)width_px * (size_t)height_px;
    uint32_t *pixels = malloc(count * sizeof *pixels);
    FILE *file = fopen(path, "wb");
    bool written = pixels && file &&
                   terrac_scene_render(scene, 0, 0, width_px, height_px, pixels, (size_t)width_px,
                                       &printing) &&
                   fwrite(pixels, sizeof *pixels, count, file) == count;
    free(pixels);
    return file && fclose(file) == 0 && written;
}

/* Frees the map. */
static bool draw(const struct terrac_rules *rules, struct terrac_map *map, const char *time,
                 const char *png, const char *raw)
{
    if (!map)
        return false;
    int width;
    int height;
    terrac_map_size(map, &width, &height);
    printf("map %dx%d\n", width, height);
    struct terrac_scene *scene = terrac_scene_new(rules, map, time, &printing);
    terrac_map_free(map);
    bool drawn = scene && terrac_scene_walk(scene, 1, 1, print_image, image, &printing) &&
                 terrac_scene_save(scene, png, &printing) && write_pixels(scene, raw);
    terrac_scene_free(scene);
    return drawn;
}

static struct terrac_map *build_map(void)
{
    struct terrac_map *map = terrac_map_new(3, 3, "Gg", &printing);
    if (map && terrac_map_set(map, 1, 1, "Ww", &printing))
        return map;
    terrac_map_free(map);
    return NULL;
}

int main(void)
{
    /* The last kinds, whose numbers a new one before them would change. */
    const struct terrac_source sources[] = {{TERRAC_SOURCE_DEFINE, "MARKED"},
                                            {TERRAC_SOURCE_SCENARIO_FILE, "s.cfg"},
                                            {TERRAC_SOURCE_NO_CACHE, NULL}};
    printf("terrac %s\n", terrac_version());
    struct terrac_rules *bundle = terrac_rules_load(NULL, 0, &printing);
    struct terrac_rules *own = terrac_rules_load(sources, 3, &printing);
    bool is_well =
        bundle && own && !terrac_map_read("none.map", &printing) &&
        draw(bundle, terrac_map_read("a.map", &printing), "dusk", "read.png", "read.rgba") &&
        draw(bundle, build_map(), NULL, "built.png", "built.rgba") &&
        draw(own, terrac_map_of_scenario(own, &printing), NULL, "scenario.png", "scenario.rgba");
    terrac_rules_free(own);
    terrac_rules_free(bundle);
    return is_well ? 0 : 1;
}
