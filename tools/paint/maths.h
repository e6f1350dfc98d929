/* Arithmetic that gives the same bits everywhere: only the operations that IEEE 754 rounds exactly.
 * Random numbers are hashes of a seed and an index, so the order of evaluation cannot matter. */
#ifndef PAINT_MATHS_H
#define PAINT_MATHS_H

#include <math.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* In pixels: x to the east, y to the south, z up. */
struct vector {
    double x, y, z;
};

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

static inline double clamp_unit(double value)
{
    return lesser(greater(value, 0), 1);
}

static inline double mix(double from, double to, double share)
{
    return from + (to - from) * share;
}

/* Rises smoothly from 0 at `from` to 1 at `to`, whichever is the greater. */
static inline double ease(double from, double to, double value)
{
    double share = clamp_unit((value - from) / (to - from));
    return share * share * (3 - 2 * share);
}

static inline double length_of(double x, double y)
{
    return sqrt(x * x + y * y);
}

static inline int round_down(double value)
{
    int whole = (int)value;
    return whole - (value < whole);
}

static inline int wrap(int value, int period)
{
    return (value % period + period) % period;
}

static inline struct vector vector_of(double x, double y, double z)
{
    return (struct vector){x, y, z};
}

/* `from` plus `count` times `step`. */
static inline struct vector vector_step(struct vector from, struct vector step, double count)
{
    return vector_of(from.x + step.x * count, from.y + step.y * count, from.z + step.z * count);
}

static inline struct vector vector_above(struct vector from, double height)
{
    return vector_of(from.x, from.y, from.z + height);
}

static inline double vector_dot(struct vector a, struct vector b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline double vector_length(struct vector a)
{
    return sqrt(vector_dot(a, a));
}

static inline struct vector vector_unit(struct vector a)
{
    return vector_step(vector_of(0, 0, 0), a, 1 / (vector_length(a) + 1e-9));
}

/* A new seed, unrelated to those of other indexes. */
static inline uint32_t seed_branch(uint32_t seed, int index)
{
    uint32_t bits = seed + 0x9e3779b9U * ((uint32_t)index + 1U);
    bits = (bits ^ (bits >> 16U)) * 0x21f0aaadU;
    bits = (bits ^ (bits >> 15U)) * 0x735a2d97U;
    return bits ^ (bits >> 15U);
}

static inline double random_between(uint32_t seed, int index, double low, double high)
{
    return mix(low, high, seed_branch(seed, index) / 4294967296.0);
}

uint32_t seed_of_text(const char *text);
struct vector random_direction(uint32_t seed);

/* Angles are in turns, clockwise from east. */
double sine(double turns);
struct vector heading(double turns);

double distance_to_segment(struct vector point, struct vector from, struct vector to,
                           double *share);

/* Smooth noise from -1 to 1, with one bump to a unit. It repeats after the periods, if they are not
 * 0. */
double noise_repeating(uint32_t seed, double x, double y, int period_x, int period_y);
double noise(uint32_t seed, double x, double y);
double noise_fractal(uint32_t seed, double x, double y, int octaves);

#endif
