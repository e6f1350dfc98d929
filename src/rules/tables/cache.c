/* A file is a header, then each section, padded to 8 bytes. */
#include "rules/tables/cache.h"

#include "base/cache_file.h"
#include "base/hash.h"

#define CACHE_MAGIC "terrac1"

enum { ALIGNMENT = 8 };

#define NUMBER_SECTION(type, name) SECTION_##name,
enum { RULESET_SECTIONS(NUMBER_SECTION) SECTION_COUNT };

struct header {
    uint64_t checksum; /* of all that follows */
    char magic[sizeof CACHE_MAGIC];
    struct ruleset_facts facts;
    uint64_t section_bytes[SECTION_COUNT];
};

uint64_t cache_key_of_request(const struct layout *layout)
{
    const struct sources *sources = layout->sources;
    uint64_t hash = hash_bytes(&sources->base, sizeof sources->base, 0);
    const char *texts[] = {sources->base_path, sources->campaign, sources->scenario_id,
                           sources->scenario_file, layout->last_file.path};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        hash = hash_text(texts[i], hash);
    for (size_t list = 0; list < SOURCE_LIST_COUNT; list++) {
        for (size_t i = 0; i < sources->lists[list].count; i++)
            hash = hash_text(sources->lists[list].items[i], hash);
        hash = hash_text(NULL, hash);
    }
    /* The same path names another file in another working folder, or once a link has changed. */
    for (size_t i = 0; i < layout->rules.count; i++)
        hash = hash_text(layout->rules.items[i].path,
                         hash_text(layout->rules.items[i].root->real, hash));
    return hash_text(layout->last_file.root ? layout->last_file.root->real : NULL, hash);
}

const char *cache_path(struct layout *layout, uint64_t key)
{
    key = hash_text(layout->version.text, hash_text(release_name(layout->version.release), key));
    for (size_t i = 0; i < layout->open_folders.count; i++)
        key = hash_text(layout->open_folders.items[i], key);
    return cache_file_path(&layout->arena, key, "rules");
}

static size_t padding_after(size_t bytes)
{
    return (ALIGNMENT - bytes % ALIGNMENT) % ALIGNMENT;
}

static void list_sections(const struct ruleset *set, struct slice sections[SECTION_COUNT])
{
#define LIST_SECTION(type, name)                                                                   \
    sections[SECTION_##name] =                                                                     \
        (struct slice){(const char *)set->name.items, set->name.count * sizeof(type)};
    RULESET_SECTIONS(LIST_SECTION)
}

static uint64_t checksum_of(const struct header *header, const struct slice sections[SECTION_COUNT])
{
    uint64_t hash = hash_bytes(header->magic, sizeof *header - offsetof(struct header, magic), 0);
    for (size_t i = 0; i < SECTION_COUNT; i++)
        hash = hash_bytes(sections[i].data, sections[i].size, hash);
    return hash;
}

static bool point_into_block(struct ruleset *set, size_t block_bytes)
{
    const struct header *header = set->block;
    struct slice sections[SECTION_COUNT];
    size_t starts[SECTION_COUNT];
    size_t used = sizeof *header;
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        uint64_t bytes = header->section_bytes[i];
        if (used > block_bytes || bytes > block_bytes - used)
            return false;
        starts[i] = used;
        sections[i] = (struct slice){(const char *)set->block + used, bytes};
        used += bytes + padding_after(bytes);
    }
    if (used != block_bytes || memcmp(header->magic, CACHE_MAGIC, sizeof header->magic) != 0 ||
        header->checksum != checksum_of(header, sections))
        return false;
#define POINT_SECTION(type, name)                                                                  \
    set->name.items = (void *)((char *)set->block + starts[SECTION_##name]);                       \
    set->name.count = sections[SECTION_##name].size / sizeof(type);
    RULESET_SECTIONS(POINT_SECTION)
    set->facts = header->facts;
    return true;
}

struct ruleset *cache_read(const char *path)
{
    struct ruleset *set = calloc(1, sizeof *set);
    size_t bytes = 0;
    if (set && (set->block = cache_file_load(path, &bytes)) && bytes >= sizeof(struct header) &&
        point_into_block(set, bytes) && ruleset_link(set) && ruleset_is_fresh(set))
        return set;
    ruleset_free(set);
    return NULL;
}

bool cache_put_off(const char *path, const struct ruleset *set)
{
    bool is_settled = true;
    for (size_t i = 0; i < set->inputs.count; i++) {
        const struct fingerprint *fingerprint = &set->inputs.items[i].fingerprint;
        is_settled = is_settled && (fingerprint->kind != INPUT_FILE || fingerprint->status);
    }
    if (is_settled || os_remove(path) != 0)
        return false;
    os_create_empty_file(path);
    return true;
}

void cache_write(const char *path, const struct ruleset *set)
{
    struct slice sections[SECTION_COUNT];
    list_sections(set, sections);
    struct header header = {.magic = CACHE_MAGIC, .facts = set->facts};
    for (size_t i = 0; i < SECTION_COUNT; i++)
        header.section_bytes[i] = sections[i].size;
    header.checksum = checksum_of(&header, sections);

    static const char zeros[ALIGNMENT];
    struct slice parts[1 + 2 * SECTION_COUNT] = {{(const char *)&header, sizeof header}};
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        parts[1 + 2 * i] = sections[i];
        parts[2 + 2 * i] = (struct slice){zeros, padding_after(sections[i].size)};
    }
    cache_file_write(path, parts, COUNT_OF(parts));
}
