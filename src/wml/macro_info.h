/* The macros that a reading has met, for those who look them up. All of it lives as long as `wml`.
 */
#ifndef TERRAC_WML_MACRO_INFO_H
#define TERRAC_WML_MACRO_INFO_H

#include "wml/wml.h"

struct optional_parameter {
    struct slice name, default_text;
    unsigned line;
};

struct macro_info {
    const char *name;
    struct origin at;
    enum owner owner;
    struct slice body;
    const struct slice *parameters;
    const struct optional_parameter *optionals; /* in byte order of their names */
    size_t parameter_count, optional_count;
    struct slice deprecation; /* the rest of its #deprecated line; no `data` if it has none */
};

/* Every name that was ever defined. */
const struct names *wml_macro_names(const struct wml *wml);
/* The latest definition of a name, even after its #undef. False if no file has defined it. */
bool wml_macro_info(const struct wml *wml, struct slice name, struct macro_info *info);

/* Appends "is deprecated", with the version that may remove it and any advice. */
void deprecation_describe(struct buffer *out, struct slice deprecation);

#endif
