#include "rules/load/base_trees.h"

#include "base/disk/cache_file.h"
#include "base/hash.h"
#include "wml/snapshot.h"

#define RULE_TAG "terrain_graphics"

enum { MOST_ROOTS = 2 };

struct base_reading {
    struct trees *trees;
    const struct layout *layout;
    const struct wml_reading *how;
    const char *paths[MOST_ROOTS];
    const struct wml_tag *roots[MOST_ROOTS];
    size_t count;
    const char *left_out;
    uint64_t key;
};

/* The snapshot follows it. */
struct header {
    uint64_t checksum, rules_digest;
};

static uint64_t key_of(const struct base_reading *reading)
{
    const struct layout *layout = reading->layout;
    uint64_t key = wml_digest_of_symbols(reading->trees->wml);
    const char *texts[] = {release_name(layout->version.release),
                           layout->data.real,
                           layout->data.shown,
                           reading->paths[0],
                           reading->left_out,
                           reading->how->kept_tags ? "some tags" : "all tags"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        key = hash_text(texts[i], key);
    for (const char *const *tag = reading->how->kept_tags; tag && *tag; tag++)
        key = hash_text(*tag, key);
    return key;
}

static uint64_t checksum_of(const struct base_reading *reading, uint64_t rules_digest,
                            struct slice snapshot)
{
    return hash_bytes(snapshot.data, snapshot.size, reading->key ^ rules_digest);
}

static enum restoring recall(struct base_reading *reading, const char *path)
{
    struct trees *trees = reading->trees;
    size_t bytes = 0;
    const struct header *header = trees->snapshot = cache_file_load(path, &bytes);
    if (!header || bytes < sizeof *header)
        return RESTORING_IS_STALE;
    struct slice snapshot = {(const char *)(header + 1), bytes - sizeof *header};
    if (header->checksum != checksum_of(reading, header->rules_digest, snapshot))
        return RESTORING_IS_STALE;
    enum restoring result = wml_restore(trees->wml, snapshot.data, reading->roots, reading->count);
    if (result == RESTORED) {
        trees->base_rules_digest = header->rules_digest;
        trees->lacks_base_rules = reading->left_out != NULL;
    }
    return result;
}

static void keep(const struct base_reading *reading, const char *path)
{
    struct buffer snapshot = {0};
    if (wml_snapshot(reading->trees->wml, reading->roots, reading->count, reading->left_out,
                     &snapshot)) {
        uint64_t digest = reading->trees->base_rules_digest;
        struct header header = {checksum_of(reading, digest, buffer_slice(&snapshot)), digest};
        struct slice parts[] = {{(const char *)&header, sizeof header}, buffer_slice(&snapshot)};
        cache_file_write(path, parts, COUNT_OF(parts));
    }
    buffer_release(&snapshot);
}

static bool read_files(struct base_reading *reading)
{
    struct trees *trees = reading->trees;
    /* The base's warnings are not the user's to mend. */
    struct reporter errors_only = errors_only_reporter(reading->how->reporter);
    struct wml_reading how = *reading->how;
    how.reporter = &errors_only;
    for (size_t i = 0; i < reading->count; i++) {
        reading->roots[i] = wml_read(trees->wml, &reading->layout->data, reading->paths[i], &how);
        if (!reading->roots[i])
            return false;
    }
    for (size_t i = 0; !reading->layout->sources->no_cache && i < reading->count; i++)
        FOR_EACH_CHILD (tag, reading->roots[i], RULE_TAG)
            trees->base_rules_digest = wml_digest(tag, trees->base_rules_digest);
    return true;
}

static bool recall_or_read(struct base_reading *reading)
{
    struct arena arena = {0};
    reading->key = key_of(reading);
    const char *path = cache_file_path(&arena, reading->key, "macros");
    enum restoring result = path ? recall(reading, path) : RESTORING_IS_STALE;
    bool is_read = result == RESTORED;
    if (result == RESTORING_LACKS_MEMORY)
        report_no_memory(reading->how->reporter);
    else if (!is_read && (is_read = read_files(reading)) && path)
        keep(reading, path);
    arena_release(&arena);
    return is_read;
}

bool base_trees_read(struct trees *trees, const struct layout *layout, enum base_use use,
                     const struct wml_reading *how)
{
    const struct sources *sources = layout->sources;
    struct base_reading reading = {trees, layout, how, {"_main.cfg"}, .count = 1};
    if (sources->base == BASE_BUNDLE)
        reading = (struct base_reading){
            trees, layout, how, {"macros", "data/terrain-graphics"}, .count = 2};
    else if (sources->base != BASE_GAME)
        return true;
    reading.left_out = use == BASE_FOR_RULESET ? RULE_TAG : NULL;
    if (!(sources->no_cache || use == BASE_AFRESH ? read_files : recall_or_read)(&reading))
        return false;
    for (size_t i = 0; i < reading.count; i++)
        if (!ARRAY_PUSH(&trees->roots, reading.roots[i]))
            return report_no_memory(how->reporter);
    trees->base_count = reading.count;
    return true;
}
