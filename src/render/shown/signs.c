/* Type shrinks with the picture, but only down to a size that can be read. So in a small picture
 * the signs would overlap. Starts keep their places. Each label in turn takes the nearest free
 * place above or below its hex, and is left out if there is none. */
#include "render/shown/signs.h"

#include "base/text/escape.h"

#include <math.h>
#include <stdio.h>

enum {
    SMALLEST_TYPE_PX = 11,
    LABEL_TYPE_PX = 18, /* at full size, as is the next */
    START_TYPE_PX = 24,
    CHARACTERS_IN_LINE = 30,
    FARTHEST_MOVE = 6, /* in half lines */
};

struct setter {
    struct sign_layout *layout;
    const struct map *map;
    struct lettering *lettering;
    const struct reporter *reporter;
};

static int type_px(const struct setter *setter, int at_full_size_px)
{
    const struct sign_plan *plan = &setter->layout->plan;
    double scale = (double)plan->height / map_picture_height_px(setter->map);
    return (int)lround(
        fmax(SMALLEST_TYPE_PX * plan->density, at_full_size_px * fmin(sqrt(scale), plan->density)));
}

static struct point middle_of(const struct setter *setter, struct hex hex)
{
    const struct sign_plan *plan = &setter->layout->plan;
    double x = hex_left_px(hex) + HEX_SIZE_PX / 2.0;
    double y = hex_top_px(hex) + HEX_SIZE_PX / 2.0;
    return (struct point){(float)(x * plan->width / map_picture_width_px(setter->map)),
                          (float)(y * plan->height / map_picture_height_px(setter->map))};
}

/* Ends the line at a line break, or at the last space that fits, or else where it is full. */
static struct slice take_line(struct slice *rest, int most_characters)
{
    size_t end = 0;
    size_t last_space = 0;
    for (int count = 0; end < rest->size && rest->data[end] != '\n'; count++) {
        last_space = rest->data[end] == ' ' ? end : last_space;
        if (count == most_characters) {
            end = last_space ? last_space : end;
            break;
        }
        struct slice after = slice_from(*rest, end);
        utf8_take(&after);
        end = rest->size - after.size;
    }
    struct slice line = {rest->data, end};
    *rest = slice_trim(slice_from(*rest, end));
    return slice_trim(line);
}

/* Gives the sign its lines, and its box their size. */
static bool set_text(const struct setter *setter, struct sign *sign, struct slice text, int size_px)
{
    struct arena *arena = &setter->layout->arena;
    /* Few letters are wider than two thirds of the type's size. */
    int most_characters = int_clamp(setter->layout->plan.width * 3 / 2 / size_px,
                                    CHARACTERS_IN_LINE / 4, CHARACTERS_IN_LINE);
    struct stencil lines[MOST_SIGN_LINES];
    for (; text.size && sign->line_count < MOST_SIGN_LINES; sign->line_count++) {
        struct stencil *line = &lines[sign->line_count];
        if (!lettering_write(setter->lettering, take_line(&text, most_characters), size_px, arena,
                             line, setter->reporter))
            return false;
        sign->box.width = int_max(sign->box.width, line->width);
        sign->box.height += line->height;
    }
    if (arena->bytes_held > LIMIT_LABEL_BYTES)
        return report_error(setter->reporter, NULL, CODE_LIMIT,
                            "the labels take more than the limit of %d MiB once they are drawn",
                            LIMIT_LABEL_BYTES / MEBIBYTE);
    sign->lines = arena_copy(arena, lines, (size_t)sign->line_count * sizeof *lines);
    return sign->lines || report_no_memory(setter->reporter);
}

/* The sign's box, centred so far below its anchor, and moved into the picture. */
static struct rect box_at(const struct setter *setter, const struct sign *sign, int down_px)
{
    const struct sign_plan *plan = &setter->layout->plan;
    struct rect box = sign->box;
    box.x = int_clamp((int)lroundf(sign->anchor.x) - box.width / 2, 0,
                      int_max(0, plan->width - box.width));
    box.y = int_clamp((int)lroundf(sign->anchor.y) - box.height / 2 + down_px, 0,
                      int_max(0, plan->height - box.height));
    return box;
}

static bool is_free(const struct sign_layout *layout, struct rect box)
{
    for (size_t i = layout->signs.count; i-- > 0;) {
        struct rect overlap = rect_intersect(box, layout->signs.items[i].box);
        if (overlap.width && overlap.height)
            return false;
    }
    return true;
}

static bool add_start(const struct setter *setter, const struct scenario_side *side)
{
    struct sign sign = {true, side->colour, .anchor = middle_of(setter, side->start)};
    char number[16];
    snprintf(number, sizeof number, "%d", side->number);
    int size_px = type_px(setter, START_TYPE_PX);
    if (!set_text(setter, &sign, slice_of(number), size_px))
        return false;
    sign.box.width = sign.box.height = int_max(size_px, sign.box.width) + size_px * 2 / 3;
    sign.box = box_at(setter, &sign, 0);
    return ARRAY_PUSH(&setter->layout->signs, sign) || report_no_memory(setter->reporter);
}

static bool add_label(const struct setter *setter, const struct scenario_label *label)
{
    struct sign sign = {false, label->colour, .anchor = middle_of(setter, label->hex)};
    int size_px = type_px(setter, LABEL_TYPE_PX);
    if (!set_text(setter, &sign, slice_of(label->text), size_px))
        return false;
    sign.box.width += size_px / 2;
    sign.box.height += size_px / 8;
    /* At full size it stands at the foot of its hex, and leaves an item there in view. */
    int foot_px =
        (int)(HEX_SIZE_PX / 3.0 * setter->layout->plan.height / map_picture_height_px(setter->map));
    for (int turn = 0; turn <= 2 * FARTHEST_MOVE; turn++) {
        int half_lines = turn % 2 ? (turn + 1) / 2 : -turn / 2;
        struct rect box = box_at(setter, &sign, foot_px + half_lines * (size_px * 2 / 3 + 1));
        if (is_free(setter->layout, box)) {
            sign.box = box;
            return ARRAY_PUSH(&setter->layout->signs, sign) || report_no_memory(setter->reporter);
        }
    }
    return true;
}

bool sign_layout_fill(struct sign_layout *layout, const struct scenario *scenario,
                      const struct map *map, struct lettering *lettering,
                      const struct reporter *reporter)
{
    struct setter setter = {layout, map, lettering, reporter};
    shown_set shown = layout->plan.shown;
    for (size_t i = 0; is_shown(shown, SHOWN_STARTS) && i < scenario->sides.count; i++) {
        const struct scenario_side *side = &scenario->sides.items[i];
        if (side->has_start && map_contains(map, side->start) && !add_start(&setter, side))
            return false;
    }
    for (size_t i = 0; is_shown(shown, SHOWN_LABELS) && i < scenario->labels.count; i++) {
        const struct scenario_label *label = &scenario->labels.items[i];
        if (map_contains(map, label->hex) && !add_label(&setter, label))
            return false;
    }
    return true;
}

void sign_layout_release(struct sign_layout *layout)
{
    free(layout->signs.items);
    arena_release(&layout->arena);
}
