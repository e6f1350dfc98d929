#include "inspect/lookup/terrain_card.h"
#include "inspect/prose.h"
#include "inspect/rule_names.h"
#include "wml/shown_value.h"

enum { MOST_KEYS = 64, BRIEF_CALLS = 6, LINE_WIDTH = 78 };

static const struct {
    const char *name, *heading;
} roles[] = {
    [CALL_DRAWS_IT] = {"draws", "Drawn by"},
    [CALL_DRAWS_EDGES] = {"edges", "Where it meets other terrain"},
    [CALL_SETS_FLAGS] = {"flags", "Flags only"},
    [CALL_IS_DROPPED] = {"dropped", "Dropped, for lack of an image"},
};

struct key_list {
    const struct wml_key *keys[MOST_KEYS];
    size_t first; /* they run from here to the end, as they are written */
};

static struct key_list keys_of(const struct wml_tag *tag)
{
    struct key_list list = {.first = MOST_KEYS};
    for (const struct wml_key *key = tag ? tag->last_key : NULL; key && list.first;
         key = key->earlier) {
        size_t later = list.first;
        while (later < MOST_KEYS && !slice_equals(list.keys[later]->name, key->name))
            later++;
        if (later == MOST_KEYS)
            list.keys[--list.first] = key;
    }
    return list;
}

static void write_key(struct buffer *out, const struct wml_key *key)
{
    struct buffer value = {0};
    wml_add_shown_value(&value, key);
    struct slice rest = buffer_slice(&value);
    struct slice line;
    slice_split(&rest, '\n', &line);
    prose_line(out, "  %.*s=%.*s%s", SLICE_ARGS(key->name), SLICE_ARGS(line),
               rest.data ? "..." : "");
    out->failed |= value.failed;
    buffer_release(&value);
}

static void write_type(struct buffer *out, const struct ruleset *set,
                       const struct terrain_type *type, const struct wml_tag *tag)
{
    prose_line(out, "%s%s%s", terrain_format(type->code).text, type->name ? ": " : "",
               ruleset_text(set, type->name));
    struct key_list list = keys_of(tag);
    for (size_t i = list.first; i < MOST_KEYS; i++)
        write_key(out, list.keys[i]);
    struct origin at = place_line(set, place_call(set, type->place));
    if (type->place != NONE)
        prose_line(out, "Defined at %s:%u", at.file, at.line);
    buffer_add_char(out, '\n');
}

static void write_calls(struct buffer *out, const struct terrain_card *card, enum call_role role,
                        size_t most)
{
    struct buffer table = {0};
    size_t count = 0;
    for (size_t i = 0; i < card->calls.count; i++) {
        uint32_t rule = card->calls.items[i].rule;
        if (card->calls.items[i].role != role || count++ >= most)
            continue;
        prose_cell(&table, "%s", rule_label(card->set, rule).text);
        prose_line(&table, "%s", rule_image_label(card->set, rule).text);
    }
    if (count || role == CALL_DRAWS_IT)
        prose_line(out, "%s:%s", roles[role].heading, count ? "" : " no rule of its own");
    prose_table(out, &table);
    if (count > most)
        prose_line(out, "  and %zu more", count - most);
}

static void write_neighbours(struct buffer *out, const char *heading, const neighbour_list *list)
{
    size_t line_start = out->size;
    prose_add(out, "%s:%s", heading, list->count ? "" : " nothing");
    for (size_t i = 0; i < list->count; i++) {
        if (out->size - line_start > LINE_WIDTH - strlen(" Code")) {
            line_start = out->size + 1;
            buffer_add_text(out, "\n ");
        }
        prose_add(out, " %s", terrain_format(list->items[i].code).text);
    }
    buffer_add_char(out, '\n');
}

void terrain_card_write_text(struct buffer *out, const struct terrain_card *card, bool is_brief)
{
    for (size_t i = 0; i < COUNT_OF(card->types); i++)
        if (card->types[i])
            write_type(out, card->set, card->types[i], is_brief ? NULL : card->tags[i]);
    for (enum call_role role = 0; role < (is_brief ? 1 : COUNT_OF(roles)); role++)
        write_calls(out, card, role, is_brief || role == CALL_SETS_FLAGS ? BRIEF_CALLS : SIZE_MAX);
    if (terrain_is_overlay(card->code) && !card->over.count)
        return;
    buffer_add_char(out, '\n');
    write_neighbours(out, "Draws over", &card->over);
    if (!terrain_is_overlay(card->code))
        write_neighbours(out, "Lies under", &card->under);
}

static void type_to_json(struct json *json, const struct ruleset *set,
                         const struct terrain_type *type, const struct wml_tag *tag)
{
    struct origin at = place_line(set, place_call(set, type->place));
    json_open(json, NULL, '{');
    json_string(json, "name", terrain_format(type->code).text);
    json_string(json, "title", ruleset_text(set, type->name));
    json_string(json, "id", ruleset_text(set, type->id));
    json_string(json, "file", at.file);
    json_integer(json, "line", at.line);
    json_open(json, "keys", '{');
    struct key_list list = keys_of(tag);
    for (size_t i = list.first; i < MOST_KEYS; i++)
        json_slice(json, label_printf("%.*s", SLICE_ARGS(list.keys[i]->name)).text,
                   list.keys[i]->value);
    json_close(json, '}');
    json_close(json, '}');
}

static void neighbours_to_json(struct json *json, const char *key, const struct ruleset *set,
                               const neighbour_list *list)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < list->count; i++) {
        json_open(json, NULL, '{');
        json_string(json, "name", terrain_format(list->items[i].code).text);
        rule_to_json(json, "rule", set, list->items[i].rule);
        json_close(json, '}');
    }
    json_close(json, ']');
}

void terrain_card_write_json(struct buffer *out, const struct terrain_card *card)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_string(&json, "name", terrain_format(card->code).text);
    json_string(&json, "kind", "terrain");
    json_open(&json, "types", '[');
    for (size_t i = 0; i < COUNT_OF(card->types); i++)
        if (card->types[i])
            type_to_json(&json, card->set, card->types[i], card->tags[i]);
    json_close(&json, ']');
    json_open(&json, "rules", '[');
    for (size_t i = 0; i < card->calls.count; i++) {
        const struct terrain_call *call = &card->calls.items[i];
        json_open(&json, NULL, '{');
        json_string(&json, "role", roles[call->role].name);
        json_string(&json, "image", rule_image_label(card->set, call->rule).text);
        rule_to_json(&json, "rule", card->set, call->rule);
        json_close(&json, '}');
    }
    json_close(&json, ']');
    neighbours_to_json(&json, "over", card->set, &card->over);
    neighbours_to_json(&json, "under", card->set, &card->under);
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}
