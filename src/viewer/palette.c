#include "viewer/palette.h"

void palette_type(struct palette_panel *palette, const char *text)
{
    size_t used = strlen(palette->search);
    if (used + strlen(text) < sizeof palette->search)
        memcpy(palette->search + used, text, strlen(text) + 1);
}

void palette_erase(struct palette_panel *palette)
{
    size_t end = strlen(palette->search);
    while (end && (palette->search[--end] & 0xC0) == 0x80)
        continue;
    palette->search[end] = '\0';
}

size_t palette_next_found(const struct palette_panel *palette, const struct ruleset *set,
                          size_t first)
{
    for (size_t i = first; i < palette->brushes.count; i++)
        if (brush_answers_to(&palette->brushes.items[i], set, palette->search))
            return i;
    return SIZE_MAX;
}

void palette_choose_found(struct palette_panel *palette, const struct ruleset *set)
{
    size_t chosen = palette_next_found(palette, set, 0);
    for (size_t i = 0; i < palette->brushes.count; i++)
        if (strcmp(terrain_format(palette->brushes.items[i].terrain).text, palette->search) == 0)
            chosen = i;
    if (chosen != SIZE_MAX && palette->search[0])
        palette->stamp.terrain = palette->brushes.items[chosen].terrain;
}
