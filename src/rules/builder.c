#include "rules/builder.h"

enum { HASH_OF_NO_IMAGES = 105533 };

bool builder_fail(struct builder *builder)
{
    builder->failed = true;
    return false;
}

bool builder_refuse(struct builder *builder, const char *what, int limit, const char *unit)
{
    if (!builder->failed)
        report_error(builder->reporter, builder->at, CODE_LIMIT, "%s more than the limit of %d %s",
                     what, limit, unit);
    return builder_fail(builder);
}

/* True if `key` is new, so that the caller adds its record. */
static bool intern(struct builder *builder, struct names *names, struct slice key, uint32_t *number)
{
    uint32_t count = names_count(names);
    *number = builder->failed ? NO_NAME : names_intern(names, key);
    if (!builder_check(builder, *number != NO_NAME))
        *number = 0;
    return *number == count && builder_spend(builder, key.size + sizeof key * 2);
}

text_id builder_text(struct builder *builder, struct slice text)
{
    text_id id;
    intern(builder, &builder->texts, text, &id);
    return id;
}

uint32_t builder_flag(struct builder *builder, struct slice name)
{
    uint32_t flag;
    if (!intern(builder, &builder->flags, name, &flag))
        return flag;
    if (flag >= LIMIT_FLAGS + BUILT_IN_FLAGS)
        builder_refuse(builder, "there are", LIMIT_FLAGS, "flags");
    text_id text = builder_text(builder, name);
    return BUILDER_ADD(builder, flags, text) ? flag : 0;
}

uint32_t builder_type_list(struct builder *builder, struct slice text)
{
    uint32_t number;
    if (!intern(builder, &builder->type_lists, text, &number))
        return number;
    struct type_list list = {builder_text(builder, text), SPAN_BEGIN(builder, patterns)};
    struct slice item;
    /* An empty item is kept, and matches nothing: "," differs from "", which matches all. */
    for (bool is_empty = !text.size; !is_empty && slice_split(&text, ',', &item);) {
        struct terrain_pattern pattern;
        terrain_pattern_parse(slice_trim(item), &pattern);
        if (!BUILDER_ADD(builder, patterns, pattern))
            return 0;
    }
    SPAN_END(builder, patterns, list.patterns);
    return BUILDER_ADD(builder, type_lists, list) ? number : 0;
}

uint32_t builder_file(struct builder *builder, struct source_file file)
{
    uint32_t number;
    struct slice key = {(const char *)&file, sizeof file};
    return !intern(builder, &builder->files, key, &number) || BUILDER_ADD(builder, files, file)
               ? number
               : 0;
}

uint32_t builder_shared_place(struct builder *builder, struct source_place place)
{
    uint32_t number;
    struct slice key = {(const char *)&place, sizeof place};
    if (intern(builder, &builder->places, key, &number)) {
        uint32_t index = (uint32_t)builder->set->places.count;
        if (BUILDER_ADD(builder, places, place))
            builder_check(builder, ARRAY_PUSH(&builder->shared_places, index));
    }
    return builder->failed ? 0 : builder->shared_places.items[number];
}

bool builder_add_rule(struct builder *builder, struct rule rule)
{
    if (builder->set->rules.count >= LIMIT_RULES + BUILT_IN_RULES)
        return builder_refuse(builder, "there are", LIMIT_RULES, "rules after rotation");
    return BUILDER_ADD(builder, rules, rule);
}

uint32_t variant_name_hash(struct slice name)
{
    uint32_t hash = 0;
    for (size_t i = 0; i < name.size; i++) {
        uint32_t byte = (unsigned char)name.data[i];
        hash =
            (hash << 9 | hash >> 23) ^ (byte < 0x80 ? byte : byte | 0xFFFFFF00); /* sign-extended */
    }
    return hash;
}

uint32_t rule_hash_of_sum(uint32_t sum)
{
    return sum ? sum : HASH_OF_NO_IMAGES;
}

