#include "base/names.h"

#include "base/hash.h"

enum { FIRST_SLOT_COUNT = 64 };

struct name_slot {
    uint32_t hash;
    uint32_t number_plus_one; /* 0 in a free slot */
};

static struct name_slot *find_slot(const struct names *names, struct slice text, uint32_t hash)
{
    for (size_t i = hash;; i++) {
        struct name_slot *slot = &names->slots[i & (names->slot_count - 1)];
        if (!slot->number_plus_one ||
            (slot->hash == hash &&
             slice_equals(names_slice(names, slot->number_plus_one - 1), text)))
            return slot;
    }
}

static bool grow_slots(struct names *names, size_t count)
{
    struct name_slot *slots = calloc(count, sizeof *slots);
    if (!slots)
        return false;
    for (size_t old = 0; old < names->slot_count; old++) {
        if (!names->slots[old].number_plus_one)
            continue;
        size_t i = names->slots[old].hash;
        while (slots[i & (count - 1)].number_plus_one)
            i++;
        slots[i & (count - 1)] = names->slots[old];
    }
    free(names->slots);
    names->slots = slots;
    names->slot_count = count;
    return true;
}

static inline uint32_t intern(struct names *names, struct slice text, bool copies)
{
    if (names->texts.count * 2 >= names->slot_count &&
        !grow_slots(names, names->slot_count ? names->slot_count * 2 : FIRST_SLOT_COUNT))
        return NO_NAME;
    uint32_t hash = (uint32_t)hash_bytes(text.data, text.size, 0);
    struct name_slot *slot = find_slot(names, text, hash);
    if (!slot->number_plus_one) {
        struct slice copy = {copies ? arena_string(&names->arena, text) : text.data, text.size};
        if (!copy.data || !ARRAY_PUSH(&names->texts, copy))
            return NO_NAME;
        *slot = (struct name_slot){hash, names_count(names)};
    }
    return slot->number_plus_one - 1;
}

uint32_t names_intern(struct names *names, struct slice text)
{
    return intern(names, text, true);
}

uint32_t names_borrow(struct names *names, struct slice text)
{
    return intern(names, text, false);
}

bool names_reserve(struct names *names, size_t count)
{
    size_t slot_count = FIRST_SLOT_COUNT;
    while (slot_count <= count * 2)
        slot_count *= 2;
    return (slot_count <= names->slot_count || grow_slots(names, slot_count)) &&
           ARRAY_RESERVE(&names->texts, count);
}

uint32_t names_find(const struct names *names, struct slice text)
{
    if (!names->slot_count)
        return NO_NAME;
    uint32_t hash = (uint32_t)hash_bytes(text.data, text.size, 0);
    return find_slot(names, text, hash)->number_plus_one - 1;
}

void names_release(struct names *names)
{
    free(names->texts.items);
    free(names->slots);
    arena_release(&names->arena);
    *names = (struct names){0};
}
