#include "inspect/lookup/call_card.h"

#include "base/numbers.h"
#include "base/text/json.h"
#include "image/functions/path.h"
#include "inspect/choose.h"
#include "inspect/lookup/image_names.h"
#include "inspect/prose.h"
#include "inspect/sought.h"

enum { BRIEF_NAMES = 8 };

static const char *const state_names[] = {"found", "stranded", "missing"};

struct name_hunt {
    struct call_card *card;
    const struct ruleset *set;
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

static bool add_frame(void *context, const struct sought_frame *frame)
{
    struct name_hunt *hunt = context;
    hunt->is_past_gap = frame_is_past_gap(frame);
    if (frame->path.size)
        path_visit_files(frame->path, add_file, hunt);
    return !hunt->lacks_memory && ++hunt->steps <= LIMIT_SOUGHT_IMAGES;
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
    struct frame_walk walk = {set, add_frame, .context = &hunt};
    bool is_whole = true;
    for (size_t i = 0; is_whole && i < set->rules.count; i++) {
        card->rule_count += chosen[i];
        card->dropped_count += chosen[i] && rule_is_dropped(&set->rules.items[i]);
        is_whole = !chosen[i] || frame_walk_rule(&walk, &set->rules.items[i]);
    }
    array_sort(card->images.items, card->images.count, sizeof *card->images.items, compare_images);
    frame_walk_release(&walk);
    if (hunt.lacks_memory || walk.lacks_memory)
        return report_no_memory(reporter);
    return is_whole ||
           report_error(reporter, NULL, CODE_LIMIT, "%s has more than the limit of %d image names",
                        card->place, LIMIT_SOUGHT_IMAGES);
}

bool call_card_fill(struct call_card *card, const struct ruleset *set, const char *place,
                    const struct reporter *reporter)
{
    *card = (struct call_card){.place = place};
    bool *chosen = NULL;
    bool is_filled =
        choose_rules_at(set, place, &chosen, reporter) && add_rules(card, set, chosen, reporter);
    free(chosen);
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
               sought, PLURAL_S(sought), counts[SOUGHT_FOUND]);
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
