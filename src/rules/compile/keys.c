#include "rules/compile/keys.h"

#include "base/text/suggest.h"

/* Each list ends with NULL. */
struct tag_kind {
    const char *name;
    const char *keys[13];
    const struct tag_kind *children[3];
    const char *number_keys[7];
};

static const struct tag_kind variant_kind = {
    "variant", {"name", "tod", "has_flag", "random_start"}, {NULL}, {NULL}};
static const struct tag_kind image_kind = {
    "image",
    {"name", "layer", "base", "center", "variations", "random_start", "is_water"},
    {&variant_kind},
    {"layer"}};
static const struct tag_kind tile_kind = {
    "tile",
    {"pos", "type", "set_no_flag", "x", "y", "set_flag", "no_flag", "has_flag", "no_draw"},
    {&image_kind},
    {"x", "y"}};
static const struct tag_kind rule_kind = {
    "terrain_graphics",
    {"map", "probability", "rotations", "precedence", "x", "y", "mod_x", "mod_y", "set_flag",
     "no_flag", "has_flag", "set_no_flag"},
    {&tile_kind, &image_kind},
    {"probability", "precedence", "x", "y", "mod_x", "mod_y"}};

static const struct tag_kind *kind_of_tag(struct slice tag)
{
    static const struct tag_kind *const kinds[] = {&rule_kind, &tile_kind, &image_kind,
                                                   &variant_kind};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        if (slice_is(tag, kinds[i]->name))
            return kinds[i];
    return NULL;
}

const char *const *rule_tag_keys(struct slice tag)
{
    const struct tag_kind *kind = kind_of_tag(tag);
    return kind ? kind->keys : NULL;
}

const char *rule_tag_child(struct slice tag, size_t number)
{
    const struct tag_kind *kind = kind_of_tag(tag);
    return kind && number < COUNT_OF(kind->children) && kind->children[number]
               ? kind->children[number]->name
               : NULL;
}

static void check_key(struct compiler *compiler, const struct wml_tag *tag,
                      const struct tag_kind *kind, struct slice name)
{
    for (const char *const *known = kind->keys; *known; known++)
        if (**known == name.data[0] && slice_is(name, *known))
            return;
    struct suggestion suggestion = suggestion_for(name);
    for (const char *const *known = kind->keys; *known; known++)
        suggestion_offer(&suggestion, slice_of(*known));
    compiler_note(compiler, &tag->at, CODE_UNKNOWN_KEY,
                  "[%s] has no key '%.*s', so it is ignored%s", kind->name, SLICE_ARGS(name),
                  suggestion_hint(&suggestion));
}

static void check_numbers(struct compiler *compiler, const struct wml_tag *tag,
                          const struct tag_kind *kind)
{
    for (const char *const *key = kind->number_keys; *key; key++) {
        struct slice value = wml_value(tag, *key);
        /* A value that is no number gives the fallback, so two fallbacks reveal it. */
        if (value.size && wml_integer(tag, *key, 0) == 0 && wml_integer(tag, *key, 1) == 1)
            compiler_note(compiler, &tag->at, CODE_BAD_VALUE,
                          "%s=%.*s is not a number, so the default is used", *key,
                          SLICE_ARGS(value));
    }
}

static void check_tag(struct compiler *compiler, const struct wml_tag *tag,
                      const struct tag_kind *kind)
{
    for (const struct wml_key *key = tag->last_key; key && !compiler->builder->failed;
         key = key->earlier)
        check_key(compiler, tag, kind, key->name);
    check_numbers(compiler, tag, kind);
    for (const struct wml_tag *child = tag->first_child; child; child = child->next) {
        const struct tag_kind *const *known = kind->children;
        while (*known && !slice_is(child->name, (*known)->name))
            known++;
        if (*known) {
            check_tag(compiler, child, *known);
            continue;
        }
        struct suggestion suggestion = suggestion_for(child->name);
        for (known = kind->children; *known; known++)
            suggestion_offer(&suggestion, slice_of((*known)->name));
        compiler_note(compiler, &child->at, CODE_UNKNOWN_KEY,
                      "[%s] has no child [%.*s], so it is ignored%s", kind->name,
                      SLICE_ARGS(child->name), suggestion_hint(&suggestion));
    }
}

void note_faulty_keys(struct compiler *compiler, const struct wml_tag *tag)
{
    check_tag(compiler, tag, &rule_kind);
    bool has_x = wml_value(tag, "x").size > 0;
    if (has_x != (wml_value(tag, "y").size > 0))
        compiler_note(compiler, &tag->at, CODE_BAD_VALUE,
                      "%s= is ignored without %s=, so the rule is not tied to a place",
                      has_x ? "x" : "y", has_x ? "y" : "x");
}
