/* A cache file holds the paths and times of its sources, so no stored one would be fresh. The input
 * is therefore a list of injuries to a new one, which must be refused or give the same rules. */
#include "../harness.h"

#include "base/cache_file.h"
#include "base/files.h"
#include "rules/tables/cache.h"

enum harm { FLIP_BITS, FILL_WORD, SHIFT_BOUNDARY, INSERT, REMOVE, CUT_SHORT, HARM_COUNT };

struct injury {
    uint8_t harm, offset_high, offset_low, amount;
};

/* Takes from one 64-bit length and gives to the next, so that their sum still fits the file. */
static void shift_boundary(char *at, uint8_t amount)
{
    uint64_t lengths[2];
    memcpy(lengths, at, sizeof lengths);
    lengths[0] -= amount;
    lengths[1] += amount;
    memcpy(at, lengths, sizeof lengths);
}

static void injure(struct buffer *file, struct injury injury)
{
    REQUIRE(buffer_reserve(file, UINT8_MAX));
    size_t offset = (size_t)(injury.offset_high << 8 | injury.offset_low) % (file->size + 1);
    char *at = file->data + offset;
    size_t left = file->size - offset;
    enum harm harm = injury.harm % HARM_COUNT;
    if (harm == FLIP_BITS && left) {
        *at = (char)(*at ^ injury.amount);
    } else if (harm == FILL_WORD && left >= sizeof(uint64_t)) {
        memset(at, injury.amount, sizeof(uint64_t));
    } else if (harm == SHIFT_BOUNDARY && left >= 2 * sizeof(uint64_t)) {
        shift_boundary(at, injury.amount);
    } else if (harm == INSERT) {
        memmove(at + injury.amount, at, left);
        memset(at, 0, injury.amount);
        file->size += injury.amount;
    } else if (harm == REMOVE && left >= injury.amount) {
        memmove(at, at + injury.amount, left - injury.amount);
        file->size -= injury.amount;
    } else if (harm == CUT_SHORT) {
        file->size = offset;
    }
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
    static struct ruleset *written;
    static struct buffer whole;
    static struct arena arena;
    static const char *path;
    if (!written) {
        struct scratch_path rules = scratch_path("rules.cfg");
        struct scratch_path cache = scratch_path("cache");
        REQUIRE(setenv("XDG_CACHE_HOME", cache.text, true) == 0);
        written = load_rules((struct sources){.base = BASE_BARE}, rules.text);
        path = cache_file_path(&arena, KEY, "rules");
        REQUIRE(written && path);
        cache_write(KEY, written, &(struct cache_layer){0});
        REQUIRE(file_read(path, &whole, &listener));
    }
    struct buffer file = {0};
    buffer_add_slice(&file, buffer_slice(&whole));
    for (struct injury injury; input.size >= sizeof injury;
         input = slice_from(input, sizeof injury)) {
        memcpy(&injury, input.data, sizeof injury);
        injure(&file, injury);
    }
    cache_file_write(path, &(struct slice){file.data, file.size}, 1);
    struct ruleset *read = cache_read(KEY, 1, NULL);
    if (read)
        require_same_rules(read, written);
    else
        REQUIRE(!slice_equals(buffer_slice(&file), buffer_slice(&whole)));
    ruleset_free(read);
    buffer_release(&file);
}
