/* A file is a header, then each section, padded to 8 bytes. It is written under another name and
 * renamed, so a reader sees a whole file or none, and its mapping outlives any replacement. */
#include "rules/tables/cache.h"

#include "base/folders.h"
#include "base/hash.h"
#include "base/numbers.h"
#include "base/output.h"
#include "os/system.h"

#include <inttypes.h>
#include <time.h>

#define CACHE_MAGIC "terrac1"
#define CACHE_ENDING ".rules"

enum { ALIGNMENT = 8, TOUCH_AFTER_SECONDS = 60 };

#define NUMBER_SECTION(type, name) SECTION_##name,
enum { RULESET_SECTIONS(NUMBER_SECTION) SECTION_COUNT };

struct header {
    uint64_t checksum; /* of all that follows */
    char magic[sizeof CACHE_MAGIC];
    struct ruleset_facts facts;
    uint64_t section_bytes[SECTION_COUNT];
};

/* Tells one build of this code from another: by the file that holds it, program or library. */
static bool hash_build(uint64_t *hash)
{
    struct os_status status = os_status(os_own_file());
    uint64_t fields[] = {status.number, status.bytes, (uint64_t)status.changed_ns};
    *hash = hash_text(PACKAGE_VERSION, hash_bytes(fields, sizeof fields, 0));
    return !status.error;
}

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
    char folder[OS_PATH_BYTES];
    uint64_t hash;
    if (!os_cache_folder(folder) || !hash_build(&hash))
        return NULL;
    for (size_t i = 0; i < layout->open_folders.count; i++)
        hash = hash_text(layout->open_folders.items[i], hash);
    return arena_printf(&layout->arena, "%s/terrac/%016" PRIx64 CACHE_ENDING, folder,
                        hash_bytes(&key, sizeof key, hash));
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

static bool point_into_mapping(struct ruleset *set)
{
    const struct header *header = set->mapping;
    struct slice sections[SECTION_COUNT];
    size_t starts[SECTION_COUNT];
    size_t used = sizeof *header;
    for (size_t i = 0; i < SECTION_COUNT; i++) {
        uint64_t bytes = header->section_bytes[i];
        if (used > set->mapping_bytes || bytes > set->mapping_bytes - used)
            return false;
        starts[i] = used;
        sections[i] = (struct slice){(const char *)set->mapping + used, bytes};
        used += bytes + padding_after(bytes);
    }
    if (used != set->mapping_bytes ||
        memcmp(header->magic, CACHE_MAGIC, sizeof header->magic) != 0 ||
        header->checksum != checksum_of(header, sections))
        return false;
#define POINT_SECTION(type, name)                                                                  \
    set->name.items = (void *)((char *)set->mapping + starts[SECTION_##name]);                     \
    set->name.count = sections[SECTION_##name].size / sizeof(type);
    RULESET_SECTIONS(POINT_SECTION)
    set->facts = header->facts;
    return true;
}

struct ruleset *cache_read(const char *path)
{
    int descriptor;
    struct os_status status;
    if (file_open(path, NULL, &descriptor, &status) != 0)
        return NULL;
    size_t bytes = status.bytes;
    bool plausible = bytes >= sizeof(struct header) && bytes <= CACHE_MOST_BYTES;
    void *mapping = plausible ? os_map(descriptor, bytes) : NULL;
    /* A file's time tells when it was last used, so that the oldest can be removed. */
    if (time(NULL) - status.modified_ns / NS_PER_SECOND > TOUCH_AFTER_SECONDS)
        os_touch(descriptor);
    os_close(descriptor);
    if (!mapping)
        return NULL;
    struct ruleset *set = calloc(1, sizeof *set);
    if (!set) {
        os_unmap(mapping, bytes);
        return NULL;
    }
    set->mapping = mapping;
    set->mapping_bytes = bytes;
    if (point_into_mapping(set) && ruleset_link(set) && ruleset_is_fresh(set))
        return set;
    ruleset_free(set);
    return NULL;
}

struct cached_file {
    const char *path;
    struct os_status status;
};

static int compare_newest_first(const void *left, const void *right)
{
    return order_of(((const struct cached_file *)right)->status.modified_ns,
                    ((const struct cached_file *)left)->status.modified_ns);
}

static void remove_oldest(const char *folder)
{
    struct arena arena = {0};
    struct listing listing;
    folder_list(folder, &arena, &listing);
    struct cached_file *files = arena_calloc(&arena, listing.count + 1, sizeof *files);
    size_t count = 0;
    for (size_t i = 0; files && i < listing.count; i++) {
        const char *path = listing.items[i].path;
        /* A killed writer leaves a .tmp where the file system has no nameless files. */
        if (path_has_ending(path, CACHE_ENDING) || path_has_ending(path, ".tmp"))
            files[count++] = (struct cached_file){path, os_link_status(path)};
    }
    array_sort(files, count, sizeof *files, compare_newest_first);
    size_t bytes = 0;
    for (size_t i = 0; i < count; i++) {
        bytes += files[i].status.bytes;
        if (i >= CACHE_MOST_FILES || bytes > CACHE_MOST_BYTES)
            os_remove(files[i].path);
    }
    arena_release(&arena);
}

bool cache_put_off(const char *path, const struct ruleset *set)
{
    bool is_settled = true;
    for (size_t i = 0; i < set->inputs.count; i++) {
        const struct fingerprint *fingerprint = &set->inputs.items[i].fingerprint;
        is_settled = is_settled && (fingerprint->kind != INPUT_FILE || fingerprint->status);
    }
    return !is_settled && os_remove(path) == 0 && output_save(path, &(struct buffer){0}, NULL);
}

void cache_write(const char *path, const struct ruleset *set)
{
    struct slice sections[SECTION_COUNT];
    list_sections(set, sections);
    struct header header = {.magic = CACHE_MAGIC, .facts = set->facts};
    for (size_t i = 0; i < SECTION_COUNT; i++)
        header.section_bytes[i] = sections[i].size;
    header.checksum = checksum_of(&header, sections);

    struct buffer folder = {0};
    buffer_add_slice(&folder, path_folder(path));
    struct output *output = !folder.failed && folder_create(buffer_text(&folder), NULL)
                                ? output_open(path, NULL)
                                : NULL;
    bool written = output && output_write(output, &header, sizeof header);
    for (size_t i = 0; written && i < SECTION_COUNT; i++)
        written = output_write(output, sections[i].data, sections[i].size) &&
                  output_write(output, (char[ALIGNMENT]){0}, padding_after(sections[i].size));
    /* Renaming over a file makes ext4 start on the disk at once, which a cache can do without. */
    if (written)
        os_remove(path);
    if (output_close(output, written))
        remove_oldest(buffer_text(&folder));
    buffer_release(&folder);
}
