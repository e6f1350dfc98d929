/* The viewer without a window, on a test's own rules and a 3 x 3 map around one hill. */
#ifndef TERRAC_TESTS_VIEWER_SMALL_MAP_H
#define TERRAC_TESTS_VIEWER_SMALL_MAP_H

#include "base/disk/output.h"
#include "support/support.h"
#include "viewer/headless.h"

#define RULE(type, image)                                                                          \
    "[terrain_graphics]\n[tile]\nx,y=0,0\ntype=" type "\nset_no_flag=base\n[image]\nname=" image   \
    "\n[/image]\n[/tile]\n[/terrain_graphics]\n"
#define PLAIN_RULES RULE("*", "green.png")
#define HILL_RULES RULE("Hh", "red.png") PLAIN_RULES

static struct workspace workspace;
static struct headless headless;
static struct viewer *const viewer = &headless.viewer;

static inline void save(const char *path, const char *text)
{
    struct buffer buffer = {0};
    buffer_add_text(&buffer, text);
    ck_assert(output_save(path, &buffer, recorder));
    buffer_release(&buffer);
}

static inline void save_image(const char *path, uint32_t colour)
{
    uint32_t pixels[HEX_SIZE_PX * HEX_SIZE_PX];
    for (size_t i = 0; i < COUNT_OF(pixels); i++)
        pixels[i] = colour;
    struct bitmap bitmap = {HEX_SIZE_PX, HEX_SIZE_PX, pixels};
    struct picture picture = picture_of_bitmap(&bitmap, true);
    ck_assert(picture_write(&picture, path, (struct encoding){.threads = 1}, recorder));
}

static inline void open_viewer(const char *rules)
{
    write_file("art/terrain/.keep", "");
    save_image("art/terrain/green.png", pixel_of(0, 200, 0, 255));
    save_image("art/terrain/red.png", pixel_of(200, 0, 0, 255));
    save("rules.cfg", rules);
    save("a.map", "Gg, Gg, Gg\nGg, Hh, Gg\nGg, Gg, Gg\n");
    workspace.sources = (struct sources){.base = BASE_BARE, .no_cache = true};
    ck_assert(ARRAY_PUSH(&workspace.sources.lists[SOURCE_RULES], "rules.cfg"));
    ck_assert(ARRAY_PUSH(&workspace.sources.lists[SOURCE_IMAGES], "art"));
    ck_assert(headless_open(&headless, (struct reloader_setup){&workspace, .map_path = "a.map"},
                            480, 300));
}

static inline void open_and_wait(const char *rules)
{
    open_viewer(rules);
    ck_assert(headless_await_edition(&headless));
}

static inline void click_hill(void)
{
    input_move(viewer, 240, TOOLBAR_PX + viewer->camera.view.height / 2);
    input_press(viewer, true);
    input_release(viewer, true);
}

static inline void close_viewer(void)
{
    headless_close(&headless);
    sources_release(&workspace.sources);
}

static inline uint32_t colour_of_hex(struct hex hex)
{
    headless_draw(&headless);
    int x = hex_left_px(hex) + HEX_SIZE_PX / 4 + 4 - viewer->camera.view.x;
    int y = hex_top_px(hex) + HEX_SIZE_PX / 2 - viewer->camera.view.y + TOOLBAR_PX;
    return pixel_with_alpha(bitmap_row(&headless.frame, y)[x], 255);
}

#endif
