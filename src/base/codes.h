/* Every message has a code, which scripts may rely on. The table is in the folder `codes`. */
#ifndef TERRAC_BASE_CODES_H
#define TERRAC_BASE_CODES_H

#include "base/slice.h"

/* From the lightest. Only `check` shows notes. */
enum severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR, SEVERITY_COUNT };

enum code {
#define CODE(identifier, ...) CODE_##identifier,
#include "base/codes/all.def"
#undef CODE
    CODE_COUNT
};

struct code_info {
    const char *name;       /* such as "missing-file" */
    enum severity severity; /* the usual one */
    bool is_finding;        /* `check` reports it, and can be told to ignore it */
    const char *meaning, *fix;
};

extern const struct code_info code_table[CODE_COUNT];

static inline const char *code_name(enum code code)
{
    return code_table[code].name;
}

/* Returns CODE_COUNT if no code has this name. */
enum code code_find(struct slice name);
const char *severity_name(enum severity severity);

#endif
