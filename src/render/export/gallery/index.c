#include "render/export/gallery/index.h"

#include "base/text/escape.h"
#include "base/text/form.h"
#include "base/text/json.h"
#include "render/export/pyramid_page.h"

extern const char gallery_html[], gallery_css[], gallery_js[], card_html[], problem_card_html[];

static void fill(struct form *form, const char *slot, const char *text)
{
    escape_html(form_slot(form, slot), slice_of(text ? text : ""));
}

static void add_card(struct buffer *out, const struct card *card)
{
    struct form form = {out, card->problem ? problem_card_html : card_html};
    fill(&form, "{{id}}", card->id);
    if (card->problem) {
        fill(&form, "{{problem}}", card->problem);
    } else {
        fill(&form, "{{page}}", card_path(card, PYRAMID_PAGE).text);
        fill(&form, "{{picture}}",
             card_path(card, card_picture_name(card->drawn.shape.format)).text);
    }
    fill(&form, "{{name}}", card->name);
    if (!card->problem)
        fill(&form, "{{details}}", card_details(card).text);
    form_slot(&form, NULL);
}

static bool are_in_one_section(const struct card *a, const struct card *b)
{
    return a->section == b->section ||
           (a->section && b->section && !strcmp(a->section, b->section));
}

/* A heading that would only repeat the title is left out. */
static void add_section(struct buffer *out, const char *title, const struct card *cards,
                        size_t count)
{
    buffer_add_text(out, "<section>\n");
    if (cards->section && strcmp(cards->section, title) != 0) {
        buffer_add_text(out, "<h2>");
        escape_html(out, slice_of(cards->section));
        buffer_add_text(out, "</h2>\n");
    }
    buffer_add_text(out, "<ul>\n");
    for (size_t i = 0; i < count; i++)
        add_card(out, &cards[i]);
    buffer_add_text(out, "</ul>\n</section>\n");
}

void gallery_index_html(struct buffer *out, const struct gallery_index *index)
{
    struct form page = {out, gallery_html};
    fill(&page, "{{title}}", index->title);
    buffer_add_text(form_slot(&page, "{{style}}"), gallery_css);
    fill(&page, "{{title}}", index->title);
    form_slot(&page, "{{sections}}");
    for (size_t first = 0, end = 0; first < index->count; first = end) {
        while (end < index->count && are_in_one_section(&index->cards[first], &index->cards[end]))
            end++;
        add_section(out, index->title, &index->cards[first], end - first);
    }
    buffer_add_text(form_slot(&page, "{{script}}"), gallery_js);
    form_slot(&page, NULL);
}

static void describe_card(struct json *json, const struct card *card)
{
    json_open(json, NULL, '{');
    json_string(json, "id", card->id);
    json_string(json, "name", card->name);
    json_string(json, "campaign", card->campaign);
    if (card->problem) {
        json_string(json, "picture", NULL);
        json_string(json, "problem", card->problem);
    } else {
        json_string(json, "picture",
                    card_path(card, card_picture_name(card->drawn.shape.format)).text);
        json_string(json, "page", card_path(card, PYRAMID_PAGE).text);
        json_integer(json, "width", card->columns);
        json_integer(json, "height", card->rows);
        json_integer(json, "players", card->player_count);
        json_string(json, "description", card->description);
    }
    json_close(json, '}');
}

void gallery_index_json(struct buffer *out, const struct gallery_index *index)
{
    struct json json = {.out = out};
    json_open(&json, NULL, '{');
    json_string(&json, "title", index->title);
    json_open(&json, "maps", '[');
    for (size_t i = 0; i < index->count; i++)
        describe_card(&json, &index->cards[i]);
    json_close(&json, ']');
    json_close(&json, '}');
    buffer_add_char(out, '\n');
}
