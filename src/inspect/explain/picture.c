#include "image/draw.h"
#include "inspect/explain/report.h"
#include "inspect/prose.h"

enum {
    MARGIN_PX = 12,
    TEXT_SCALE = 2,
    LINE_PX = TEXT_LINE_PX * TEXT_SCALE + 2,
    HEADING_PX = MARGIN_PX + 2 * LINE_PX,
    STEP_PX = HEX_SIZE_PX + MARGIN_PX,
    LABEL_LEFT_PX = MARGIN_PX + 2 * STEP_PX,
    CHECKER_PX = 6,
    LABEL_CHARACTERS = 80,
};

#define PAPER pixel_of(32, 34, 40, 255)
#define INK pixel_of(240, 240, 240, 255)
#define FAINT_INK pixel_of(165, 172, 185, 255)
#define RULE_INK pixel_of(255, 205, 100, 255)

enum { LINE_PATH, LINE_LAYER, LINE_RULE, LINE_COUNT };

/* One line of the text beside an image, cut to fit. */
static struct label caption_of(const struct explain_report *report, size_t index, int line)
{
    const shown_images *stack = &report->explanation.images;
    const struct shown_image *shown = &stack->items[index];
    if (line == LINE_LAYER)
        return label_printf("layer %d, %s units%s", shown->image->layer,
                            image_is_foreground(shown->image) ? "in front of" : "behind",
                            image_hidden_by(stack, index) ? ", hidden" : "");
    struct label label = line == LINE_RULE
                             ? rule_label(report->match->set, shown->tile->rule)
                             : label_printf("%s", image_short_path(report->match->set, shown));
    return strlen(label.text) > LABEL_CHARACTERS
               ? label_printf("%.*s...", LABEL_CHARACTERS - 3, label.text)
               : label;
}

/* Draws images `first` to `last` of the stack on a chequered hex. */
static void draw_layers(const struct canvas *canvas, const shown_images *stack, size_t first,
                        size_t last, int left, int top)
{
    struct rect area =
        rect_intersect(canvas->area, (struct rect){left, top, HEX_SIZE_PX, HEX_SIZE_PX});
    if (!area.width || !area.height)
        return;
    for (int y = area.y; y < area.y + area.height; y++) {
        int inset = hex_mask_inset_px(y - top);
        for (int x = int_max(area.x, left + inset);
             x < int_min(area.x + area.width, left + HEX_SIZE_PX - inset); x++) {
            unsigned grey = ((x - left) / CHECKER_PX + (y - top) / CHECKER_PX) % 2 ? 84 : 108;
            *canvas_at(canvas, x, y) = pixel_of(grey, grey, grey, 255);
        }
    }
    struct canvas box = {area, canvas_at(canvas, area.x, area.y), canvas->stride_px};
    for (size_t i = first; i <= last; i++)
        piece_blend(stack->items[i].piece, &box, left, top, kernels_select());
}

static void draw_row(const struct explain_report *report, const struct canvas *canvas, size_t index)
{
    const shown_images *stack = &report->explanation.images;
    int top = HEADING_PX + (int)index * STEP_PX;
    if (top + STEP_PX <= canvas->area.y || top >= canvas->area.y + canvas->area.height)
        return;
    draw_layers(canvas, stack, index, index, MARGIN_PX, top);
    draw_layers(canvas, stack, 0, index, MARGIN_PX + STEP_PX, top);
    const uint32_t colours[LINE_COUNT] = {INK, FAINT_INK, RULE_INK};
    for (int line = 0; line < LINE_COUNT; line++)
        draw_text(canvas, LABEL_LEFT_PX, top + 4 + line * LINE_PX,
                  caption_of(report, index, line).text,
                  (struct text_style){colours[line], 0, TEXT_SCALE});
}

static struct label title_of(const struct explain_report *report)
{
    struct hex hex = report->explanation.hex;
    size_t count = report->explanation.images.count;
    return label_printf("Hex %d,%d, %s: %zu image%s, bottom first", hex.x, hex.y,
                        terrain_format(map_get(report->match->map, hex)).text, count,
                        PLURAL_S(count));
}

static bool draw_sheet(const void *context, const struct canvas *canvas,
                       const struct reporter *reporter)
{
    (void)reporter;
    const struct explain_report *report = context;
    struct text_style faint = {FAINT_INK, 0, TEXT_SCALE};
    fill_rect(canvas, canvas->area, PAPER);
    draw_text(canvas, MARGIN_PX, MARGIN_PX, title_of(report).text,
              (struct text_style){INK, 0, TEXT_SCALE});
    draw_text(canvas, MARGIN_PX + 6, MARGIN_PX + LINE_PX, "alone", faint);
    draw_text(canvas, MARGIN_PX + STEP_PX, MARGIN_PX + LINE_PX, "so far", faint);
    for (size_t i = 0; i < report->explanation.images.count; i++)
        draw_row(report, canvas, i);
    return true;
}

struct picture explain_report_picture(const struct explain_report *report)
{
    size_t count = report->explanation.images.count;
    int width = MARGIN_PX + text_width_px(title_of(report).text, TEXT_SCALE);
    for (size_t i = 0; i < count; i++)
        for (int line = 0; line < LINE_COUNT; line++)
            width = int_max(width, LABEL_LEFT_PX +
                                       text_width_px(caption_of(report, i, line).text, TEXT_SCALE));
    return (struct picture){width + MARGIN_PX, HEADING_PX + (int)count * STEP_PX, false, draw_sheet,
                            report};
}
