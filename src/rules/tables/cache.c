/* A file is a header, then its part of each section. */
#include "rules/tables/cache.h"

#include "base/disk/cache_file.h"
#include "base/hash.h"
#include "base/workers.h"

#define CACHE_ENDING "rules"

/* So that a builder can go on from a set without moving its sections. */
enum { SPARE_BYTES = 16 * 1024, SPARE_SHARE = 32 };
enum { WORTH_THREADS_BYTES = MEBIBYTE };

struct header {
    struct cache_layer own, base;
    struct ruleset_facts facts;
};

struct open_layer {
    struct cache_file file;
    struct header header;
};

/* Sections are hashed apart, so that several threads can read them. */
static uint64_t checksum_of(const struct header *header, const uint64_t hashes[SECTION_COUNT])
{
    uint64_t hash = hash_bytes(hashes, SECTION_COUNT * sizeof *hashes, header->own.key);
    hash = hash_bytes(header->own.section_bytes, sizeof header->own.section_bytes, hash);
    hash = hash_bytes(&header->base, sizeof header->base, hash);
    return hash_bytes(&header->facts, sizeof header->facts, hash);
}

static bool open_layer(uint64_t key, struct open_layer *layer)
{
    struct arena arena = {0};
    const char *path = cache_file_path(&arena, key, CACHE_ENDING);
    bool is_open = path && cache_file_open(&layer->file, path);
    arena_release(&arena);
    if (!is_open)
        return false;
    const struct cache_layer *own = &layer->header.own;
    bool fits = cache_file_read(&layer->file, 0, &layer->header, sizeof layer->header);
    uint64_t left = layer->file.bytes - sizeof layer->header;
    for (size_t i = 0; fits && i < SECTION_COUNT; i++) {
        fits = own->section_bytes[i] <= left;
        left -= own->section_bytes[i];
    }
    if (fits && !left && own->key == key)
        return true;
    cache_file_close(&layer->file);
    return false;
}

