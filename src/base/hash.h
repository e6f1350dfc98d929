#ifndef TERRAC_BASE_HASH_H
#define TERRAC_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>

/* XXH3: the same on every machine, so it may be stored. Chain calls through `seed`. */
uint64_t hash_bytes(const void *data, size_t bytes, uint64_t seed);
/* With its end, so that "ab", "c" differs from "a", "bc". `text` may be NULL. */
uint64_t hash_text(const char *text, uint64_t seed);

#endif
