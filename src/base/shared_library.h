/* Libraries that few runs need are loaded on use, since linking them would slow every start. */
#ifndef TERRAC_BASE_SHARED_LIBRARY_H
#define TERRAC_BASE_SHARED_LIBRARY_H

#include "base/report.h"

/* A library is a struct of function pointers, each named after its function. */
#define LIBRARY_FIELD(function) __typeof__(function) *function /* NOLINT: it is a declaration */
#define LIBRARY_SYMBOL(library, function)                                                          \
    {                                                                                              \
#function, &(library)->function                                                            \
    }

struct library_symbol {
    const char *name;
    void *pointer_address;
};

/* Sets each symbol's pointer. The library stays loaded, so a second call is quick. `purpose`
 * completes "cannot ...". */
bool shared_library_load(const char *file, const struct library_symbol *symbols, size_t count,
                         const char *purpose, const struct origin *at,
                         const struct reporter *reporter);

#endif
