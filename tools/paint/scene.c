#include "scene.h"

#include <stdlib.h>

#include "palette.h"

enum { SAMPLES_PER_PX = 3 };

/* The nearest dab at one point of the picture. Of two at one point, the higher is the nearer. */
struct sample {
    float rgba[4];
    float height, sunlight, skylight;
    bool glows;
};

struct scene {
    struct picture ground;
    struct sample *samples;
    float *sun_heights; /* for each ray of sunlight, named by where it would land, the height at
                           which it is stopped */
    int columns, rows;
};

struct scene *scene_new(int width_px, int height_px)
{
    struct scene *scene = allocate(1, sizeof *scene);
    scene->ground = picture_new(width_px, height_px);
    scene->columns = width_px * SAMPLES_PER_PX;
    scene->rows = height_px * SAMPLES_PER_PX;
    scene->samples = allocate(scene->columns * scene->rows, sizeof *scene->samples);
    scene->sun_heights = allocate(scene->columns * scene->rows, sizeof *scene->sun_heights);
    return scene;
}

struct picture *scene_ground(struct scene *scene)
{
    return &scene->ground;
}

/* Returns -1 outside the picture. */
static int index_at(const struct scene *scene, double x, double y)
{
    int column = round_down(x * SAMPLES_PER_PX + scene->columns / 2.0);
    int row = round_down(y * SAMPLES_PER_PX + scene->rows / 2.0);
    return column >= 0 && column < scene->columns && row >= 0 && row < scene->rows
               ? row * scene->columns + column
               : -1;
}

static struct vector shadow_of(struct vector place)
{
    return vector_step(place, SUNWARD, -place.z / SUNWARD.z);
}

void scene_dab(struct scene *scene, struct vector place, struct vector normal, struct color color,
               double radius_px)
{
    struct vector facing = vector_unit(normal);
    struct sample dab = {
        {(float)color.red, (float)color.green, (float)color.blue, (float)color.alpha},
        (float)place.z,
        (float)(greater(vector_dot(facing, SUNWARD), 0) / SUNWARD.z),
        (float)(0.86 + 0.14 * facing.z),
        vector_length(normal) <= 0};
    struct vector shadow = shadow_of(place);
    int reach = (int)(radius_px * SAMPLES_PER_PX);
    for (int row = -reach; row <= reach; row++) {
        for (int column = -reach; column <= reach; column++) {
            double x = (double)column / SAMPLES_PER_PX;
            double y = (double)row / SAMPLES_PER_PX;
            if (x * x + y * y > radius_px * radius_px)
                continue;
            int seen = index_at(scene, place.x + x, place.y - place.z + y);
            if (seen >= 0 &&
                (scene->samples[seen].rgba[3] <= 0 || dab.height >= scene->samples[seen].height))
                scene->samples[seen] = dab;
            int ray = index_at(scene, shadow.x + x, shadow.y + y);
            if (ray >= 0 && !dab.glows && dab.height > scene->sun_heights[ray])
                scene->sun_heights[ray] = dab.height;
        }
    }
}

void scene_stain(struct scene *scene, struct vector center, double radius_px, struct color color,
                 uint32_t seed)
{
    for (int row = 0; row < scene->ground.height; row++) {
        for (int column = 0; column < scene->ground.width; column++) {
            double x = column - scene->ground.width / 2.0 - center.x;
            double y = row - scene->ground.height / 2.0 - center.y;
            double share = length_of(x, y * 1.2) / radius_px;
            if (share > 1.3)
                continue;
            double cover = ease(1, 0.5, share + 0.22 * noise_fractal(seed, x / 8, y / 6, 3));
            struct color *pixel = picture_at(&scene->ground, column, row);
            *pixel = color_over(color_faded(color, cover), *pixel);
        }
    }
}

static const struct vector ring[8] = {{1, 0, 0},  {0.35, 0.35, 0},   {0, 1, 0},  {-0.35, 0.35, 0},
                                      {-1, 0, 0}, {-0.35, -0.35, 0}, {0, -1, 0}, {0.35, -0.35, 0}};

/* The share of the sun that is hidden from a place. */
static double shadow_at(const struct scene *scene, struct vector place, double softness_px)
{
    struct vector shadow = shadow_of(place);
    double hidden = 0;
    for (int i = 0; i < COUNT_OF(ring); i++) {
        int ray =
            index_at(scene, shadow.x + ring[i].x * softness_px, shadow.y + ring[i].y * softness_px);
        if (ray >= 0)
            hidden += ease(1.2, 3.2, (double)scene->sun_heights[ray] - place.z);
    }
    return hidden / COUNT_OF(ring);
}

/* The share of the surroundings that stand well in front. Darkening by it outlines each shape
 * against the next. */
