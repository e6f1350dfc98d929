#include "inspect/lookup/call_card.h"

#include "base/json.h"
#include "base/numbers.h"
#include "image/functions/path.h"
#include "inspect/choose.h"
#include "inspect/lookup/image_names.h"
#include "inspect/prose.h"
#include "rules/compile/brackets.h"

enum { BRIEF_NAMES = 8, MOST_VARIATIONS = 100, LONGEST_NAME_BYTES = 1 << 16 };

static const char *const state_names[] = {"found", "stranded", "missing"};

struct name_hunt {
    struct call_card *card;
    const struct ruleset *set;
    struct names variants; /* those that are done, as a name and its variations */
    struct expansion expansion;
    struct buffer choice, path;
    size_t steps;
    bool is_past_gap, lacks_memory;
};

static void add_file(void *context, struct slice file, bool is_argument)
{
    (void)is_argument;
    struct name_hunt *hunt = context;
    struct call_card *card = hunt->card;
    uint32_t number = names_find(&card->names, file);
    if (number != NO_NAME) {
        if (!hunt->is_past_gap && card->images.items[number].path)
            card->images.items[number].state = SOUGHT_FOUND;
        return;
    }
    struct sought_image image = {.state = hunt->is_past_gap ? SOUGHT_STRANDED : SOUGHT_FOUND};
    hunt->lacks_memory |= !image_locate(hunt->set, file, &card->names.arena, &image.path);
    if (hunt->lacks_memory || (!image.path && hunt->is_past_gap))
        return;
    number = names_intern(&card->names, file);
    image.name = number == NO_NAME ? NULL : names_text(&card->names, number);
    image.state = image.path ? image.state : SOUGHT_MISSING;
    hunt->lacks_memory = !image.name || !ARRAY_PUSH(&card->images, image);
}

static bool may_go_on(const struct name_hunt *hunt)
{
    return !hunt->lacks_memory && hunt->steps <= LIMIT_SOUGHT_IMAGES;
}

static void add_choice(struct name_hunt *hunt, struct slice name, struct slice variation)
{
    hunt->choice.size = 0;
    if (!variation_put(&hunt->choice, name, variation, LONGEST_NAME_BYTES))
        return;
    enum expansion_result result = brackets_expand(&hunt->expansion, buffer_slice(&hunt->choice));
    hunt->lacks_memory |= hunt->choice.failed || result == EXPANSION_NO_MEMORY;
    for (size_t i = 0; i < hunt->expansion.ends.count && may_go_on(hunt); i++) {
        struct slice frame = expansion_item(&hunt->expansion, i);
        frame_take_duration(&frame);
        hunt->path.size = 0;
        buffer_add_text(&hunt->path, "terrain/");
        buffer_add_slice(&hunt->path, frame);
        hunt->lacks_memory |= hunt->path.failed;
        hunt->steps++;
        if (frame.size)
            path_visit_files(buffer_slice(&hunt->path), add_file, hunt);
    }
}

static void add_variant(struct name_hunt *hunt, const struct rule_variant *variant)
{
    text_id key[] = {variant->name, variant->variations};
    uint32_t count = names_count(&hunt->variants);
    uint32_t number = names_intern(&hunt->variants, (struct slice){(const char *)key, sizeof key});
    hunt->lacks_memory |= number == NO_NAME;
    if (number != count)
        return;
    struct slice name = ruleset_slice(hunt->set, variant->name);
    struct slice variations = ruleset_slice(hunt->set, variant->variations);
    hunt->is_past_gap = false;
    if (!variations.size || !slice_find(name, "@V")) {
        add_choice(hunt, name, (struct slice){0});
        return;
    }
    struct slice variation;
    for (uint32_t i = 0; i <= variant->choices.count + MOST_VARIATIONS && may_go_on(hunt) &&
                         slice_split(&variations, ';', &variation);
         i++) {
        hunt->is_past_gap = i > variant->choices.count;
        add_choice(hunt, name, variation);
    }
}

