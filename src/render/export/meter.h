/* Hears how far a long job has come. */
#ifndef TERRAC_RENDER_EXPORT_METER_H
#define TERRAC_RENDER_EXPORT_METER_H

/* Threads call `advance` at once. The shares of one job add up to 1. */
struct meter {
    void (*advance)(void *context, double share);
    void *context;
};

/* A NULL meter hears nothing. */
static inline void meter_advance(const struct meter *meter, double share)
{
    if (meter)
        meter->advance(meter->context, share);
}

#endif
