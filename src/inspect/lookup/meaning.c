#include "inspect/lookup/meaning.h"

#include "rules/compile/keys.h"
#include "rules/load/scenario_tags.h"

enum { DEEPEST_CALL = 16, MOST_SEARCHED_BYTES = 16 * MEBIBYTE };

static const struct {
    const char *tag; /* NULL for any */
    const char *key;
    enum meaning meaning;
} keys[] = {
    {"tile", "type", MEANS_PATTERN},
    {"image", "name", MEANS_IMAGE},
    {"variant", "name", MEANS_IMAGE},
    {"terrain_type", "string", MEANS_CODE},
    {"terrain_type", "aliasof", MEANS_CODE},
    {"terrain_type", "mvt_alias", MEANS_CODE},
    {"terrain_type", "def_alias", MEANS_CODE},
    {"terrain_type", "vision_alias", MEANS_CODE},
    {"terrain_type", "default_base", MEANS_CODE},
    {"terrain_type", "symbol_image", MEANS_ICON},
    {"terrain_type", "editor_image", MEANS_ICON},
    {"terrain", "terrain", MEANS_CODE},
    {"rule", "terrain", MEANS_CODE},
    {"rule", "old", MEANS_PATTERN},
    {"rule", "new", MEANS_PATTERN},
    {"terrain_mask", "mask", MEANS_CODE},
    {NULL, "map_data", MEANS_CODE},
    {NULL, "terrain", MEANS_PATTERN},
};

struct meaning_search {
    const struct lexicon *lexicon;
    size_t bytes;
};

static enum meaning find_meaning(struct meaning_search *search, const struct wml_site *site,
                                 unsigned depth);

static enum meaning meaning_of_key(const struct wml_site *site)
{
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (slice_is(site->key, keys[i].key) && (!keys[i].tag || slice_is(site->tag, keys[i].tag)))
            return keys[i].meaning;
    return site->key.data || site->tag.data ? MEANS_NOTHING : MEANS_PASSED;
}

/* Whether more of a file's name follows a parameter, as in {STEM}-@R0.png. */
static bool name_goes_on(struct slice rest)
{
    for (size_t i = 0; i < rest.size && !is_blank(rest.data[i]) && rest.data[i] != '~'; i++)
        if (strchr("-@.[", rest.data[i]))
            return true;
    return false;
}

static enum meaning meaning_of_parameter(struct meaning_search *search, struct slice body,
                                         struct slice parameter, unsigned depth)
{
    enum meaning fallback = MEANS_NOTHING;
    struct slice rest = body;
    search->bytes += body.size;
    for (struct slice name;
         search->bytes < MOST_SEARCHED_BYTES && next_called_name(&rest, &name);) {
        if (!slice_equals(name, parameter))
            continue;
        search->bytes += (size_t)(name.data - body.data);
        struct wml_site use = site_at(body, name.data);
        enum meaning meaning = use.kind == SITE_CALLED && use.is_item_start
                                   ? find_meaning(search, &use, depth + 1)
                                   : MEANS_NOTHING;
        if (meaning > MEANS_PASSED)
            return means_image(meaning) && name_goes_on(slice_from(rest, name.size)) ? MEANS_STEM
                                                                                     : meaning;
        fallback = meaning ? meaning : fallback;
    }
    return fallback;
}

static enum meaning meaning_of_argument(struct meaning_search *search, const struct call_site *call,
                                        unsigned depth)
{
    /* The game's older macros hand the stem to a builder, whose name is itself an argument. */
    if (!call->name.size)
        return call->argument == 0 ? MEANS_PASSED : MEANS_NOTHING;
    struct macro_info macro;
    if (depth >= DEEPEST_CALL || !lexicon_macro(search->lexicon, call->name, &macro))
        return MEANS_NOTHING;
    struct slice parameter =
        call->argument < macro.parameter_count ? macro.parameters[call->argument] : call->optional;
    return parameter.size ? meaning_of_parameter(search, macro.body, parameter, depth)
                          : MEANS_NOTHING;
}

static enum meaning find_meaning(struct meaning_search *search, const struct wml_site *site,
                                 unsigned depth)
{
    const struct call_site *call = &site->call;
    if (!call->start)
        return meaning_of_key(site);
    enum meaning meaning = meaning_of_argument(search, call, depth);
    if (meaning != MEANS_PASSED)
        return meaning;
    meaning = meaning_of_key(site);
    return means_image(meaning) ? MEANS_STEM : meaning;
}

enum meaning site_meaning(const struct lexicon *lexicon, const struct wml_site *site)
{
    if (site->kind != SITE_VALUE && site->kind != SITE_ARGUMENT)
        return MEANS_NOTHING;
    enum meaning meaning = find_meaning(&(struct meaning_search){.lexicon = lexicon}, site, 0);
    return meaning == MEANS_PASSED ? MEANS_NOTHING : meaning;
}

bool site_may_hold_terrain(const struct wml_site *site)
{
    bool is_image = slice_is(site->tag, "image");
    if (is_image && !slice_is(site->outer_tag, "image") && !site->is_in_rule)
        return false;
    return !site->tag.data || rule_tag_keys(site->tag) || slice_is(site->tag, "terrain_type") ||
           tag_is_scenario(&(struct wml_tag){.name = site->tag});
}
