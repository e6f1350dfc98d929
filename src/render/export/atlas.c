/* An image is interned as its size followed by its pixels, which both stores it and finds its
 * equals. A sheet has no pixels of its own: it is a list of images, and the skyline on which
 * stb_rect_pack puts the next. The tallest images are placed first. */
#include "render/export/atlas.h"

#include "base/limits.h"
#include "base/names.h"

#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>

enum {
    HEAD_WORDS = 3,   /* the size, and a word that keeps equal images apart */
    OPEN_SHEETS = 16, /* the last ones. Trying all would make packing quadratic. */
};

#define NO_SHEET UINT32_MAX

struct atlas_sheet {
    const struct atlas *atlas;
    ARRAY(uint32_t) images;
    int used_width_px, used_height_px;
    stbrp_context skyline;
    stbrp_node nodes[];
};

struct known_piece {
    bool is_added;
    struct atlas_piece added;
};

struct atlas {
    struct atlas_spec spec;
    struct names images;
    size_t image_bytes;
    ARRAY(struct atlas_place) places; /* by image */
    size_t packed_count;              /* the images before this one all have a place */
    ARRAY(struct atlas_sheet *) sheets;
    ARRAY(struct known_piece) pieces; /* by their numbers */
    ARRAY(uint32_t) draft;            /* the image that is being added */
};

struct atlas *atlas_new(struct atlas_spec spec, const struct reporter *reporter)
{
    struct atlas *atlas = calloc(1, sizeof *atlas);
    if (atlas)
        atlas->spec = spec;
    else
        report_no_memory(reporter);
    return atlas;
}

void atlas_free(struct atlas *atlas)
{
    if (!atlas)
        return;
    for (size_t i = 0; i < atlas->sheets.count; i++) {
        free(atlas->sheets.items[i]->images.items);
        free(atlas->sheets.items[i]);
    }
    names_release(&atlas->images);
    free(atlas->places.items);
    free(atlas->sheets.items);
    free(atlas->pieces.items);
    free(atlas->draft.items);
    free(atlas);
}

static const struct origin *refusal_origin(const struct atlas *atlas, struct origin *origin)
{
    *origin = (struct origin){.file = atlas->spec.file};
    return origin->file ? origin : NULL;
}

/* Makes `draft` a clear image, in the atlas's own memory. */
static bool start_draft(struct atlas *atlas, int width, int height, struct bitmap *draft,
                        const struct reporter *reporter)
{
    struct origin origin;
    int needed_px = int_max(width, height) + 2 * atlas->spec.padding_px;
    if (needed_px > atlas->spec.sheet_px)
        return report_error(reporter, refusal_origin(atlas, &origin), CODE_LIMIT,
                            "a piece of %dx%d pixels needs a sheet of %d with its padding, past "
                            "the sheet size of %d",
                            width, height, needed_px, atlas->spec.sheet_px);
    size_t words = HEAD_WORDS + (size_t)width * (size_t)height;
    atlas->draft.count = 0;
    if (!ARRAY_RESERVE(&atlas->draft, words))
        return report_no_memory(reporter);
    atlas->draft.count = words;
    memset(atlas->draft.items, 0, words * sizeof(uint32_t));
    atlas->draft.items[0] = (uint32_t)width;
    atlas->draft.items[1] = (uint32_t)height;
    atlas->draft.items[2] = atlas->spec.keeps_equal_images ? atlas_image_count(atlas) : 0;
    *draft = (struct bitmap){width, height, atlas->draft.items + HEAD_WORDS};
    return true;
}

/* That of a visible neighbour, or black. */
static uint32_t colour_near(const struct bitmap *image, int x, int y)
{
    static const int steps[][2] = {{-1, 0},  {1, 0},  {0, -1}, {0, 1},
                                   {-1, -1}, {1, -1}, {-1, 1}, {1, 1}};
    struct rect whole = {0, 0, image->width, image->height};
    for (size_t i = 0; i < COUNT_OF(steps); i++) {
        if (!rect_contains(whole, x + steps[i][0], y + steps[i][1]))
            continue;
        uint32_t pixel = bitmap_row(image, y + steps[i][1])[x + steps[i][0]];
        if (pixel_alpha(pixel))
            return pixel_with_alpha(pixel, 0);
    }
    return 0;
}

/* This also makes images that look alike equal. */
static void colour_clear_pixels(const struct bitmap *image)
{
    for (int y = 0; y < image->height; y++) {
        uint32_t *row = bitmap_row(image, y);
        for (int x = 0; x < image->width; x++)
            if (!pixel_alpha(row[x]))
                row[x] = colour_near(image, x, y);
    }
}

