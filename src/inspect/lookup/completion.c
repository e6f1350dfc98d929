#include "inspect/lookup/completion.h"

#include "image/finder.h"
#include "inspect/check/check.h"
#include "inspect/lookup/image_names.h"
#include "inspect/lookup/macro_card.h"
#include "inspect/rule_names.h"
#include "rules/compile/keys.h"

struct offering {
    struct completion *completion;
    const struct ruleset *set;
    const struct lexicon *lexicon;
    const struct wml_site *site;
    struct slice typed;
    bool has_equals; /* after the word */
    bool lacks_memory;
};

/* Editors match as loosely as this at most, and choose among what is left. */
static bool has_letters(struct slice name, struct slice typed)
{
    size_t found = 0;
    for (size_t i = 0; i < name.size && found < typed.size; i++)
        found += to_lower(name.data[i]) == to_lower(typed.data[found]);
    return found == typed.size;
}

/* NULL if it does not fit what is typed, or is there already. */
static struct offer *add_offer(struct offering *offering, enum offer_kind kind, struct slice name,
                               struct slice detail)
{
    struct completion *completion = offering->completion;
    struct names *names = &completion->names;
    if (offering->lacks_memory || !has_letters(name, offering->typed) ||
        names_find(names, name) != NO_NAME)
        return NULL;
    completion->is_cut_short = completion->offers.count == LIMIT_OFFERS;
    if (completion->is_cut_short)
        return NULL;
    uint32_t number = names_intern(names, name);
    struct offer offer = {kind, number == NO_NAME ? NULL : names_text(names, number),
                          .detail = arena_string(&names->arena, detail)};
    offering->lacks_memory =
        !offer.name || !offer.detail || !ARRAY_PUSH(&completion->offers, offer);
    return offering->lacks_memory ? NULL : &completion->offers.items[completion->offers.count - 1];
}

static void offer_setting(struct offering *offering, enum offer_kind kind, struct slice name,
                          struct slice detail)
{
    struct offer *offer = add_offer(offering, kind, name, detail);
    if (offer)
        offer->needs_equals = !offering->has_equals;
}

static void offer_own_parameters(struct offering *offering)
{
    struct slice rest = offering->site->definition;
    struct slice name;
    struct macro_info macro;
    if (!slice_next_item(&rest, ' ', &name))
        return;
    bool is_known = lexicon_macro(offering->lexicon, name, &macro);
    while (slice_next_item(&rest, ' ', &name))
        add_offer(offering, OFFER_PARAMETER, name, SLICE("parameter"));
    for (size_t i = 0; is_known && i < macro.optional_count; i++)
        add_offer(offering, OFFER_PARAMETER, macro.optionals[i].name, SLICE("optional parameter"));
}

enum macro_rank { RANK_OWN, RANK_TERRAIN, RANK_OTHER, RANK_DEPRECATED, RANK_COUNT };

static void offer_macros(struct offering *offering)
{
    const struct wml *wml = offering->lexicon->trees.wml;
    struct macro_search terrain = terrain_search(wml);
    struct macro_search deprecated = {wml, .is_wanted = macro_is_marked_deprecated};
    struct buffer detail = {0};
    for (enum macro_rank wanted = 0; wanted < RANK_COUNT; wanted++) {
        struct macro_info macro;
        for (size_t cursor = 0; lexicon_next_macro(offering->lexicon, &cursor, &macro);) {
            struct slice name = slice_of(macro.name);
            enum macro_rank rank = macro_search_from(&deprecated, name) ? RANK_DEPRECATED
                                   : macro.owner == OWNER_USER          ? RANK_OWN
                                   : macro_search_from(&terrain, name)  ? RANK_TERRAIN
                                                                        : RANK_OTHER;
            if (rank != wanted)
                continue;
            detail.size = 0;
            macro_add_parameters(&detail, &macro);
            struct offer *offer = add_offer(offering, OFFER_MACRO, name, buffer_slice(&detail));
            if (offer)
                offer->is_deprecated = rank == RANK_DEPRECATED;
        }
    }
    offering->lacks_memory |= terrain.lacks_memory || deprecated.lacks_memory || detail.failed;
    macro_search_release(&terrain);
    macro_search_release(&deprecated);
    buffer_release(&detail);
}

