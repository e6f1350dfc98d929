#include "injuries.h"

#include "base/disk/cache_file.h"
#include "harness.h"

enum harm { FLIP_BITS, FILL_WORD, SHIFT_BOUNDARY, INSERT, REMOVE, CUT_SHORT, HARM_COUNT };

struct injury {
    uint8_t harm, offset[3], amount;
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
    size_t offset = (size_t)(injury.offset[0] << 16 | injury.offset[1] << 8 | injury.offset[2]) %
                    (file->size + 1);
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

bool write_injured(const char *path, struct slice whole, struct slice injuries)
{
    struct buffer file = {0};
    buffer_add_slice(&file, whole);
    for (struct injury injury; injuries.size >= sizeof injury;
         injuries = slice_from(injuries, sizeof injury)) {
        memcpy(&injury, injuries.data, sizeof injury);
        injure(&file, injury);
    }
    cache_file_write(path, &(struct slice){file.data, file.size}, 1);
    bool is_changed = !slice_equals(buffer_slice(&file), whole);
    buffer_release(&file);
    return is_changed;
}