static bool add_draft(struct atlas *atlas, const struct bitmap *draft, uint32_t *image,
                      const struct reporter *reporter)
{
    colour_clear_pixels(draft);
    struct slice bytes = {(const char *)atlas->draft.items, atlas->draft.count * sizeof(uint32_t)};
    *image = names_find(&atlas->images, bytes);
    if (*image != NO_NAME)
        return true;
    struct origin origin;
    if (atlas->image_bytes + bytes.size > LIMIT_DECODED_BYTES)
        return report_error(reporter, refusal_origin(atlas, &origin), CODE_LIMIT,
                            "the atlas's pieces take more than the limit of %d MiB",
                            LIMIT_DECODED_BYTES / MEBIBYTE);
    *image = ARRAY_RESERVE(&atlas->places, 1) ? names_intern(&atlas->images, bytes) : NO_NAME;
    if (*image == NO_NAME)
        return report_no_memory(reporter);
    atlas->image_bytes += bytes.size;
    atlas->places.items[atlas->places.count++] =
        (struct atlas_place){NO_SHEET, {0, 0, draft->width, draft->height}};
    return true;
}

bool atlas_add_bitmap(struct atlas *atlas, const struct bitmap *bitmap, uint32_t *image,
                      const struct reporter *reporter)
{
    struct bitmap draft;
    if (!start_draft(atlas, bitmap->width, bitmap->height, &draft, reporter))
        return false;
    memcpy(draft.pixels, bitmap->pixels, bitmap_area(bitmap) * sizeof(uint32_t));
    return add_draft(atlas, &draft, image, reporter);
}

/* A piece's row can still begin or end with clear pixels, where the mask has cut it. */
static struct piece_row visible_row(const struct piece *piece, int y)
{
    struct piece_row row = piece_row(piece, y);
    for (; row.start < row.end && !pixel_alpha(*row.pixels); row.start++)
        row.pixels++;
    while (row.start < row.end && !pixel_alpha(row.pixels[row.end - row.start - 1]))
        row.end--;
    return row;
}

static struct rect visible_box(const struct piece *piece)
{
    int left = piece->window.width;
    int right = 0;
    for (int y = piece->first_row; y < piece->end_row; y++) {
        struct piece_row row = visible_row(piece, y);
        if (row.start < row.end) {
            left = int_min(left, row.start);
            right = int_max(right, row.end);
        }
    }
    return (struct rect){left, piece->first_row, right - left, piece->end_row - piece->first_row};
}

static bool add_new_piece(struct atlas *atlas, const struct piece *piece, struct atlas_piece *added,
                          const struct reporter *reporter)
{
    *added = (struct atlas_piece){.image = ATLAS_NO_IMAGE};
    if (piece_is_clear(piece))
        return true;
    struct rect box = visible_box(piece);
    struct bitmap draft;
    if (!start_draft(atlas, box.width, box.height, &draft, reporter))
        return false;
    piece_copy(piece, &(struct canvas){box, draft.pixels, (size_t)box.width});
    added->left_px = box.x;
    added->top_px = box.y;
    return add_draft(atlas, &draft, &added->image, reporter);
}

bool atlas_add_piece(struct atlas *atlas, const struct piece *piece, struct atlas_piece *added,
                     const struct reporter *reporter)
{
    while (atlas->pieces.count <= piece->number)
        if (!ARRAY_PUSH(&atlas->pieces, (struct known_piece){0}))
            return report_no_memory(reporter);
    struct known_piece *known = &atlas->pieces.items[piece->number];
    known->is_added = known->is_added || add_new_piece(atlas, piece, &known->added, reporter);
    *added = known->added;
    return known->is_added;
}

void atlas_forget_pieces(struct atlas *atlas)
{
    atlas->pieces.count = 0;
}

static bool add_sheet(struct atlas *atlas, const struct reporter *reporter)
{
    struct origin origin;
    int side_px = atlas->spec.sheet_px;
    if (atlas->sheets.count == LIMIT_ATLAS_SHEETS)
        return report_error(reporter, refusal_origin(atlas, &origin), CODE_LIMIT,
                            "at a sheet size of %d, the atlas needs more than the limit of %d "
                            "sheets",
                            side_px, LIMIT_ATLAS_SHEETS);
    struct atlas_sheet *sheet = calloc(1, sizeof *sheet + (size_t)side_px * sizeof(stbrp_node));
    if (!sheet || !ARRAY_RESERVE(&sheet->images, 1) || !ARRAY_PUSH(&atlas->sheets, sheet)) {
        free(sheet ? sheet->images.items : NULL);
        free(sheet);
        return report_no_memory(reporter);
    }
    sheet->atlas = atlas;
    stbrp_init_target(&sheet->skyline, side_px, side_px, sheet->nodes, side_px);
    stbrp_setup_heuristic(&sheet->skyline, STBRP_HEURISTIC_Skyline_BL_sortHeight);
    return true;
}

