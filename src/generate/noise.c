#include "generate/noise.h"

enum { FRACTION_BITS = 12, FINEST_UNITS = 2 * ROW_UNITS, POSITION_BITS = 32 };

/* Along one row, what a column of the lattice adds is a straight line. */
struct ramp {
    int slope, level;
};

static int ease(int fraction)
{
    return fraction * fraction / NOISE_ONE * (3 * NOISE_ONE - 2 * fraction) / NOISE_ONE;
}

static int mix(int from, int to, int weight)
{
    return from + (to - from) * weight / NOISE_ONE;
}

static int fraction_of(uint64_t position)
{
    return (int)(position >> (POSITION_BITS - FRACTION_BITS) & (NOISE_ONE - 1));
}

/* From -NOISE_ONE to just below NOISE_ONE. */
static int signed_part(uint64_t bits, int part)
{
    return (int)(bits >> 16 * part & (2 * NOISE_ONE - 1)) - NOISE_ONE;
}

/* A lattice point has a level as well as a gradient, or the lattice would show as zeros. */
static struct ramp ramp_at(uint64_t key, uint64_t column, uint64_t down)
{
    int fraction = fraction_of(down);
    struct ramp ends[2];
    for (int i = 0; i < 2; i++) {
        uint64_t bits = dice_scramble(key, ((down >> POSITION_BITS) + (uint64_t)i) << 32 | column);
        int rise = signed_part(bits, 1) * (fraction - i * NOISE_ONE) / NOISE_ONE;
        ends[i] = (struct ramp){signed_part(bits, 0), rise + signed_part(bits, 2) / 3};
    }
    int weight = ease(fraction);
    return (struct ramp){mix(ends[0].slope, ends[1].slope, weight),
                         mix(ends[0].level, ends[1].level, weight)};
}

struct octave {
    uint64_t key;
    int wavelength_units, amplitude;
};

/* Every second hex of a row, from `first`: they lie on one straight line. */
static void add_octave(struct octave octave, struct hex first, int width, struct noise_row *row)
{
    uint64_t per_unit = ((uint64_t)1 << POSITION_BITS) / (uint64_t)octave.wavelength_units;
    uint64_t down = (uint64_t)hex_down_units(first) * per_unit + (octave.key >> 32);
    uint64_t across = (uint64_t)first.x * COLUMN_UNITS * per_unit + (octave.key & UINT32_MAX);
    uint64_t column = across >> POSITION_BITS;
    struct ramp left = ramp_at(octave.key, column, down);
    struct ramp right = ramp_at(octave.key, column + 1, down);
    for (int x = first.x; x < width; x += 2, across += per_unit * 2 * COLUMN_UNITS) {
        while (column < across >> POSITION_BITS) {
            left = right;
            right = ramp_at(octave.key, ++column + 1, down);
        }
        int fraction = fraction_of(across);
        int from = left.level + left.slope * fraction / NOISE_ONE;
        int to = right.level + right.slope * (fraction - NOISE_ONE) / NOISE_ONE;
        int value = mix(from, to, ease(fraction)) * octave.amplitude / NOISE_ONE;
        row->at[x] = (int16_t)(row->at[x] + value);
    }
}

void noise_fill_row(const struct feature_map *world, struct noise noise, int y,
                    struct noise_row *row)
{
    memset(row->at, 0, (size_t)world->width * sizeof row->at[0]);
    uint64_t key = dice_for(world->options.seed, noise.stream).state;
    struct octave octave = {0, noise.wavelength_units, NOISE_ONE};
    if (octave.wavelength_units < FINEST_UNITS)
        octave.wavelength_units = FINEST_UNITS;
    for (int i = 0; i < noise.most_octaves && octave.wavelength_units >= FINEST_UNITS; i++) {
        octave.key = dice_scramble(key, (uint64_t)i);
        add_octave(octave, (struct hex){0, y}, world->width, row);
        add_octave(octave, (struct hex){1, y}, world->width, row);
        octave.wavelength_units /= 2;
        octave.amplitude = octave.amplitude * noise.persistence_percent / 100;
    }
}
