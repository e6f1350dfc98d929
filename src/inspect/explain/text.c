#include "inspect/advice.h"
#include "inspect/choose.h"
#include "inspect/explain/report.h"
#include "inspect/prose.h"
#include "inspect/rule_shape.h"

enum { LOSSES_SHOWN = 5, USERS_LOSSES_SHOWN = 12, LONGEST_PATH_SHOWN = 56 };

struct writer {
    struct buffer *out;
    const struct explain_report *report;
    const struct explanation *explanation;
    const struct ruleset *set;
    bool shows_all, is_asked;
    struct buffer sentence;
};

static void write_chain(const struct writer *writer, uint32_t rule)
{
    const struct ruleset *set = writer->set;
    uint32_t place = set->rules.items[rule].place;
    prose_line(writer->out, "      rule %u, rotation %u, from the tag at %s", rule,
               set->rules.items[rule].rotation, place_label(set, place).text);
    for (; place != NONE && set->places.items[place].caller != NONE;
         place = set->places.items[place].caller)
        prose_line(writer->out, "        in {%s}, called at %s",
                   ruleset_text(set, set->places.items[place].macro),
                   place_label(set, set->places.items[place].caller).text);
}

static void write_images(const struct writer *writer)
{
    const shown_images *stack = &writer->explanation->images;
    prose_line(writer->out, "%s",
               stack->count ? "Images, from the bottom layer up:" : "No images.");
    struct buffer table = {0};
    for (size_t i = 0; i < stack->count; i++) {
        const struct shown_image *shown = &stack->items[i];
        const char *path = image_short_path(writer->set, shown);
        size_t size = strlen(path);
        if (!writer->shows_all && size > LONGEST_PATH_SHOWN && strchr(path, '~'))
            size = (size_t)(strchr(path, '~') + 1 - path);
        prose_cell(&table, "%5d", shown->image->layer);
        prose_cell(&table, "%.*s%s", (int)size, path, path[size] ? "..." : "");
        prose_cell(&table, "%s%s", rule_label(writer->set, shown->tile->rule).text,
                   image_hidden_by(stack, i) ? " (hidden)" : "");
        prose_line(
            &table, "%s units%s", image_is_foreground(shown->image) ? "in front of" : "behind",
            shown->image->layer ? "" : label_printf(" (base y %d)", shown->image->base_y).text);
    }
    prose_table(writer->out, &table);
    if (stack->count)
        prose_line(
            writer->out,
            "  Units go over layers below 0, and over layer 0 where the base y is less than %d.",
            HEX_COLUMN_PX);
}

static struct hex middle_of(const struct ruleset *set, struct attempt attempt)
{
    return hex_shift(attempt.origin, rule_main_tile(set, attempt.rule)->offset);
}

static void write_heading(const struct writer *writer, const struct outcome *outcome)
{
    struct label image = rule_image_label(writer->set, outcome->attempt.rule);
    unsigned edges = outcome->verdict.reason == REASON_TERRAIN ? 0 : outcome->edges;
    if (outcome->verdict.reason == REASON_APPLIED) {
        prose_line(writer->out, "  %s%s%s", rule_label(writer->set, outcome->attempt.rule).text,
                   edges ? ", edge " : "", edges_label(edges).text);
        return;
    }
    bool names_image = image.text[0] != 0;
    struct label elsewhere = {""};
    struct hex middle = middle_of(writer->set, outcome->attempt);
    if (names_image && edges && !hex_equals(middle, writer->explanation->hex))
        elsewhere = label_printf(" for %d,%d", middle.x, middle.y);
    prose_line(writer->out, "  %s%s%s%s%s%s [%s%s]",
               rule_label(writer->set, outcome->attempt.rule).text, names_image ? ", " : "",
               image.text, elsewhere.text, edges ? ", edge " : "", edges_label(edges).text,
               reason_name(outcome->verdict.reason), outcome->is_by_design ? ", by design" : "");
}

static void write_sentence(struct writer *writer, const char *lead)
{
    if (writer->sentence.size)
        prose_line(writer->out, "    %s%s", lead, buffer_text(&writer->sentence));
    writer->sentence.size = 0;
}

static void write_loss(struct writer *writer, const struct outcome *loss, bool with_fix)
{
    const struct match *match = writer->report->match;
    write_heading(writer, loss);
    advice_cause(&writer->sentence, match, writer->explanation->hex, loss);
    write_sentence(writer, "");
    if (with_fix)
        advice_fix(&writer->sentence, match, loss);
    write_sentence(writer, "fix: ");
    if (writer->shows_all)
        write_chain(writer, loss->attempt.rule);
}

