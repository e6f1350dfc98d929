#include "map/terrain.h"

#include "base/numbers.h"

enum { LAYER_CHARACTERS = 4 };

static bool parse_layer(struct slice text, uint32_t *layer)
{
    *layer = text.size ? 0 : NO_LAYER;
    if (text.size > LAYER_CHARACTERS)
        return false;
    for (size_t i = 0; i < text.size; i++) {
        unsigned char c = (unsigned char)text.data[i];
        if (c <= ' ' || c > '~' || c == ',' || c == '^')
            return false;
        *layer |= (uint32_t)c << (24 - 8 * i);
    }
    return true;
}

bool terrain_parse(struct slice text, struct terrain *terrain)
{
    struct slice overlay = text;
    struct slice base;
    return text.size && slice_split(&overlay, '^', &base) && parse_layer(base, &terrain->base) &&
           parse_layer(overlay, &terrain->overlay);
}

static char *format_layer(char *out, uint32_t layer)
{
    for (; layer && layer != NO_LAYER; layer <<= 8)
        *out++ = (char)(layer >> 24);
    return out;
}

struct terrain_text terrain_format(struct terrain terrain)
{
    struct terrain_text result = {{0}};
    char *end = format_layer(result.text, terrain.base);
    if (terrain.overlay != NO_LAYER || terrain.base == NO_LAYER) {
        *end++ = '^';
        format_layer(end, terrain.overlay);
    }
    return result;
}

int terrain_compare(struct terrain a, struct terrain b)
{
    return a.base != b.base ? order_of(a.base, b.base) : order_of(a.overlay, b.overlay);
}

/* A mask of the characters before the first star. */
static uint32_t wildcard_mask(uint32_t layer)
{
    uint32_t mask = 0;
    for (int shift = 24; shift >= 0 && (layer >> shift & 0xFF) != '*'; shift -= 8)
        mask |= 0xFFU << shift;
    return mask;
}

bool terrain_pattern_parse(struct slice item, struct terrain_pattern *pattern)
{
    *pattern = (struct terrain_pattern){.inverts = slice_is(item, "!")};
    if (pattern->inverts || slice_is(item, "*^"))
        return true;
    struct terrain code;
    if (!terrain_parse(item, &code)) {
        pattern->value.base = NO_LAYER; /* with an empty mask, this fits no code */
        return false;
    }
    pattern->mask.base = wildcard_mask(code.base);
    pattern->mask.overlay = slice_find(item, "^") ? wildcard_mask(code.overlay) : 0;
    pattern->value.base = code.base & pattern->mask.base;
    pattern->value.overlay = code.overlay & pattern->mask.overlay;
    return true;
}

bool terrain_pattern_fits(const struct terrain_pattern *pattern, struct terrain terrain)
{
    return (terrain.base & pattern->mask.base) == pattern->value.base &&
           (terrain.overlay & pattern->mask.overlay) == pattern->value.overlay;
}

bool terrain_list_fits(const struct terrain_pattern *patterns, size_t count, struct terrain terrain)
{
    bool answer = true;
    for (size_t i = 0; i < count; i++) {
        if (patterns[i].inverts)
            answer = !answer;
        else if (terrain_pattern_fits(&patterns[i], terrain))
            return answer;
    }
    return count == 0 || !answer;
}

bool terrain_layer_fits(uint32_t pattern, uint32_t layer)
{
    return ((pattern ^ layer) & wildcard_mask(pattern)) == 0;
}