static void add_rule(struct name_hunt *hunt, const struct rule *rule)
{
    const struct ruleset *set = hunt->set;
    hunt->card->rule_count++;
    hunt->card->dropped_count += rule_is_dropped(rule);
    if (rule_is_dropped(rule))
        add_variant(hunt, &set->variants.items[rule->dropped_by]);
    FOR_EACH_IN (tile, set->tiles, rule->tiles)
        FOR_EACH_IN (image, set->images, tile->images)
            FOR_EACH_IN (variant, set->variants, image->variants)
                add_variant(hunt, variant);
}

static int compare_images(const void *left, const void *right)
{
    const struct sought_image *a = left;
    const struct sought_image *b = right;
    int order = order_of(a->state, b->state);
    order = order ? order : order_of((int64_t)strlen(a->name), (int64_t)strlen(b->name));
    return order ? order : strcmp(a->name, b->name);
}

static bool add_rules(struct call_card *card, const struct ruleset *set, const bool *chosen,
                      const struct reporter *reporter)
{
    struct name_hunt hunt = {card, .set = set};
    for (size_t i = 0; i < set->rules.count && may_go_on(&hunt); i++)
        if (chosen[i])
            add_rule(&hunt, &set->rules.items[i]);
    array_sort(card->images.items, card->images.count, sizeof *card->images.items, compare_images);
    names_release(&hunt.variants);
    expansion_release(&hunt.expansion);
    buffer_release(&hunt.choice);
    buffer_release(&hunt.path);
    if (hunt.lacks_memory)
        return report_no_memory(reporter);
    return may_go_on(&hunt) ||
           report_error(reporter, NULL, CODE_LIMIT, "%s has more than the limit of %d image names",
                        card->place, LIMIT_SOUGHT_IMAGES);
}

bool call_card_fill(struct call_card *card, const struct ruleset *set, const char *place,
                    const struct reporter *reporter)
{
    *card = (struct call_card){.place = place};
    bool *chosen = NULL;
    struct buffer remark = {0};
    bool is_filled = choose_rules(set, place, NULL, &chosen, &remark);
    if (remark.failed)
        is_filled = report_no_memory(reporter);
    else if (!is_filled)
        report_error(reporter, NULL, CODE_UNKNOWN_RULE, "%s", buffer_text(&remark));
    is_filled = is_filled && add_rules(card, set, chosen, reporter);
    free(chosen);
    buffer_release(&remark);
    return is_filled;
}

void call_card_release(struct call_card *card)
{
    free(card->images.items);
    names_release(&card->names);
}

void call_card_write_text(struct buffer *out, const struct call_card *card, bool is_brief)
{
    size_t counts[COUNT_OF(state_names)] = {0};
    struct buffer table = {0};
    for (size_t i = 0; i < card->images.count; i++) {
        const struct sought_image *image = &card->images.items[i];
        if (counts[image->state]++ < BRIEF_NAMES || !is_brief) {
            prose_cell(&table, "%s", state_names[image->state]);
            prose_line(&table, "%s", image->name);
        } else if (i + 1 == card->images.count || image[1].state != image->state) {
            prose_cell(&table, "%s", state_names[image->state]);
            prose_line(&table, "and %zu more", counts[image->state] - BRIEF_NAMES);
        }
    }
    size_t sought = card->images.count - counts[SOUGHT_STRANDED];
    prose_line(out, "%s looks for %zu image%s, and finds %zu.", is_brief ? "This" : card->place,
               sought, plural_s(sought), counts[SOUGHT_FOUND]);
    prose_table(out, &table);
    if (counts[SOUGHT_STRANDED])
        prose_line(out, "A stranded image is never used, since a variation before it is missing.");
}

void call_card_write_json(struct buffer *out, const struct call_card *card)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_string(&json, "name", card->place);
    json_string(&json, "kind", "call");
    json_integer(&json, "rules", (int64_t)card->rule_count);
    json_integer(&json, "dropped", (int64_t)card->dropped_count);
    json_open(&json, "images", '[');
    for (size_t i = 0; i < card->images.count; i++) {
        const struct sought_image *image = &card->images.items[i];
        json_open(&json, NULL, '{');
        json_string(&json, "name", image->name);
        json_bool(&json, "exists", image->path != NULL);
        json_string(&json, "state", state_names[image->state]);
        json_string(&json, "file", image->path);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}
