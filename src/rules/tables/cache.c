/* A file is a header, then each section, padded to 8 bytes. It is written under another name and
 * renamed, so a reader sees a whole file or none, and its mapping outlives any replacement. */
#include "rules/tables/cache.h"

#include "base/hash.h"
#include "base/numbers.h"
#include "base/output.h"
#include "rules/load/locate.h"

#include <dirent.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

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
    struct stat status;
    if (stat(locate_own_file(), &status) != 0)
        return false;
    int64_t fields[] = {(int64_t)status.st_ino, status.st_size, status.st_ctim.tv_sec,
                        status.st_ctim.tv_nsec};
    *hash = hash_text(PACKAGE_VERSION, hash_bytes(fields, sizeof fields, 0));
    return true;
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
    /* The same words mean other files in another folder, or once a link has changed. */
    for (size_t i = 0; i < layout->rules.count; i++)
        hash = hash_text(layout->rules.items[i].path,
                         hash_text(layout->rules.items[i].root->real, hash));
    return hash_text(layout->last_file.root ? layout->last_file.root->real : NULL, hash);
}

const char *cache_path(struct layout *layout, uint64_t key)
{
    const char *folder = getenv("XDG_CACHE_HOME");
    bool in_home = !folder || !folder[0];
    folder = in_home ? getenv("HOME") : folder;
    uint64_t hash;
    if (!folder || !folder[0] || !hash_build(&hash))
        return NULL;
    for (size_t i = 0; i < layout->open_folders.count; i++)
        hash = hash_text(layout->open_folders.items[i], hash);
    return arena_printf(&layout->arena, "%s%s/terrac/%016" PRIx64 CACHE_ENDING, folder,
                        in_home ? "/.cache" : "", hash_bytes(&key, sizeof key, hash));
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
    struct stat status;
    if (file_open(path, NULL, &descriptor, &status) != 0)
        return NULL;
    size_t bytes = (size_t)status.st_size;
    bool plausible = bytes >= sizeof(struct header) && bytes <= CACHE_MOST_BYTES;
    void *mapping = plausible
                        ? mmap(NULL, bytes, PROT_READ, MAP_PRIVATE | MAP_POPULATE, descriptor, 0)
                        : MAP_FAILED;
    /* The time of a file is that of its last use. */
    if (time(NULL) - status.st_mtim.tv_sec > TOUCH_AFTER_SECONDS)
        futimens(descriptor, NULL);
    close(descriptor);
    if (mapping == MAP_FAILED)
        return NULL;
    struct ruleset *set = calloc(1, sizeof *set);
    if (!set) {
        munmap(mapping, bytes);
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
    char name[32];
    struct timespec used;
    size_t bytes;
};

static int compare_newest_first(const void *left, const void *right)
{
    struct timespec a = ((const struct cached_file *)left)->used;
    struct timespec b = ((const struct cached_file *)right)->used;
    return a.tv_sec != b.tv_sec ? order_of(b.tv_sec, a.tv_sec) : order_of(b.tv_nsec, a.tv_nsec);
}

static void remove_oldest(const char *path)
{
    DIR *folder = opendir(path);
    if (!folder)
        return;
    ARRAY(struct cached_file) files = {0};
    for (const struct dirent *entry; (entry = readdir(folder));) {
        struct slice name = slice_of(entry->d_name);
        struct cached_file file = {.bytes = 0};
        struct stat status;
        /* A killed writer leaves a .tmp where the file system has no nameless files. */
        if (name.size >= sizeof file.name ||
            !(slice_ends_with(name, CACHE_ENDING) || slice_ends_with(name, ".tmp")) ||
            fstatat(dirfd(folder), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        memcpy(file.name, name.data, name.size);
        file.used = status.st_mtim;
        file.bytes = (size_t)status.st_size;
        if (!ARRAY_PUSH(&files, file))
            break;
    }
    array_sort(files.items, files.count, sizeof *files.items, compare_newest_first);
    size_t bytes = 0;
    for (size_t i = 0; i < files.count; i++) {
        bytes += files.items[i].bytes;
        if (i >= CACHE_MOST_FILES || bytes > CACHE_MOST_BYTES)
            unlinkat(dirfd(folder), files.items[i].name, 0);
    }
    free(files.items);
    closedir(folder);
}

bool cache_put_off(const char *path, const struct ruleset *set)
{
    bool is_settled = true;
    for (size_t i = 0; i < set->inputs.count; i++) {
        const struct fingerprint *fingerprint = &set->inputs.items[i].fingerprint;
        is_settled = is_settled && (fingerprint->kind != INPUT_FILE || fingerprint->status);
    }
    return !is_settled && unlink(path) == 0 && output_save(path, &(struct buffer){0}, NULL);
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
        unlink(path);
    if (output_close(output, written))
        remove_oldest(buffer_text(&folder));
    buffer_release(&folder);
}
