/* unknown-tag: a tag that the game ignores, though it was meant to say something about terrain. */
#include "inspect/check/wml/walk.h"

#include "rules/load/scenario_tags.h"

static const char *misplacement(const struct walk *walk, const struct wml_tag *tag,
                                const struct wml_tag *parent)
{
    if (parent && slice_is(tag->name, "terrain_type"))
        return "at the top level";
    if (parent && parent != walk->scenario && slice_is(tag->name, "terrain_graphics"))
        return "at the top level or right inside a scenario";
    return NULL;
}

/* Only a tag with the keys or the children of its kind is taken for a slip. */
static const char *kind_by_content(const struct wml_tag *tag)
{
    if (wml_find(tag->first_child, "tile"))
        return "terrain_graphics";
    return wml_key(tag, "string") && (wml_key(tag, "aliasof") || wml_key(tag, "symbol_image"))
               ? "terrain_type"
               : NULL;
}

/* The tag that was probably meant, or NULL. */
static const char *meant_name(const struct wml_tag *tag, bool is_top, struct suggestion *suggestion)
{
    static const char *const at_top[] = {"terrain_graphics", "terrain_type", "binary_path",
                                         "editor_group", NULL};
    static const char *const inside[] = {"terrain_graphics", "terrain_type", "terrain_mask",
                                         "terrain", NULL};
    const char *const *known = is_top ? at_top : inside;
    if (is_among(tag->name, known))
        return NULL;
    if (kind_by_content(tag))
        return kind_by_content(tag);
    if (!is_top && !wml_key(tag, "terrain") && !wml_key(tag, "mask") &&
        !wml_key(tag, "mask_file") && tag->name.size < strlen("terrain_type"))
        return NULL;
    *suggestion = suggestion_for(tag->name);
    for (; *known; known++)
        suggestion_offer(suggestion, slice_of(*known));
    return suggestion->nearest[0] ? suggestion->nearest : NULL;
}

void check_tag_name(const struct walk *walk, const struct wml_tag *tag,
                    const struct wml_tag *parent)
{
    struct checker *checker = walk->checker;
    struct suggestion suggestion;
    const char *place = misplacement(walk, tag, parent);
    const char *meant = tag->name.size ? meant_name(tag, !parent, &suggestion) : NULL;
    struct flaw flaw = {0};
    if (place)
        flaw.message = checker_printf(checker, "[%.*s] is ignored inside [%.*s]; it counts only %s",
                                      SLICE_ARGS(tag->name), SLICE_ARGS(parent->name), place);
    else if (meant)
        flaw.message = checker_printf(checker, "the game ignores [%.*s]; did you mean [%s]?",
                                      SLICE_ARGS(tag->name), meant);
    else
        return;
    struct slice code = slice_trim(wml_value(tag, "string"));
    if (code.size)
        flaw.cause = unknown_layer_cause(checker, code);
    /* A macro of the base makes the right tags, so the fault lies with the call. */
    struct wml_tag blamed = *tag;
    while (blamed.at.caller && !walk_covers(walk, blamed.at.file))
        blamed.at = *blamed.at.caller;
    walk_report(walk, (struct spot){.tag = &blamed}, SEVERITY_WARNING, CODE_UNKNOWN_TAG, flaw);
}
