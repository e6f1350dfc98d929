/* What the fuzz targets share. docs/fuzzing.md says how to run them. */
#ifndef TERRAC_FUZZ_HARNESS_H
#define TERRAC_FUZZ_HARNESS_H

#include "base/buffer.h"
#include "map/map.h"
#include "render/art.h"
#include "rules/load/load.h"

#include <limits.h>

/* Takes any bytes, and aborts if the library breaks a promise. */
typedef void fuzz_target(struct slice input);

fuzz_target fuzz_wml, fuzz_rules, fuzz_map, fuzz_lists, fuzz_image_path, fuzz_formula, fuzz_png,
    fuzz_tables, fuzz_cache, fuzz_settings, fuzz_feature_map, fuzz_tmx, fuzz_tmj, fuzz_lsp,
    fuzz_art, fuzz_edits, fuzz_scenario, fuzz_steam;

/* The one that FUZZ_TARGET names. Exits if there is none. */
fuzz_target *target_from_environment(void);

#define REQUIRE(promise) ((promise) ? (void)0 : promise_broken(#promise, __FILE__, __LINE__))
_Noreturn void promise_broken(const char *promise, const char *file, int line);

/* Checks that each diagnostic is safe to show, and counts the errors. */
extern const struct reporter listener;
/* Requires an error since the last call if, and only if, `succeeded` is false. Returns it. */
bool outcome(bool succeeded);

struct scratch_path {
    char text[PATH_MAX];
};

/* In FUZZ_FOLDER: a private copy of the folder that seeds.py makes, with images in terrain/. */
struct scratch_path scratch_path(const char *name);
struct scratch_path scratch_write(const char *name, struct slice bytes);

/* Without the cache, and with the scratch folder's images. `rules_file` may be NULL. */
struct ruleset *load_rules(struct sources sources, const char *rules_file);
/* Matches and draws a tiny map, still and then animated. Gives a hash of the pixels, or 0 if the
 * rules were refused on the way. */
uint64_t draw_tiny_map(const struct ruleset *set);
uint64_t draw_tiny_map_with(const struct ruleset *set, struct art *art);
/* Takes a reader's result, requires that a .map file would keep it, and frees it. */
void finish_map(struct map *map);

#endif