static void offer_optionals(struct offering *offering)
{
    const struct call_site *call = &offering->site->call;
    struct macro_info macro;
    if (call->optional.data || !lexicon_macro(offering->lexicon, call->name, &macro) ||
        call->argument < macro.parameter_count)
        return;
    for (size_t i = 0; i < macro.optional_count; i++)
        offer_setting(offering, OFFER_PARAMETER, macro.optionals[i].name,
                      slice_trim(macro.optionals[i].default_text));
}

static void offer_tags(struct offering *offering)
{
    const struct wml_site *site = offering->site;
    const char *child;
    for (size_t i = 0; (child = rule_tag_child(site->tag, i)); i++)
        add_offer(offering, OFFER_TAG, slice_of(child), SLICE(""));
    if (!rule_tag_keys(site->tag) && !slice_is(site->tag, "terrain_type"))
        add_offer(offering, OFFER_TAG, SLICE("terrain_graphics"), SLICE(""));
    if (!site->tag.data)
        add_offer(offering, OFFER_TAG, SLICE("terrain_type"), SLICE(""));
}

static void offer_keys(struct offering *offering, const char *const *keys)
{
    for (; keys && *keys; keys++)
        offer_setting(offering, OFFER_KEY, slice_of(*keys), SLICE(""));
}

static void offer_terrains(struct offering *offering, enum meaning meaning)
{
    const struct ruleset *set = offering->set;
    struct slice *replaced = &offering->completion->replaced;
    const char *caret = slice_find(offering->typed, "^");
    if (caret) {
        offering->typed = slice_between(caret, offering->typed.data + offering->typed.size);
        *replaced = slice_between(caret, replaced->data + replaced->size);
    }
    /* The user's own types come last in the rules. */
    for (int is_users = 1; is_users >= 0; is_users--) {
        for (size_t i = 0; i < set->types.count; i++) {
            const struct terrain_type *type = &set->types.items[i];
            bool is_overlay = terrain_is_overlay(type->code);
            bool needs_star = is_overlay && !caret && meaning == MEANS_PATTERN;
            struct label code =
                label_printf("%s%s", needs_star ? "*" : "", terrain_format(type->code).text);
            if (type_is_users(set, type) == is_users && (is_overlay || !caret) &&
                (meaning == MEANS_PATTERN || !strchr(code.text, '*')))
                add_offer(offering, OFFER_TERRAIN, slice_of(code.text),
                          ruleset_slice(set, type->name));
        }
    }
}

static void offer_images(struct offering *offering, enum meaning meaning)
{
    struct names files = {0};
    offering->lacks_memory |= !image_names_add(&files, offering->set, SLICE(""));
    for (uint32_t i = 0; i < names_count(&files); i++) {
        struct slice name = names_slice(&files, i);
        name.size -= meaning == MEANS_ICON ? image_ending_size(name) : 0;
        add_offer(offering, OFFER_IMAGE, meaning == MEANS_STEM ? image_stem(name) : name,
                  SLICE(""));
    }
    names_release(&files);
}

static void offer_all(struct offering *offering)
{
    const struct wml_site *site = offering->site;
    enum meaning meaning = site_meaning(offering->lexicon, site);
    if (means_terrain(meaning) && site->is_item_start) {
        offer_terrains(offering, meaning);
    } else if (means_image(meaning) && site->is_item_start) {
        offer_images(offering, meaning);
    } else if (!site_may_hold_terrain(site)) {
        return;
    } else if (site->kind == SITE_CALLED) {
        offer_own_parameters(offering);
        offer_macros(offering);
    } else if (site->kind == SITE_ARGUMENT) {
        offer_optionals(offering);
    } else if (site->kind == SITE_TAG) {
        offer_tags(offering);
    } else if (site->kind == SITE_KEY) {
        offer_keys(offering, rule_tag_keys(site->tag));
        for (size_t i = 0; slice_is(site->tag, "terrain_type") && type_key_lists[i]; i++)
            offer_keys(offering, type_key_lists[i]);
    }
}

bool completion_find(struct completion *completion, const struct ruleset *set,
                     const struct lexicon *lexicon, struct slice text, const struct wml_site *site,
                     const char *place)
{
    const char *end = site->word.data + site->word.size;
    *completion = (struct completion){.replaced = site->word};
    if (place < site->word.data || place > end)
        return true;
    struct offering offering = {completion,
                                set,
                                lexicon,
                                site,
                                slice_between(site->word.data, place),
                                .has_equals =
                                    end < text.data + text.size && (*end == '=' || *end == ',')};
    offer_all(&offering);
    return !offering.lacks_memory;
}

void completion_release(struct completion *completion)
{
    free(completion->offers.items);
    names_release(&completion->names);
}
