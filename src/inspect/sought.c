#include "inspect/sought.h"

enum { LONGEST_NAME_BYTES = 1 << 16 };

static bool has_memory(struct frame_walk *walk, bool allocated)
{
    walk->lacks_memory |= !allocated;
    return allocated;
}

static bool walk_choice(struct frame_walk *walk, struct sought_frame frame, struct slice variation)
{
    walk->choice.size = 0;
    if (!variation_put(&walk->choice, ruleset_slice(walk->set, frame.variant->name), variation,
                       LONGEST_NAME_BYTES))
        return true;
    enum expansion_result result = brackets_expand(&walk->expansion, buffer_slice(&walk->choice));
    if (!has_memory(walk, !walk->choice.failed && result != EXPANSION_NO_MEMORY))
        return false;
    for (; result != EXPANSION_TOO_LONG && frame.number < walk->expansion.ends.count;
         frame.number++) {
        struct slice name = expansion_item(&walk->expansion, frame.number);
        frame_take_duration(&name);
        walk->path.size = 0;
        buffer_add_text(&walk->path, name.size ? "terrain/" : "");
        buffer_add_slice(&walk->path, name);
        frame.path = buffer_slice(&walk->path);
        if (!has_memory(walk, !walk->path.failed) || !walk->visit(walk->context, &frame))
            return false;
    }
    return true;
}

static bool walk_variant(struct frame_walk *walk, const struct rule_variant *variant)
{
    text_id key[] = {variant->name, variant->variations};
    uint32_t count = names_count(&walk->done);
    uint32_t number = names_intern(&walk->done, (struct slice){(const char *)key, sizeof key});
    if (number != count)
        return has_memory(walk, number != NO_NAME);
    struct sought_frame frame = {.variant = variant};
    struct slice variations = ruleset_slice(walk->set, variant->variations);
    if (!variations.size || !strstr(ruleset_text(walk->set, variant->name), "@V"))
        return walk_choice(walk, frame, (struct slice){0});
    for (struct slice variation;
         frame.variation <= variant->choices.count + LIMIT_LATER_VARIATIONS &&
         slice_split(&variations, ';', &variation);
         frame.variation++)
        if (!walk_choice(walk, frame, variation))
            return false;
    return true;
}

bool frame_walk_rule(struct frame_walk *walk, const struct rule *rule)
{
    const struct ruleset *set = walk->set;
    if (rule_is_dropped(rule) && !walk_variant(walk, &set->variants.items[rule->dropped_by]))
        return false;
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        FOR_EACH_IN (image, set->images, tile->images)
            FOR_EACH_IN (variant, set->variants, image->variants)
                if (!walk_variant(walk, variant))
                    return false;
    return true;
}

void frame_walk_release(struct frame_walk *walk)
{
    names_release(&walk->done);
    expansion_release(&walk->expansion);
    buffer_release(&walk->choice);
    buffer_release(&walk->path);
}
