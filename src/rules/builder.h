/* Fills a rule set. The first failure is reported and remembered: later calls then do nothing and
 * give 0, so a caller checks `failed` only before it reads a record back. */
#ifndef TERRAC_RULES_BUILDER_H
#define TERRAC_RULES_BUILDER_H

#include "rules/ruleset.h"

struct builder {
    struct ruleset *set;
    const struct reporter *reporter;
    const struct origin *at; /* what is being added, for a refusal; may be NULL */
    bool failed;
    size_t spent_bytes, ordered_count;
    struct names texts, flags, type_lists, files, places;
    ARRAY(uint32_t) shared_places; /* by their number in `places` */
};

/* On failure too, builder_finish must follow. */
bool builder_begin(struct builder *builder, enum release release, const struct reporter *reporter);
/* Makes a builder that is still empty go on from `base`, which it takes over. */
bool builder_continue(struct builder *builder, struct ruleset *base);
/* Makes room for what that many tags usually give, since moving a section as it grows is slow. */
void builder_expect(struct builder *builder, size_t tag_count);
/* Puts the rules in order, and releases the builder. NULL if it has failed. */
struct ruleset *builder_finish(struct builder *builder);

/* Remembers a failure that the caller has reported, and gives false. */
bool builder_fail(struct builder *builder);
/* Reports a lack of memory unless `allocated`. Gives whether all is still well. */
static inline bool builder_check(struct builder *builder, bool allocated)
{
    if (!allocated && !builder->failed)
        builder->failed = !report_no_memory(builder->reporter);
    return allocated && !builder->failed;
}

/* Reports a limit that was passed, unless something has failed before. Gives false. */
bool builder_refuse(struct builder *builder, const char *what, int limit, const char *unit);

/* Counts memory, and work as if it were memory, against the limit on a rule set. */
static inline bool builder_spend(struct builder *builder, size_t bytes)
{
    builder->spent_bytes += bytes;
    if (builder->spent_bytes > LIMIT_RULESET_BYTES)
        builder_refuse(builder, "the rules expand to", LIMIT_RULESET_BYTES / MEBIBYTE, "MiB");
    return !builder->failed;
}

/* Appends a record: BUILDER_ADD(builder, frames, (struct rule_frame){...}). */
#define BUILDER_ADD(builder, section, ...)                                                         \
    (builder_spend(builder, sizeof *(builder)->set->section.items) &&                              \
     builder_check(builder, ARRAY_PUSH(&(builder)->set->section, __VA_ARGS__)))

/* An empty span at the end of a section, and the same span up to the section's new end. */
#define SPAN_BEGIN(builder, section) ((struct span){(uint32_t)(builder)->set->section.count, 0})
#define SPAN_END(builder, section, span)                                                           \
    ((span).count = (uint32_t)(builder)->set->section.count - (span).first)

/* Each of these finds its record, or adds it. */
text_id builder_text(struct builder *builder, struct slice text);
uint32_t builder_flag(struct builder *builder, struct slice name);
uint32_t builder_type_list(struct builder *builder, struct slice text);
uint32_t builder_file(struct builder *builder, struct source_file file);
/* For a macro call, which many tags share. */
uint32_t builder_shared_place(struct builder *builder, struct source_place place);

static inline struct slice builder_slice(const struct builder *builder, text_id id)
{
    return names_slice(&builder->texts, id);
}

/* Takes the rule's tiles as already added. Checks the limit on rules. */
bool builder_add_rule(struct builder *builder, struct rule rule);

/* What a variant's name adds to its rule's hash, and the hash for a sum of those. */
uint32_t variant_name_hash(struct slice name);
uint32_t rule_hash_of_sum(uint32_t sum);

#endif
