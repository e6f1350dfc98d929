/* The panel at the side: a hex's explanation, or the palette. */
#include "viewer/screen.h"

#include <stdio.h>

enum { HEAD_PX = 56, THUMBNAIL_PX = 36, PADDING_PX = 4, TOOLS_PX = 40 };

static void draw_row_texts(const struct ink *ink, const struct inspection_row *row, struct rect box)
{
    int note_px = int_min(box.width / 2, ink_width_px(ink, FACE_PLAIN, row->note));
    ink_text(ink, (struct rect){box.x + box.width - note_px, box.y, note_px, 0}, FACE_PLAIN,
             COLOUR_DIM, row->note);
    ink_text(ink, (struct rect){box.x, box.y, box.width - note_px - ink_px(ink, PADDING_PX), 0},
             row->is_heading ? FACE_BOLD : FACE_PLAIN,
             row->is_heading ? COLOUR_ACCENT : COLOUR_TEXT, row->title);
    box.y += ink_px(ink, LINE_PX);
    ink_paragraph(ink, box, COLOUR_DIM, row->detail);
}

/* Gives the row's height. */
static int draw_row(const struct ink *ink, size_t number, int y)
{
    struct viewer *viewer = ink->viewer;
    const struct inspection_row *row = &viewer->inspection.rows.items[number];
    struct rect panel = ink->canvas.area;
    int margin_px = ink_px(ink, MARGIN_PX);
    int indent_px = row->piece ? ink_px(ink, THUMBNAIL_PX + 2 * PADDING_PX) : 0;
    struct rect box = {panel.x + margin_px + indent_px,
                       y + ink_px(ink, row->is_heading ? MARGIN_PX : PADDING_PX),
                       panel.width - 2 * margin_px - indent_px, 0};
    struct rect area = {panel.x, y, panel.width,
                        box.y - y + ink_px(ink, LINE_PX + PADDING_PX) +
                            ink_paragraph(ink, box, 0, row->detail)};
    if (number == viewer->chosen_row && viewer->reveals_chosen_row)
        viewer->scroll_px +=
            y - int_clamp(y, panel.y, int_max(panel.y, panel.y + panel.height - area.height));
    if (!rect_intersect(area, panel).height)
        return area.height;
    bool is_pointed = row->rule != NONE && ink_hotspot(ink, area, ACTION_CHOOSE_ROW, number);
    if (is_pointed || number == viewer->chosen_row)
        fill_rect(&ink->canvas, area, number == viewer->chosen_row ? COLOUR_CHOSEN : COLOUR_RAISED);
    struct bitmap bitmap;
    if (row->piece && piece_to_bitmap(row->piece, &bitmap, NULL)) {
        int side_px = ink_px(ink, THUMBNAIL_PX);
        fill_rect(&ink->canvas, (struct rect){panel.x + margin_px, box.y, side_px, side_px},
                  pixel_of(112, 116, 124, 255));
        ink_thumbnail(ink, &bitmap, panel.x + margin_px, box.y, side_px);
        bitmap_release(&bitmap);
    }
    draw_row_texts(ink, row, box);
    return area.height;
}

static int draw_inspection(const struct ink *ink, int top)
{
    int y = top;
    for (size_t i = 0; i < ink->viewer->inspection.rows.count; i++)
        y += draw_row(ink, i, y);
    return y - top;
}

static void draw_head(const struct ink *ink)
{
    const struct viewer *viewer = ink->viewer;
    struct rect panel = ink->canvas.area;
    bool is_palette = viewer->panel == PANEL_PALETTE;
    struct terrain terrain = is_palette ? viewer->palette.stamp.terrain
                                        : map_get(viewer->edition->map, viewer->inspected);
    char title[400] = "Brush";
    if (!is_palette)
        snprintf(title, sizeof title, "Hex %d,%d", viewer->inspected.x, viewer->inspected.y);
    snprintf(title + strlen(title), sizeof title - strlen(title), "   %s   %s",
             terrain_format(terrain).text,
             terrain_name_label(viewer->edition->rules->set, terrain).text);
    int margin_px = ink_px(ink, MARGIN_PX);
    struct rect box = {panel.x + margin_px, panel.y + ink_px(ink, 10), panel.width - 2 * margin_px,
                       0};
    fill_rect(&ink->canvas, (struct rect){panel.x, panel.y, panel.width, ink_px(ink, HEAD_PX)},
              COLOUR_RAISED);
    ink_text(ink, box, FACE_BOLD, COLOUR_TEXT, title);
    box.y += ink_px(ink, LINE_PX + 2);
    ink_text(ink, box, FACE_PLAIN, COLOUR_DIM,
             is_palette         ? "Drag to paint. Right-click picks, right-drag pans."
             : viewer->fortunes ? "It won on green, and lost on red. E opens its line."
                                : "Click a rule to see where it won and lost. Esc closes.");
}

void screen_draw_panel(const struct ink *ink)
{
    struct viewer *viewer = ink->viewer;
    struct rect body = ink->canvas.area;
    ink_hotspot(ink, body, ACTION_NONE, 0);
    draw_head(ink);
    body.y += ink_px(ink, HEAD_PX);
    body.height -= ink_px(ink, HEAD_PX);
    if (viewer->panel == PANEL_PALETTE) {
        struct ink tools =
            ink_within(ink, (struct rect){body.x, body.y, body.width, ink_px(ink, TOOLS_PX)});
        screen_draw_palette_tools(&tools);
        body.y += ink_px(ink, TOOLS_PX);
        body.height -= ink_px(ink, TOOLS_PX);
    }
    struct ink inner = ink_within(ink, body);
    /* The rows' heights are known only once they are drawn, and may call for another scroll. */
    for (int pass = 0; pass < 2 && body.height > 0; pass++) {
        viewer->scroll_px =
            int_clamp(viewer->scroll_px, 0, int_max(0, viewer->panel_content_px - body.height));
        int scroll_px = viewer->scroll_px;
        fill_rect(&inner.canvas, body, COLOUR_PANEL);
        viewer->panel_content_px = viewer->panel == PANEL_HEX
                                       ? draw_inspection(&inner, body.y - scroll_px)
                                       : screen_draw_brushes(&inner, body.y - scroll_px);
        viewer->reveals_chosen_row = false;
        if (scroll_px == viewer->scroll_px &&
            scroll_px <= int_max(0, viewer->panel_content_px - body.height))
            break;
    }
    int64_t whole_px = viewer->panel_content_px;
    if (whole_px > int_max(0, body.height))
        fill_rect(&inner.canvas,
                  (struct rect){body.x + body.width - ink_px(ink, PADDING_PX),
                                body.y + (int)((int64_t)viewer->scroll_px * body.height / whole_px),
                                ink_px(ink, PADDING_PX),
                                (int)((int64_t)body.height * body.height / whole_px)},
                  COLOUR_DIM);
}