static bool allocate_sections(struct ruleset *set, const struct header *header,
                              char *starts[SECTION_COUNT])
{
    bool fits = true;
    size_t bytes;
#define ALLOCATE_SECTION(type, name)                                                               \
    bytes =                                                                                        \
        header->base.section_bytes[SECTION_##name] + header->own.section_bytes[SECTION_##name];    \
    fits = fits &&                                                                                 \
           ARRAY_RESERVE(&set->name, (bytes + bytes / SPARE_SHARE + SPARE_BYTES) / sizeof(type));  \
    set->name.count = bytes / sizeof(type);                                                        \
    starts[SECTION_##name] = (char *)set->name.items;
    RULESET_SECTIONS(ALLOCATE_SECTION)
    return fits;
}

struct layer_reading {
    const struct open_layer *layer;
    char **ends;
    uint64_t hashes[SECTION_COUNT];
};

static bool read_section(void *context, size_t section, unsigned worker)
{
    (void)worker;
    struct layer_reading *reading = context;
    const uint64_t *section_bytes = reading->layer->header.own.section_bytes;
    size_t offset = sizeof(struct header);
    for (size_t i = 0; i < section; i++)
        offset += section_bytes[i];
    char *start = reading->ends[section];
    if (!cache_file_read(&reading->layer->file, offset, start, section_bytes[section]))
        return false;
    reading->hashes[section] = hash_bytes(start, section_bytes[section], 0);
    reading->ends[section] += section_bytes[section];
    return true;
}

/* Moves each of `ends` past what it reads there. */
static bool read_layer(const struct open_layer *layer, char *ends[SECTION_COUNT], unsigned threads)
{
    struct layer_reading reading = {.layer = layer};
    reading.ends = ends;
    return workers_run(layer->file.bytes < WORTH_THREADS_BYTES ? 1 : threads, SECTION_COUNT,
                       read_section, &reading) &&
           checksum_of(&layer->header, reading.hashes) == layer->header.own.checksum;
}

/* `base` is NULL if `top` lies on nothing. */
static struct ruleset *read_layers(const struct open_layer *base, const struct open_layer *top,
                                   unsigned threads)
{
    const struct cache_layer *under = base ? &base->header.own : &(struct cache_layer){0};
    if (memcmp(under, &top->header.base, sizeof *under) != 0)
        return NULL;
    struct ruleset *set = calloc(1, sizeof *set);
    char *ends[SECTION_COUNT];
    if (!set)
        return NULL;
    set->facts = top->header.facts;
    if (allocate_sections(set, &top->header, ends) && (!base || read_layer(base, ends, threads)) &&
        read_layer(top, ends, threads) && ruleset_link(set) &&
        ruleset_order(set, base ? under->section_bytes[SECTION_rules] / sizeof(struct rule)
                                : set->rules.count))
        return set;
    ruleset_free(set);
    return NULL;
}

struct ruleset *cache_read(uint64_t key, unsigned threads, struct cache_layer *layer)
{
    struct open_layer top;
    struct open_layer base;
    if (!open_layer(key, &top))
        return NULL;
    struct ruleset *set = NULL;
    if (!top.header.base.key) {
        set = read_layers(NULL, &top, threads);
    } else if (open_layer(top.header.base.key, &base)) {
        set = read_layers(&base, &top, threads);
        cache_file_close(&base.file);
    }
    cache_file_close(&top.file);
    if (set && layer)
        *layer = top.header.own;
    return set;
}

/* Every section only grows at its end, except that of the rules, which is sorted. */
static struct slice list_added_rules(const struct ruleset *set, const struct cache_layer *base,
                                     struct buffer *added)
{
    size_t first_tile = base->section_bytes[SECTION_tiles] / sizeof(struct rule_tile);
    for (size_t i = 0; i < set->rules.count; i++)
        if (set->rules.items[i].tiles.first >= first_tile)
            buffer_append(added, &set->rules.items[i], sizeof(struct rule));
    return buffer_slice(added);
}

struct cache_layer cache_write(uint64_t key, const struct ruleset *set,
                               const struct cache_layer *base)
{
    struct header header = {.own.key = key, .base = *base, .facts = set->facts};
    struct slice parts[1 + SECTION_COUNT] = {{(const char *)&header, sizeof header}};
    struct slice *sections = parts + 1;
#define LIST_SECTION(type, name)                                                                   \
    sections[SECTION_##name] =                                                                     \
        (struct slice){(const char *)set->name.items, set->name.count * sizeof(type)};
    RULESET_SECTIONS(LIST_SECTION)
    struct buffer rules = {0};
    uint64_t hashes[SECTION_COUNT];
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        if (base->section_bytes[i])
            sections[i] = i == SECTION_rules ? list_added_rules(set, base, &rules)
                                             : slice_from(sections[i], base->section_bytes[i]);
        header.own.section_bytes[i] = sections[i].size;
        hashes[i] = hash_bytes(sections[i].data, sections[i].size, 0);
    }
    header.own.checksum = checksum_of(&header, hashes);

    struct arena arena = {0};
    const char *path = cache_file_path(&arena, key, CACHE_ENDING);
    if (path && !rules.failed)
        cache_file_write(path, parts, COUNT_OF(parts));
    arena_release(&arena);
    buffer_release(&rules);
    return header.own;
}

bool cache_put_off(uint64_t key, const struct ruleset *set)
{
    bool is_settled = true;
    for (size_t i = 0; i < set->inputs.count; i++) {
        const struct fingerprint *fingerprint = &set->inputs.items[i].fingerprint;
        is_settled = is_settled && (fingerprint->kind != INPUT_FILE || fingerprint->status);
    }
    struct arena arena = {0};
    const char *path = is_settled ? NULL : cache_file_path(&arena, key, CACHE_ENDING);
    bool is_put_off = path && os_remove(path) == 0;
    if (is_put_off)
        os_create_empty_file(path);
    arena_release(&arena);
    return is_put_off;
}
