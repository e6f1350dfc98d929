/* Finds which of a variant's variations and frames exist. */
#include "image/functions/path.h"
#include "rules/compile/compiler.h"

/* Adds the choice if any of its frames exists. If none does, it names the first. */
static bool add_choice(struct compiler *compiler, struct slice list, text_id *missing_file)
{
    struct builder *builder = compiler->builder;
    struct buffer *path = &compiler->path;
    struct rule_choice choice = {SPAN_BEGIN(builder, frames), 0};
    if (!compiler_expand(compiler, list))
        return false;
    text_id first_missing = 0;
    for (size_t i = 0; i < compiler->expansion.ends.count; i++) {
        struct slice name = expansion_item(&compiler->expansion, i);
        uint32_t duration_ms = frame_take_duration(&name);
        path->size = 0;
        buffer_add_text(path, "terrain/");
        buffer_add_slice(path, name);
        struct slice functions;
        struct slice file = image_path_file(buffer_slice(path), &functions);
        bool exists = false;
        if (!builder_check(builder,
                           !path->failed && image_finder_has(&compiler->finder, file, &exists)))
            return false;
        if (names_count(&compiler->finder.folders) > LIMIT_IMAGE_FOLDERS + BUILT_IN_IMAGE_FOLDERS)
            return builder_refuse(builder, "images are looked for in", LIMIT_IMAGE_FOLDERS,
                                  "folders");
        if (!exists) {
            first_missing = first_missing ? first_missing : builder_text(builder, file);
            continue;
        }
        struct rule_frame frame = {builder_text(builder, buffer_slice(path)), duration_ms};
        choice.duration_ms += duration_ms;
        choice.frames.count += BUILDER_ADD(builder, frames, frame);
    }
    if (!choice.frames.count)
        *missing_file = first_missing;
    return choice.frames.count && BUILDER_ADD(builder, choices, choice);
}

static bool add_variation(struct compiler *compiler, struct slice name, struct slice variation,
                          text_id *missing_file)
{
    struct buffer *list = &compiler->choice;
    list->size = 0;
    if (!variation_put(list, name, variation, LIMIT_RULESET_BYTES))
        return builder_spend(compiler->builder, list->size); /* which refuses it */
    return builder_check(compiler->builder, !list->failed) &&
           add_choice(compiler, buffer_slice(list), missing_file);
}

/* The game stops at a variation that has no file, and never sees those after it. */
static struct found_choices search(struct compiler *compiler, struct slice name,
                                   struct slice variations)
{
    struct found_choices found = {.choices = SPAN_BEGIN(compiler->builder, choices)};
    struct slice variation;
    if (!variations.size || !slice_find(name, "@V"))
        add_choice(compiler, name, &found.missing_file);
    else
        while (slice_split(&variations, ';', &variation) &&
               add_variation(compiler, name, variation, &found.missing_file))
            continue;
    SPAN_END(compiler->builder, choices, found.choices);
    /* Without a choice the rule is dropped, and needs no hash. */
    found.name_hash = found.choices.count ? variant_name_hash(name) : 0;
    return found;
}

bool choices_find(struct compiler *compiler, struct rule_variant *variant, uint32_t *hash_sum)
{
    struct builder *builder = compiler->builder;
    text_id key[] = {variant->name, variant->variations};
    uint32_t number =
        ARRAY_RESERVE(&compiler->found, 1)
            ? names_intern(&compiler->searches, (struct slice){(const char *)key, sizeof key})
            : NO_NAME;
    if (number == NO_NAME)
        return builder_check(builder, false);
    if (number == compiler->found.count)
        compiler->found.items[compiler->found.count++] =
            search(compiler, builder_slice(builder, variant->name),
                   builder_slice(builder, variant->variations));
    variant->choices = compiler->found.items[number].choices;
    *hash_sum += compiler->found.items[number].name_hash;
    variant->missing_file = compiler->found.items[number].missing_file;
    return !builder->failed;
}
