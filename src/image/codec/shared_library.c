#include "image/codec/shared_library.h"

#include <dlfcn.h>

bool shared_library_load(const char *file, const struct library_symbol *symbols, size_t count,
                         const char *purpose, const struct origin *at,
                         const struct reporter *reporter)
{
    void *library = dlopen(file, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
    bool loaded = library != NULL;
    for (size_t i = 0; loaded && i < count; i++) {
        void *function = dlsym(library, symbols[i].name);
        memcpy(symbols[i].pointer_address, &function, sizeof function);
        loaded = function != NULL;
    }
    if (!loaded) {
        const char *cause = dlerror();
        report_error(reporter, at, CODE_MISSING_LIBRARY, "cannot %s without %s: %s", purpose, file,
                     cause ? cause : "it did not load");
    }
    if (library)
        dlclose(library);
    return loaded;
}