static bool earns_room(const struct writer *writer, const struct outcome *loss, size_t shown)
{
    if (writer->shows_all)
        return true;
    if (rule_is_users(writer->set, loss->attempt.rule))
        return shown < USERS_LOSSES_SHOWN;
    return shown < LOSSES_SHOWN && (writer->is_asked || loss->verdict.reason <= REASON_PROBABILITY);
}

static bool draws_what_was_asked(const struct writer *writer)
{
    const shown_images *stack = &writer->explanation->images;
    const bool *chosen = writer->report->question.chosen;
    for (size_t i = 0; chosen && i < stack->count; i++)
        if (chosen[stack->items[i].tile->rule])
            return true;
    return false;
}

/* The base's rules lose on purpose, so only the first that the user asked about gets a fix. */
static bool wants_fix(const struct writer *writer, const struct outcome *loss, size_t shown)
{
    if (loss->is_by_design ||
        (loss->verdict.reason == REASON_TERRAIN && draws_what_was_asked(writer)))
        return false;
    if (rule_is_users(writer->set, loss->attempt.rule))
        return true;
    return !shown && writer->is_asked && !draws_what_was_asked(writer);
}

static void write_losses(struct writer *writer)
{
    const outcomes *lost = &writer->explanation->lost;
    size_t left_out[REASON_COUNT] = {0};
    size_t shown = 0;
    if (lost->count)
        prose_line(writer->out, "%s",
                   writer->report->question.chosen ? "Not here:" : "Near misses:");
    else if (!writer->report->question.chosen)
        prose_line(writer->out, "No near misses: every call whose terrain fits here applied.");
    for (size_t i = 0; i < lost->count; i++) {
        const struct outcome *loss = &lost->items[i];
        if (!earns_room(writer, loss, shown)) {
            left_out[loss->verdict.reason]++;
            continue;
        }
        write_loss(writer, loss, wants_fix(writer, loss, shown));
        shown++;
    }
    for (enum reason reason = REASON_FLAG_TAKEN; reason < REASON_COUNT; reason++)
        if (left_out[reason])
            buffer_printf(&writer->sentence, "%s%zu [%s]", writer->sentence.size ? ", " : "",
                          left_out[reason], reason_name(reason));
    if (writer->sentence.size)
        prose_line(writer->out, "  left out: %s; --all lists them", buffer_text(&writer->sentence));
    writer->sentence.size = 0;
}

static void write_drawn_image(const struct writer *writer, size_t index)
{
    const struct ruleset *set = writer->set;
    const struct shown_image *shown = &writer->explanation->images.items[index];
    const struct shown_image *cover = image_hidden_by(&writer->explanation->images, index);
    const char *glob = writer->report->question.image_glob;
    prose_line(writer->out, "    %s is drawn at layer %d", image_short_path(set, shown),
               shown->image->layer);
    prose_line(writer->out, "    it is %s", image_depth_label(shown->image).text);
    if (glob && !image_glob_fits(glob, ruleset_text(set, shown->frame->path))) {
        if (variant_skips(set, shown->variant, glob))
            prose_line(writer->out,
                       "    %s is missing, so no variation from there on is used; fix: add it, or "
                       "renumber the later ones",
                       ruleset_text(set, shown->variant->missing_file));
        else
            prose_line(writer->out, "    that is the variation, variant or frame for this place");
    }
    if (!cover)
        return;
    prose_line(writer->out, "    but %s covers it, at layer %d, from %s",
               image_short_path(set, cover), cover->image->layer,
               rule_label(set, cover->tile->rule).text);
    prose_line(writer->out, "    fix: give it a layer above %d", cover->image->layer);
}

static bool belongs_to(const struct writer *writer, uint32_t rule, const struct outcome *win)
{
    const bool *chosen = writer->report->question.chosen;
    if (writer->shows_all || writer->report->question.edges)
        return rule == win->attempt.rule;
    return rule_call(writer->set, rule) == win->call && (!chosen || chosen[rule]);
}

