/* draw_parts MAP AT_MS ZOOM [RELEASE | RULES.cfg]: writes the files whole, background and
 * foreground, each as a line with its size and then its RGBA bytes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <terrac.h>

static void print_message(void *context, bool is_error, const char *code, const char *text)
{
    (void)context, (void)is_error, (void)code;
    fputs(text, stderr);
}

static const struct terrac_log errors = {print_message, NULL};

static bool write_part(const struct terrac_scene *scene, const struct terrac_camera *camera,
                       int64_t at_ms, enum terrac_part part, const char *path)
{
    size_t count = (size_t)camera->width_px * (size_t)camera->height_px;
    uint32_t *pixels = malloc(count * sizeof *pixels);
    FILE *file = fopen(path, "wb");
    bool written =
        pixels && file &&
        terrac_scene_draw(scene, camera, at_ms, part, pixels, (size_t)camera->width_px, &errors) &&
        fprintf(file, "%d %d\n", camera->width_px, camera->height_px) > 0 &&
        fwrite(pixels, sizeof *pixels, count, file) == count;
    free(pixels);
    return file && fclose(file) == 0 && written;
}

static bool write_parts(const struct terrac_scene *scene, int64_t at_ms, double zoom)
{
    struct terrac_camera camera = {.zoom = zoom};
    terrac_scene_size(scene, &camera.width_px, &camera.height_px);
    camera.width_px = (int)(camera.width_px * zoom + 0.5);
    camera.height_px = (int)(camera.height_px * zoom + 0.5);
    return write_part(scene, &camera, at_ms, TERRAC_WHOLE, "whole") &&
           write_part(scene, &camera, at_ms, TERRAC_BACKGROUND, "background") &&
           write_part(scene, &camera, at_ms, TERRAC_FOREGROUND, "foreground");
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return 2;
    const char *more = argv[4];
    struct terrac_source sources[] = {
        {TERRAC_SOURCE_THREADS, "2"},
        {TERRAC_SOURCE_IMAGES, "."},
        {more && strstr(more, ".cfg") ? TERRAC_SOURCE_RULES : TERRAC_SOURCE_GAME, more}};
    struct terrac_rules *rules = terrac_rules_load(sources, more ? 3 : 1, &errors);
    struct terrac_map *map = terrac_map_read(argv[1], &errors);
    struct terrac_scene *scene = rules && map ? terrac_scene_new(rules, map, NULL, &errors) : NULL;
    bool is_well = scene && write_parts(scene, strtoll(argv[2], NULL, 10), strtod(argv[3], NULL));
    terrac_scene_free(scene);
    terrac_map_free(map);
    terrac_rules_free(rules);
    return is_well ? 0 : 1;
}
