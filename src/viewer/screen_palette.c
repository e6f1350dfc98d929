#include "viewer/screen.h"

enum { PADDING_PX = 4, SWATCH_PX = 56, COLUMNS = 5, FIELD_PX = 28, SIZE_BUTTON_PX = 34 };

static void draw_centred(const struct ink *ink, struct rect box, const char *text)
{
    box.x += (box.width - ink_width_px(ink, FACE_PLAIN, text)) / 2;
    ink_text(ink, box, FACE_PLAIN, COLOUR_TEXT, text);
}

static void draw_search_box(const struct ink *ink, struct rect box)
{
    const struct palette_panel *palette = &ink->viewer->palette;
    int line_px = ink_px(ink, 1);
    fill_rect(&ink->canvas, box, palette->is_typing ? COLOUR_ACCENT : COLOUR_DIM);
    fill_rect(&ink->canvas,
              (struct rect){box.x + line_px, box.y + line_px, box.width - 2 * line_px,
                            box.height - 2 * line_px},
              COLOUR_BAR);
    ink_hotspot(ink, box, ACTION_SEARCH, 0);
    struct rect text = {box.x + ink_px(ink, 2 * PADDING_PX), box.y + ink_px(ink, 6),
                        box.width - ink_px(ink, 4 * PADDING_PX), 0};
    int typed_px = 0;
    if (palette->search[0])
        typed_px = ink_text(ink, text, FACE_PLAIN, COLOUR_TEXT, palette->search);
    else
        ink_text(ink, text, FACE_PLAIN, COLOUR_DIM, " Search names and codes  /");
    if (palette->is_typing)
        fill_rect(&ink->canvas, (struct rect){text.x + typed_px, text.y, line_px, ink_px(ink, 16)},
                  COLOUR_TEXT);
}

/* A size is named by how many hexes it paints. */
static void draw_size_button(const struct ink *ink, struct rect box, int radius)
{
    bool is_chosen = radius == ink->viewer->palette.stamp.radius;
    fill_rect(&ink->canvas, box, is_chosen ? COLOUR_CHOSEN : COLOUR_PANEL);
    if (ink_hotspot(ink, box, ACTION_BRUSH_SIZE, (size_t)radius))
        fill_rect(&ink->canvas, box, pixel_with_alpha(COLOUR_TEXT, 30));
    box.y += ink_px(ink, 6);
    draw_centred(ink, box, label_printf("%d", 1 + 3 * radius * (radius + 1)).text);
}

void screen_draw_palette_tools(const struct ink *ink)
{
    struct rect row = ink->canvas.area;
    fill_rect(&ink->canvas, row, COLOUR_RAISED);
    int margin_px = ink_px(ink, MARGIN_PX);
    struct rect box = {row.x + row.width - margin_px, row.y, ink_px(ink, SIZE_BUTTON_PX - 2),
                       ink_px(ink, FIELD_PX)};
    for (int radius = LARGEST_BRUSH_RADIUS; radius >= 0; radius--) {
        box.x -= ink_px(ink, SIZE_BUTTON_PX);
        draw_size_button(ink, box, radius);
    }
    int word_px = ink_width_px(ink, FACE_PLAIN, "Size ");
    box.x -= word_px + ink_px(ink, PADDING_PX);
    ink_text(ink, (struct rect){box.x, box.y + ink_px(ink, 6), word_px, 0}, FACE_PLAIN, COLOUR_DIM,
             "Size");
    draw_search_box(
        ink, (struct rect){row.x + margin_px, row.y, box.x - row.x - 2 * margin_px, box.height});
}

static void draw_brush(const struct ink *ink, struct rect cell, size_t number)
{
    struct viewer *viewer = ink->viewer;
    struct brush *brush = &viewer->palette.brushes.items[number];
    int side_px = ink_px(ink, SWATCH_PX);
    bool is_chosen = terrain_equals(brush->terrain, viewer->palette.stamp.terrain);
    if (ink_hotspot(ink, cell, ACTION_CHOOSE_BRUSH, number) || is_chosen)
        fill_rect(&ink->canvas, cell, is_chosen ? COLOUR_CHOSEN : COLOUR_RAISED);
    ink_thumbnail(ink, brush_thumbnail(brush, viewer->edition->rules),
                  cell.x + (cell.width - side_px) / 2, cell.y + ink_px(ink, PADDING_PX), side_px);
    cell.y += side_px + ink_px(ink, 2 * PADDING_PX);
    draw_centred(ink, cell, terrain_format(brush->terrain).text);
}

int screen_draw_brushes(const struct ink *ink, int top)
{
    const struct palette_panel *palette = &ink->viewer->palette;
    const struct ruleset *set = ink->viewer->edition->rules->set;
    struct rect panel = ink->canvas.area;
    int margin_px = ink_px(ink, MARGIN_PX);
    struct rect cell = {0, top, (panel.width - margin_px) / COLUMNS,
                        ink_px(ink, SWATCH_PX) + ink_px(ink, LINE_PX + 3 * PADDING_PX)};
    int count = 0;
    for (size_t i = 0; (i = palette_next_found(palette, set, i)) != SIZE_MAX; i++, count++) {
        cell.x = panel.x + margin_px / 2 + count % COLUMNS * cell.width;
        cell.y = top + count / COLUMNS * cell.height;
        if (rect_intersect(cell, panel).height)
            draw_brush(ink, cell, i);
    }
    if (!count)
        ink_text(ink, (struct rect){panel.x + margin_px, top + margin_px, panel.width, 0},
                 FACE_PLAIN, COLOUR_DIM, "No terrain has this name or code. Esc shows all.");
    return cell.y + cell.height - top;
}
