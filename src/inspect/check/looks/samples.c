/* Chooses the terrains on which a rule is tried. */
#include "inspect/check/looks/looks.h"

enum { SAMPLES_LISTED = 40 };

static bool is_grass(struct terrain code)
{
    return strcmp(terrain_format(code).text, "Gg") == 0;
}

/* A code with a star is a family, and those that start with "_" are the game's fog and frame. */
static bool can_be_sample(const struct ruleset *set, const struct terrain_type *type)
{
    struct terrain_text code = terrain_format(type->code);
    return !strpbrk(code.text, "*_") && (!type->is_hidden || place_is_users(set, type->place));
}

void samples_collect(struct looks *looks)
{
    const struct ruleset *set = looks->set;
    looks->first_samples =
        checker_alloc(looks->checker, set->type_lists.count, sizeof *looks->first_samples);
    for (int rank = 0; rank < 3; rank++) {
        for (size_t i = 0; i < set->types.count; i++) {
            const struct terrain_type *type = &set->types.items[i];
            struct sample sample = {type->code, type->code, type_is_users(set, type)};
            if (rank == (is_grass(type->code) ? 0 : 2 - sample.is_users) &&
                can_be_sample(set, type))
                checker_has(looks->checker, ARRAY_PUSH(&looks->types, sample));
        }
    }
}

/* The first base that a pattern allows; NO_LAYER if there is none. */
static uint32_t base_for(const struct looks *looks, const struct terrain_pattern *pattern)
{
    for (size_t i = 0; i < looks->types.count; i++) {
        uint32_t base = looks->types.items[i].code.base;
        if (base != NO_LAYER && (base & pattern->mask.base) == pattern->value.base)
            return base;
    }
    return NO_LAYER;
}

/* Lays an overlay on a base on which the list takes it, and would not take that base alone. */
static bool find_base(const struct looks *looks, uint32_t list, struct terrain *terrain)
{
    const struct ruleset *set = looks->set;
    FOR_EACH_IN (pattern, set->patterns, set->type_lists.items[list].patterns) {
        if (!pattern->mask.overlay ||
            (terrain->overlay & pattern->mask.overlay) != pattern->value.overlay)
            continue;
        terrain->base = base_for(looks, pattern);
        if (terrain->base != NO_LAYER && type_list_fits(set, list, *terrain) &&
            !type_list_fits(set, list, (struct terrain){terrain->base, NO_LAYER}))
            return true;
    }
    return false;
}

void samples_of_list(struct looks *looks, uint32_t list, size_t most, sample_array *samples)
{
    samples->count = 0;
    for (size_t i = 0; i < looks->types.count && samples->count < most; i++) {
        struct sample sample = looks->types.items[i];
        if (terrain_is_overlay(sample.code) ? find_base(looks, list, &sample.terrain)
                                            : type_list_fits(looks->set, list, sample.terrain))
            checker_has(looks->checker, ARRAY_PUSH(samples, sample));
    }
}

const struct sample *sample_of_list(struct looks *looks, uint32_t list)
{
    struct sample *first = &looks->first_samples[list];
    if (!first->terrain.base) {
        sample_array samples = {0};
        samples_of_list(looks, list, 1, &samples);
        *first = samples.count ? samples.items[0] : (struct sample){.terrain.base = NO_LAYER};
        free(samples.items);
    }
    return first->terrain.base == NO_LAYER ? NULL : first;
}

void samples_list(struct buffer *out, const sample_array *samples)
{
    for (size_t i = 0; i < samples->count && i < SAMPLES_LISTED; i++)
        buffer_printf(out, "%s%s",
                      !i                        ? ""
                      : i + 1 == samples->count ? " and "
                                                : ", ",
                      terrain_format(samples->items[i].code).text);
    if (samples->count > SAMPLES_LISTED)
        buffer_printf(out, " and %zu more", samples->count - SAMPLES_LISTED);
}
