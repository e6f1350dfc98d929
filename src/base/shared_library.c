#include "base/shared_library.h"

#include "os/system.h"

bool shared_library_load(const char *file, const struct library_symbol *symbols, size_t count,
                         const char *purpose, const struct origin *at,
                         const struct reporter *reporter)
{
    for (size_t i = 0; i < count; i++) {
        const char *cause;
        void *function = os_library_function(file, symbols[i].name, &cause);
        if (!function)
            return report_error(reporter, at, CODE_MISSING_LIBRARY, "cannot %s without %s: %s",
                                purpose, file, cause ? cause : "it did not load");
        memcpy(symbols[i].pointer_address, &function, sizeof function);
    }
    return true;
}