/* The library gets one box at a time, since its own sort leaves ties to the system's qsort. */
static bool place_box(struct atlas *atlas, stbrp_rect box, const struct reporter *reporter)
{
    size_t number = atlas->sheets.count > OPEN_SHEETS ? atlas->sheets.count - OPEN_SHEETS : 0;
    for (;; number++) {
        if (number == atlas->sheets.count && !add_sheet(atlas, reporter))
            return false;
        if (!ARRAY_RESERVE(&atlas->sheets.items[number]->images, 1))
            return report_no_memory(reporter);
        if (stbrp_pack_rects(&atlas->sheets.items[number]->skyline, &box, 1))
            break;
    }
    struct atlas_sheet *sheet = atlas->sheets.items[number];
    sheet->images.items[sheet->images.count++] = (uint32_t)box.id;
    sheet->used_width_px = int_max(sheet->used_width_px, box.x + box.w);
    sheet->used_height_px = int_max(sheet->used_height_px, box.y + box.h);
    struct atlas_place *place = &atlas->places.items[box.id];
    place->sheet = (uint32_t)number;
    place->area.x = box.x + atlas->spec.padding_px;
    place->area.y = box.y + atlas->spec.padding_px;
    return true;
}

static int compare_boxes(const void *left, const void *right)
{
    const stbrp_rect *a = left;
    const stbrp_rect *b = right;
    if (a->h != b->h)
        return order_of(b->h, a->h);
    return a->w != b->w ? order_of(b->w, a->w) : order_of(a->id, b->id);
}

bool atlas_pack(struct atlas *atlas, const struct reporter *reporter)
{
    ARRAY(stbrp_rect) boxes = {0};
    int margins_px = 2 * atlas->spec.padding_px;
    bool packed = true;
    for (size_t i = atlas->packed_count; packed && i < atlas->places.count; i++) {
        struct rect area = atlas->places.items[i].area;
        stbrp_rect box = {
            .id = (int)i, .w = area.width + margins_px, .h = area.height + margins_px};
        packed = atlas->places.items[i].sheet != NO_SHEET || ARRAY_PUSH(&boxes, box) ||
                 report_no_memory(reporter);
    }
    array_sort(boxes.items, boxes.count, sizeof(stbrp_rect), compare_boxes);
    for (size_t i = 0; packed && i < boxes.count; i++)
        packed = place_box(atlas, boxes.items[i], reporter);
    free(boxes.items);
    if (packed)
        atlas->packed_count = atlas->places.count;
    return packed;
}

uint32_t atlas_image_count(const struct atlas *atlas)
{
    return (uint32_t)atlas->places.count;
}

struct atlas_place atlas_place(const struct atlas *atlas, uint32_t image)
{
    return atlas->places.items[image];
}

uint32_t atlas_sheet_count(const struct atlas *atlas)
{
    return (uint32_t)atlas->sheets.count;
}

uint32_t atlas_images_on_sheet(const struct atlas *atlas, uint32_t sheet)
{
    return (uint32_t)atlas->sheets.items[sheet]->images.count;
}

static void draw_image(const struct atlas *atlas, uint32_t image, const struct canvas *canvas)
{
    struct rect area = atlas->places.items[image].area;
    int padding_px = atlas->spec.padding_px;
    struct rect padded = {area.x - padding_px, area.y - padding_px, area.width + 2 * padding_px,
                          area.height + 2 * padding_px};
    struct rect part = rect_intersect(padded, canvas->area);
    /* Interned bytes are not aligned. */
    const char *bytes = names_text(&atlas->images, image) + HEAD_WORDS * sizeof(uint32_t);
    for (int y = part.y; y < part.y + part.height; y++) {
        int row = int_clamp(y - area.y, 0, area.height - 1);
        for (int x = part.x; x < part.x + part.width; x++) {
            int column = int_clamp(x - area.x, 0, area.width - 1);
            memcpy(canvas_at(canvas, x, y),
                   bytes + (size_t)(row * area.width + column) * sizeof(uint32_t),
                   sizeof(uint32_t));
        }
    }
}

static bool draw_sheet(const void *context, const struct canvas *canvas,
                       const struct reporter *reporter)
{
    (void)reporter;
    const struct atlas_sheet *sheet = context;
    struct rect area = canvas->area;
    for (int y = area.y; y < area.y + area.height; y++)
        memset(canvas_at(canvas, area.x, y), 0, (size_t)area.width * sizeof(uint32_t));
    for (size_t i = 0; i < sheet->images.count; i++)
        draw_image(sheet->atlas, sheet->images.items[i], canvas);
    return true;
}

struct picture atlas_sheet_picture(const struct atlas *atlas, uint32_t sheet)
{
    const struct atlas_sheet *own = atlas->sheets.items[sheet];
    struct atlas_spec spec = atlas->spec;
    return (struct picture){spec.is_cropped ? own->used_width_px : spec.sheet_px,
                            spec.is_cropped ? own->used_height_px : spec.sheet_px, true, draw_sheet,
                            own};
}
