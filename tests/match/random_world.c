#include "match/random_world.h"

#include "support/support.h"

enum { RULES = 25 };

static const char *const flags[] = {"a", "b", "c", "e-@R0", "e-@R3", "_board", "_border"};

static void write_image(const char *path, int width, int height, uint32_t colour)
{
    struct bitmap bitmap;
    ck_assert(bitmap_create(&bitmap, width, height, NULL, recorder));
    for (size_t i = 0; i < bitmap_area(&bitmap); i++)
        bitmap.pixels[i] = colour;
    struct picture picture = picture_of_bitmap(&bitmap, true);
    ck_assert(picture_write(&picture, path, (struct encoding){.threads = 1}, recorder));
    bitmap_release(&bitmap);
}

static void write_images(void)
{
    write_file("terrain/folder", "");
    write_image("terrain/a.png", 72, 72, pixel_of(255, 0, 0, 90));
    write_image("terrain/a2.png", 72, 72, pixel_of(0, 255, 0, 90));
    write_image("terrain/solid.png", 72, 72, pixel_of(0, 0, 255, 255));
    write_image("terrain/large.png", 170, 190, pixel_of(255, 255, 0, 60));
}

/* In a tile, the large image spills. */
static void add_random_image(struct buffer *wml, uint64_t *random)
{
    static const char *const names[] = {"a.png",     "a2.png",          "a@V.png",  "a@V.png",
                                        "solid.png", "a.png:50,a2.png", "large.png"};
    buffer_printf(wml, "[image]\nvariations=\";2\"\nname=%s\n", PICK(random, names));
    buffer_printf(wml, "layer=%d\n", (int)random_below(random, 3) - 1);
    if (random_below(random, 4) == 0)
        buffer_printf(wml, "[variant]\nname=a2.png\nhas_flag=%s\n[/variant]\n",
                      flags[random_below(random, 3)]);
    buffer_add_text(wml, "[/image]\n");
}

static void add_random_tile(struct buffer *wml, uint64_t *random)
{
    static const char *const types[] = {"",     "*",    "Gg",  "G*",   "Gg^",      "W*,H*",
                                        "*^F*", "!,W*", "!,*", "Rare", "!,Gs,!,G*"};
    static const char *const keys[] = {"set_flag", "no_flag", "has_flag", "set_no_flag"};
    /* A far tile reads across the words of a column. */
    uint32_t x = random_below(random, 3);
    uint32_t y = random_below(random, random_below(random, 12) ? 3 : 70);
    buffer_printf(wml, "[tile]\nx,y=%u,%u\ntype=%s\n", x, y, PICK(random, types));
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (random_below(random, 4) == 0)
            buffer_printf(wml, "%s=%s\n", keys[i], PICK(random, flags));
    if (random_below(random, 8) == 0)
        buffer_add_text(wml, "no_draw=yes\n");
    if (random_below(random, 2))
        add_random_image(wml, random);
    buffer_add_text(wml, "[/tile]\n");
}

struct loaded_rules *random_rules(uint64_t *random)
{
    static const char *const settings[] = {"",
                                           "",
                                           "probability=40",
                                           "probability=0",
                                           "mod_x=2",
                                           "mod_y=3",
                                           "x,y=2,3",
                                           "precedence=-1",
                                           "rotations=n,ne,se,s,sw,nw",
                                           "rotations=n,ne,skip,s,sw,nw"};
    struct buffer wml = {0};
    for (int rule = 0; rule < RULES; rule++) {
        buffer_printf(&wml, "[terrain_graphics]\n%s\n", PICK(random, settings));
        buffer_printf(&wml, "%s\n", PICK(random, settings));
        for (uint32_t tiles = 1 + random_below(random, 3); tiles > 0; tiles--)
            add_random_tile(&wml, random);
        if (random_below(random, 4) == 0)
            add_random_image(&wml, random);
        buffer_add_text(&wml, "[/terrain_graphics]\n");
    }
    write_file("rules.cfg", buffer_text(&wml));
    write_images();
    buffer_release(&wml);
    struct sources sources = {.base = BASE_BARE, .no_cache = true};
    ck_assert(ARRAY_PUSH(&sources.lists[SOURCE_RULES], "rules.cfg"));
    ck_assert(ARRAY_PUSH(&sources.lists[SOURCE_IMAGES], "."));
    struct loaded_rules *rules = rules_load(&sources, NULL, recorder);
    ck_assert_msg(rules != NULL, "%s", recorded());
    sources_release(&sources);
    return rules;
}

struct terrain random_terrain(uint64_t *random)
{
    static const char *const codes[] = {"Gg", "Gg", "Gs", "Gg^Fp", "Ww", "Hh^Fp"};
    struct terrain terrain;
    if (!terrain_parse(slice_of(random_below(random, 100) ? PICK(random, codes) : "Rare"),
                       &terrain))
        ck_abort();
    return terrain;
}

struct map *random_map(uint64_t *random)
{
    static const int heights[] = {2, 7, 12, 61, 62, 63, 130};
    int width = 2 + (int)random_below(random, 12);
    struct map *map = map_new(width, PICK(random, heights), NULL_TERRAIN, NULL, recorder);
    for (struct hex hex = {0, 0}; hex.y < map->height; hex.y++)
        for (hex.x = 0; hex.x < map->width; hex.x++)
            if (!map_set(map, hex, random_terrain(random), recorder))
                ck_abort();
    return map;
}
