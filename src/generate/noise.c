/* Noise is a sum of octaves, each with half the wavelength of the last. An octave is a square
 * lattice with a random level and gradient at each point, blended smoothly between points. A row is
 * first sampled sparsely, for the long waves. Before each finer octave, the gaps are halved by
 * interpolation, so that the time for a hex does not grow with the number of octaves. */
#include "generate/noise.h"

#include "base/numbers.h"

enum { FRACTION_BITS = 12, FINEST_UNITS = 2 * ROW_UNITS, POSITION_BITS = 32, SAMPLES_IN_WAVE = 6 };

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

/* With gradients alone the noise would be zero at each lattice point, and the lattice would show.
 * So each point has a level too. */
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

/* The columns of a row that have a value so far: every `stride`-th, up to `last`. */
struct samples {
    int stride, last;
};

static void add_octave(struct octave octave, int y, struct samples samples, struct noise_row *row)
{
    uint64_t per_unit = ((uint64_t)1 << POSITION_BITS) / (uint64_t)octave.wavelength_units;
    uint64_t down = (uint64_t)y * ROW_UNITS * per_unit + (octave.key >> 32);
    uint64_t across = octave.key & UINT32_MAX;
    uint64_t step = per_unit * COLUMN_UNITS * (uint64_t)samples.stride;
    uint64_t column = 0;
    struct ramp left = ramp_at(octave.key, 0, down);
    struct ramp right = ramp_at(octave.key, 1, down);
    for (int x = 0; x <= samples.last; x += samples.stride, across += step) {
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

static void halve_stride(struct samples *samples, struct noise_row *row)
{
    int half = samples->stride / 2;
    for (int x = half; x < samples->last; x += samples->stride)
        row->at[x] = (int16_t)((row->at[x - half] + row->at[x + half]) / 2);
    samples->stride = half;
}

/* Every other column lies half a row lower, which is too little to matter here. */
void noise_fill_row(const struct feature_map *world, struct noise noise, int y,
                    struct noise_row *row)
{
    struct samples samples = {NOISE_MOST_STRIDE, world->width + NOISE_MOST_STRIDE - 1};
    samples.last -= samples.last % NOISE_MOST_STRIDE;
    memset(row->at, 0, ((size_t)samples.last + 1) * sizeof row->at[0]);
    uint64_t key = dice_for(world->options.seed, noise.stream).state;
    struct octave octave = {0, int_max(noise.wavelength_units, FINEST_UNITS), NOISE_ONE};
    for (int i = 0; i < noise.most_octaves && octave.wavelength_units >= FINEST_UNITS; i++) {
        while (samples.stride > 1 &&
               samples.stride * COLUMN_UNITS * SAMPLES_IN_WAVE > octave.wavelength_units)
            halve_stride(&samples, row);
        octave.key = dice_scramble(key, (uint64_t)i);
        add_octave(octave, y, samples, row);
        octave.wavelength_units /= 2;
        octave.amplitude = octave.amplitude * noise.persistence_percent / 100;
    }
    while (samples.stride > 1)
        halve_stride(&samples, row);
}
