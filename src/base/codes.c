#include "base/codes.h"

enum { MESSAGE, FINDING };

const struct code_info code_table[CODE_COUNT] = {
#define CODE(identifier, name, severity, kind, meaning, fix)                                       \
    {name, SEVERITY_##severity, (kind) == FINDING, meaning, fix},
#include "base/codes/all.def"
#undef CODE
};

enum code code_find(struct slice name)
{
    enum code code = 0;
    while (code < CODE_COUNT && !slice_is(name, code_name(code)))
        code++;
    return code;
}

const char *severity_name(enum severity severity)
{
    static const char *const names[SEVERITY_COUNT] = {"note", "warning", "error"};
    return names[severity];
}