static void write_win(const struct writer *writer, const struct outcome *win)
{
    const shown_images *stack = &writer->explanation->images;
    struct hex middle = middle_of(writer->set, win->attempt);
    bool is_drawn = false;
    write_heading(writer, win);
    for (size_t i = 0; i < stack->count; i++) {
        if (belongs_to(writer, stack->items[i].tile->rule, win)) {
            write_drawn_image(writer, i);
            is_drawn = true;
        }
    }
    if (!rule_draws(writer->set, win->attempt.rule))
        prose_line(writer->out, "    it has no image, and only sets flags");
    else if (!is_drawn && !hex_equals(middle, writer->explanation->hex))
        prose_line(writer->out, "    it paints %d,%d, and puts no pixel on this hex", middle.x,
                   middle.y);
    else if (!is_drawn)
        prose_line(writer->out,
                   "    but %s puts no pixel on this hex: it is clear there, or its "
                   "center= moves it off",
                   rule_image_label(writer->set, win->attempt.rule).text);
    if (writer->shows_all)
        write_chain(writer, win->attempt.rule);
}

/* The images of chosen rules that applied beside the hex. */
static void write_overhangs(const struct writer *writer)
{
    const struct explanation *explanation = writer->explanation;
    const bool *chosen = writer->report->question.chosen;
    for (size_t i = 0; chosen && i < explanation->images.count; i++) {
        uint32_t rule = explanation->images.items[i].tile->rule;
        bool is_told = !chosen[rule];
        for (size_t win = 0; win < explanation->won.count; win++)
            is_told |= belongs_to(writer, rule, &explanation->won.items[win]);
        if (is_told)
            continue;
        prose_line(writer->out, "Overhanging from a hex nearby:");
        prose_line(writer->out, "  %s", rule_label(writer->set, rule).text);
        write_drawn_image(writer, i);
    }
}

static void write_wins(const struct writer *writer)
{
    const outcomes *won = &writer->explanation->won;
    if (won->count)
        prose_line(writer->out, "Applied:");
    for (size_t i = 0; i < won->count; i++)
        write_win(writer, &won->items[i]);
}

static void write_unclaimed_edge(const struct writer *writer)
{
    enum hex_dir dir = (enum hex_dir)__builtin_ctz(writer->report->question.edges);
    struct terrain here = map_get(writer->report->match->map, writer->explanation->hex);
    struct terrain across =
        map_get(writer->report->match->map, hex_neighbor(writer->explanation->hex, dir));
    if (writer->report->question.chosen) {
        prose_line(writer->out, "None of those rules claims the %s edge of a hex.",
                   hex_dir_name(dir));
        return;
    }
    prose_line(writer->out, "No rule that fits here claims an edge between %s and %s.",
               terrain_label(here).text, terrain_label(across).text);
    if (!terrain_equals(here, across) && !terrain_equals(across, NULL_TERRAIN))
        prose_line(writer->out, "  fix: add one, such as {NEW:TRANSITION %s %s LAYER STEM}",
                   terrain_format(across).text, terrain_format(here).text);
}

static void write_answer(struct writer *writer)
{
    const struct explanation *explanation = writer->explanation;
    struct question question = writer->report->question;
    if (question.edges)
        explain_report_holders(writer->out, writer->report);
    write_wins(writer);
    if (!question.edges)
        write_overhangs(writer);
    if (question.edges && !explanation->won.count && !explanation->lost.count)
        write_unclaimed_edge(writer);
    else
        write_losses(writer);
}

/* Labels leave out the folder of the base's files, so it is given once. */
static void write_base_folder(const struct writer *writer)
{
    const struct ruleset *set = writer->set;
    const outcomes *won = &writer->explanation->won;
    for (size_t i = 0; i < won->count; i++) {
        if (won->items[i].call == NONE || rule_is_users(set, won->items[i].attempt.rule))
            continue;
        const char *path = place_line(set, won->items[i].call).file;
        if (!os_root_bytes(path))
            continue;
        struct slice folder = path_folder(path);
        prose_line(writer->out, "%s is in %.*s", path_base_name(path), SLICE_ARGS(folder));
        return;
    }
}

void explain_report_text(struct buffer *out, const struct explain_report *report)
{
    struct writer writer = {out,
                            report,
                            &report->explanation,
                            report->match->set,
                            report->question.is_unfolded,
                            .is_asked = report->question.chosen || report->question.edges};
    struct hex hex = report->explanation.hex;
    prose_line(out, "Hex %d,%d is %s.", hex.x, hex.y,
               terrain_format(map_get(report->match->map, hex)).text);
    if (report->remark.size)
        prose_line(out, "Note: %s", report->remark.data);
    if (!writer.is_asked) {
        write_images(&writer);
        explain_report_holders(out, report);
        if (writer.shows_all)
            write_wins(&writer);
        write_losses(&writer);
        write_base_folder(&writer);
    } else if (!report->remark.size) {
        write_answer(&writer);
    }
    out->failed |= writer.sentence.failed;
    buffer_release(&writer.sentence);
}