static double crowding_at(const struct scene *scene, double x, double y, double height)
{
    double crowding = 0;
    for (int i = 0; i < COUNT_OF(ring); i++) {
        int other = index_at(scene, x + 1.6 * ring[i].x, y + 1.6 * ring[i].y);
        if (other >= 0)
            crowding += ease(1.8, 5, (double)scene->samples[other].height - height);
    }
    return crowding / COUNT_OF(ring);
}

/* Warm sun and cool sky, which add up to white on level ground. */
static struct color lit_sample(const struct scene *scene, double x, double y)
{
    const struct sample *sample = &scene->samples[index_at(scene, x, y)];
    struct color color = {(double)sample->rgba[0], (double)sample->rgba[1], (double)sample->rgba[2],
                          (double)sample->rgba[3]};
    if (color.alpha <= 0 || sample->glows)
        return color;
    double height = (double)sample->height;
    double sun = (double)sample->sunlight *
                 (1 - 0.85 * shadow_at(scene, vector_of(x, y + height, height), 0.8));
    double sky = (double)sample->skylight;
    color.red *= 0.50 * sky + 0.50 * sun;
    color.green *= 0.56 * sky + 0.44 * sun;
    color.blue *= 0.70 * sky + 0.30 * sun;
    return color_scaled(color, 1 - 0.6 * crowding_at(scene, x, y, height));
}

static struct color lit_pixel(const struct scene *scene, int column, int row)
{
    double left = column - scene->ground.width / 2.0;
    double top = row - scene->ground.height / 2.0;
    struct color color = {0};
    double cover = 0;
    for (int i = 0; i < SAMPLES_PER_PX * SAMPLES_PER_PX; i++) {
        int down = i / SAMPLES_PER_PX;
        struct color part = lit_sample(scene, left + (i % SAMPLES_PER_PX + 0.5) / SAMPLES_PER_PX,
                                       top + (down + 0.5) / SAMPLES_PER_PX);
        cover += part.alpha;
        if (part.alpha > 0)
            color = color_mix(color, part, part.alpha / cover);
    }
    color.alpha = cover / (SAMPLES_PER_PX * SAMPLES_PER_PX);
    double shade = 0.38 * shadow_at(scene, vector_of(left + 0.5, top + 0.5, 0), 2) +
                   0.3 * crowding_at(scene, left + 0.5, top + 0.5, 0);
    return color_over(
        color, color_over(color_of(SHADOW_RGB, shade), *picture_at(&scene->ground, column, row)));
}

/* What glows, with a halo. */
static struct color glowing_pixel(const struct scene *scene, int column, int row)
{
    enum { HALO_PX = 7 };
    double core = 0;
    double halo = 0;
    for (int y = -HALO_PX; y <= HALO_PX; y++) {
        for (int x = -HALO_PX; x <= HALO_PX; x++) {
            int index = index_at(scene, column + x + 0.5 - scene->ground.width / 2.0,
                                 row + y + 0.5 - scene->ground.height / 2.0);
            if (index < 0 || !scene->samples[index].glows)
                continue;
            core += x == 0 && y == 0;
            halo += 0.035 * ease(HALO_PX, 0, length_of(x, y));
        }
    }
    return color_over(color_of(0xffe890, core), color_of(0xffa838, lesser(halo, 0.5)));
}

static struct picture trimmed(const struct picture *whole)
{
    int margin_x = whole->width / 2 - 1;
    int margin_y = whole->height / 2 - 1;
    for (int y = 0; y < whole->height; y++) {
        for (int x = 0; x < whole->width; x++) {
            if (picture_at(whole, x, y)->alpha < 0.01)
                continue;
            margin_x = (int)lesser(margin_x, lesser(x, whole->width - 1 - x));
            margin_y = (int)lesser(margin_y, lesser(y, whole->height - 1 - y));
        }
    }
    struct picture part = picture_new(whole->width - 2 * margin_x, whole->height - 2 * margin_y);
    for (int y = 0; y < part.height; y++)
        for (int x = 0; x < part.width; x++)
            *picture_at(&part, x, y) = *picture_at(whole, x + margin_x, y + margin_y);
    return part;
}

static void finish(struct scene *scene, struct easel *easel,
                   struct color (*pixel_at)(const struct scene *, int, int))
{
    for (int y = 0; y < scene->ground.height; y++)
        for (int x = 0; x < scene->ground.width; x++)
            *picture_at(&scene->ground, x, y) = pixel_at(scene, x, y);
    easel_finish(easel, trimmed(&scene->ground), 4);
    free(scene->ground.pixels);
    free(scene->samples);
    free(scene->sun_heights);
    free(scene);
}

void scene_finish(struct scene *scene, struct easel *easel)
{
    finish(scene, easel, lit_pixel);
}

void scene_finish_lights(struct scene *scene, struct easel *easel)
{
    finish(scene, easel, glowing_pixel);
}