bool builder_begin(struct builder *builder, enum release release, const struct reporter *reporter)
{
    *builder = (struct builder){.set = calloc(1, sizeof *builder->set), .reporter = reporter};
    if (!builder->set)
        return builder_check(builder, false);
    builder->set->facts =
        (struct ruleset_facts){.release = release, .map_place = NONE, .current_time = NONE};
    builder_text(builder, SLICE(""));
    builder_flag(builder, SLICE("_board"));
    builder_flag(builder, SLICE("_border"));
    return !builder->failed;
}

/* Rebuilds the lookup of a finished set. Keys go in as they first did, and so keep their numbers.
 */
static void intern_again(struct builder *builder, const struct ruleset *base)
{
    uint32_t number;
    bool fits = names_reserve(&builder->texts, base->text_starts.count);
    for (text_id id = 0; fits && id < base->text_starts.count; id++)
        fits = names_borrow(&builder->texts, ruleset_slice(base, id)) != NO_NAME;
    builder_check(builder, fits);
    builder_spend(builder, base->text_starts.count * sizeof(struct slice) * 2);
    for (size_t i = 0; i < base->flags.count; i++)
        intern(builder, &builder->flags, ruleset_slice(base, base->flags.items[i]), &number);
    for (size_t i = 0; i < base->type_lists.count; i++)
        intern(builder, &builder->type_lists, ruleset_slice(base, base->type_lists.items[i].text),
               &number);
    for (size_t i = 0; i < base->files.count; i++)
        intern(builder, &builder->files,
               (struct slice){(const char *)&base->files.items[i], sizeof *base->files.items},
               &number);
}

bool builder_continue(struct builder *builder, struct ruleset *base)
{
    ruleset_free(builder->set);
    builder->set = base;
    builder->ordered_count = base->rules.count;
#define SPEND_SECTION(type, name) builder_spend(builder, base->name.count * sizeof(type));
    RULESET_SECTIONS(SPEND_SECTION)
    intern_again(builder, base);
    return !builder->failed;
}

void builder_expect(struct builder *builder, size_t tag_count)
{
    enum { TILES_PER_RULE = 4, FLAGS_PER_TILE = 2, TEXTS_PER_RULE = 2, MOST_RULES = 1 << 18 };
    size_t rules = tag_count * HEX_DIR_COUNT < MOST_RULES ? tag_count * HEX_DIR_COUNT : MOST_RULES;
    struct ruleset *set = builder->set;
    builder_check(
        builder,
        ARRAY_RESERVE(&set->rules, rules) && ARRAY_RESERVE(&set->images, rules) &&
            ARRAY_RESERVE(&set->variants, rules) &&
            ARRAY_RESERVE(&set->tiles, rules * TILES_PER_RULE) &&
            ARRAY_RESERVE(&set->numbers, rules * TILES_PER_RULE * FLAGS_PER_TILE) &&
            names_reserve(&builder->texts, names_count(&builder->texts) + rules * TEXTS_PER_RULE));
}

/* Those of a base are there already. */
static bool store_texts(struct ruleset *set, const struct names *texts)
{
    uint32_t first = (uint32_t)set->text_starts.count;
    size_t bytes = 0;
    for (uint32_t id = first; id < names_count(texts); id++)
        bytes += names_slice(texts, id).size + 1;
    if (!ARRAY_RESERVE(&set->text, bytes) ||
        !ARRAY_RESERVE(&set->text_starts, names_count(texts) - first))
        return false;
    for (uint32_t id = first; id < names_count(texts); id++) {
        struct slice text = names_slice(texts, id);
        set->text_starts.items[set->text_starts.count++] = (uint32_t)set->text.count;
        memcpy(set->text.items + set->text.count, text.data, text.size + 1);
        set->text.count += text.size + 1;
    }
    return true;
}

struct ruleset *builder_finish(struct builder *builder)
{
    struct ruleset *set = builder->set;
    if (builder->failed ||
        !builder_check(builder, store_texts(set, &builder->texts) && ruleset_link(set) &&
                                    ruleset_order(set, builder->ordered_count))) {
        ruleset_free(set);
        set = NULL;
    }
    names_release(&builder->texts);
    names_release(&builder->flags);
    names_release(&builder->type_lists);
    names_release(&builder->files);
    names_release(&builder->places);
    free(builder->shared_places.items);
    *builder = (struct builder){.failed = true};
    return set;
}
