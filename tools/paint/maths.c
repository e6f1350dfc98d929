#include "maths.h"

uint32_t seed_of_text(const char *text)
{
    uint32_t seed = 0;
    for (; *text; text++)
        seed = seed_branch(seed, (unsigned char)*text);
    return seed;
}

struct vector random_direction(uint32_t seed)
{
    double z = random_between(seed, 101, -1, 1);
    return vector_step(vector_of(0, 0, z), heading(random_between(seed, 102, 0, 1)),
                       sqrt(1 - z * z));
}

/* Bhaskara's approximation, since the last bits of sin() differ between C libraries. */
double sine(double turns)
{
    double halves = 2 * (turns - round_down(turns));
    double share = halves < 1 ? halves : halves - 1;
    double arch = share * (1 - share);
    return (halves < 1 ? 16 : -16) * arch / (5 - 4 * arch);
}

struct vector heading(double turns)
{
    return vector_of(sine(turns + 0.25), sine(turns), 0);
}

/* Measured on the ground. `share` says how far along the segment its nearest point lies. */
double distance_to_segment(struct vector point, struct vector from, struct vector to, double *share)
{
    double run_x = to.x - from.x;
    double run_y = to.y - from.y;
    double x = point.x - from.x;
    double y = point.y - from.y;
    *share = clamp_unit((x * run_x + y * run_y) / (run_x * run_x + run_y * run_y));
    return length_of(x - run_x * *share, y - run_y * *share);
}

double noise_repeating(uint32_t seed, double x, double y, int period_x, int period_y)
{
    int left = round_down(x);
    int top = round_down(y);
    double slopes[4];
    for (int corner = 0; corner < 4; corner++) {
        int column = left + corner % 2;
        int row = top + corner / 2;
        int node =
            period_x ? wrap(column, period_x) + 4099 * wrap(row, period_y) : column + 4099 * row;
        uint32_t bits = seed_branch(seed, node);
        slopes[corner] =
            ((bits & 255U) / 80.0 - 1.6) * (x - column) + ((bits >> 24U) / 80.0 - 1.6) * (y - row);
    }
    double across = ease(0, 1, x - left);
    return mix(mix(slopes[0], slopes[1], across), mix(slopes[2], slopes[3], across),
               ease(0, 1, y - top));
}

double noise(uint32_t seed, double x, double y)
{
    return noise_repeating(seed, x, y, 0, 0);
}

double noise_fractal(uint32_t seed, double x, double y, int octaves)
{
    double sum = 0;
    double scale = 1;
    for (int octave = 0; octave < octaves; octave++) {
        sum +=
            noise(seed_branch(seed, octave), x * scale + 0.37 * octave, y * scale + 0.61) / scale;
        scale *= 2;
    }
    return sum;
}
