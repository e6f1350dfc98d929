#include "wml/preprocessor/scanner.h"

const struct names *wml_macro_names(const struct wml *wml)
{
    return &wml->macro_names;
}

bool wml_macro_info(const struct wml *wml, struct slice name, struct macro_info *info)
{
    uint32_t number = names_find(&wml->macro_names, name);
    const struct macro *macro = number == NO_NAME ? NULL : wml->macros.items[number].latest;
    if (!macro || !macro->file)
        return false;
    *info = (struct macro_info){names_text(&wml->macro_names, number),
                                {macro->source.file, .line = macro->line},
                                macro->file->root->owner,
                                macro->body,
                                macro->parameters,
                                macro->optionals,
                                macro->parameter_count,
                                macro->optional_count,
                                macro->deprecation};
    return true;
}

/* The #deprecated line has a level, then a version for the levels 2 and 3, then any advice. */
void deprecation_describe(struct buffer *out, struct slice deprecation)
{
    struct slice advice = deprecation;
    struct slice level = SLICE("");
    struct slice version;
    slice_next_item(&advice, ' ', &level);
    buffer_add_text(out, "is deprecated");
    if ((slice_is(level, "2") || slice_is(level, "3")) && slice_next_item(&advice, ' ', &version))
        buffer_printf(out, ", and %s be removed in %.*s", slice_is(level, "2") ? "may" : "will",
                      SLICE_ARGS(version));
    if (advice.size && slice_trim(advice).size)
        buffer_printf(out, ": %.*s", SLICE_ARGS(slice_trim(advice)));
}
