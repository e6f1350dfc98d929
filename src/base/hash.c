#include "base/hash.h"

#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *data, size_t bytes, uint64_t seed)
{
    return XXH3_64bits_withSeed(bytes ? data : "", bytes, seed);
}

uint64_t hash_text(const char *text, uint64_t seed)
{
    return hash_bytes(text, text ? strlen(text) + 1 : 0, seed);
}
