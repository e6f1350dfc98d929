/* Injured cache files, which must be refused or give what a whole one does. */
#include "../harness.h"
#include "../injuries.h"

#include "base/disk/cache_file.h"
#include "base/disk/files.h"
#include "rules/tables/cache.h"

#include <unistd.h>

/* A new cache file, as it was written. It is made once, for all inputs. */
static struct {
    struct ruleset *set;
    const char *path;
    struct buffer whole;
    struct arena arena;
} made;

static void prepare(uint64_t key, const char *kind)
{
    struct scratch_path rules = scratch_path("rules.cfg");
    struct scratch_path cache = scratch_path("cache");
    REQUIRE(setenv("XDG_CACHE_HOME", cache.text, true) == 0);
    made.set = load_rules((struct sources){.base = BASE_BARE}, rules.text);
    made.path = cache_file_path(&made.arena, key, kind);
    REQUIRE(made.set && made.path);
}

static void require_same_rules(const struct ruleset *read, const struct ruleset *written)
{
#define REQUIRE_SAME(type, name)                                                                   \
    REQUIRE(slice_equals(                                                                          \
        (struct slice){(const char *)read->name.items, read->name.count * sizeof(type)},           \
        (struct slice){(const char *)written->name.items, written->name.count * sizeof(type)}));
    RULESET_SECTIONS(REQUIRE_SAME)
    REQUIRE(memcmp(&read->facts, &written->facts, sizeof read->facts) == 0);
}

void fuzz_cache(struct slice input)
{
    enum { KEY = 1 };
    if (!made.set) {
        prepare(KEY, "rules");
        cache_write(KEY, made.set, &(struct cache_layer){0});
        REQUIRE(file_read(made.path, &made.whole, &listener));
    }
    bool is_changed = write_injured(made.path, buffer_slice(&made.whole), input);
    struct ruleset *read = cache_read(KEY, 1, NULL);
    if (read)
        require_same_rules(read, made.set);
    else
        REQUIRE(is_changed);
    ruleset_free(read);
}

static uint64_t draw_with_cached_art(void)
{
    struct art *art = art_new(made.set, &listener);
    REQUIRE(art);
    art_use_cache(art);
    uint64_t hash = draw_tiny_map_with(made.set, art);
    art_free(art);
    return hash;
}

/* Images that were just written are not cached, since their times may not show a second change. */
static void fill_shelf(void)
{
    for (int tries = 0; !made.whole.size; tries++) {
        REQUIRE(tries < 10);
        sleep(tries > 0);
        draw_with_cached_art();
        file_read(made.path, &made.whole, NULL);
    }
}

/* The second picture is drawn from what the first one mended. */
void fuzz_art(struct slice input)
{
    static uint64_t expected;
    if (!made.set) {
        prepare(0, "art");
        expected = draw_tiny_map(made.set);
        REQUIRE(expected);
        fill_shelf();
    }
    write_injured(made.path, buffer_slice(&made.whole), input);
    REQUIRE(draw_with_cached_art() == expected);
    REQUIRE(draw_with_cached_art() == expected);
}
