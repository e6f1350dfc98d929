#include "image/typesetter.h"

#ifdef HAVE_FREETYPE

#include "base/array.h"
#include "base/limits.h"
#include "base/shared_library.h"
#include "os/paths.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#ifdef HAVE_RAQM
#include <raqm.h>
#endif

#define FREETYPE_LIBRARY OS_LIBRARY("freetype", "6")

/* FreeType counts in 64ths of a pixel. */
enum { UNITS_IN_PIXEL = 64 };

struct typesetter {
    LIBRARY_FIELD(FT_Init_FreeType);
    LIBRARY_FIELD(FT_Done_FreeType);
    LIBRARY_FIELD(FT_New_Face);
    LIBRARY_FIELD(FT_Set_Pixel_Sizes);
    LIBRARY_FIELD(FT_Load_Glyph);
#ifdef HAVE_RAQM
    LIBRARY_FIELD(raqm_create);
    LIBRARY_FIELD(raqm_destroy);
    LIBRARY_FIELD(raqm_set_text);
    LIBRARY_FIELD(raqm_set_freetype_face);
    LIBRARY_FIELD(raqm_layout);
    LIBRARY_FIELD(raqm_get_glyphs);
#else
    LIBRARY_FIELD(FT_Get_Char_Index);
#endif
    FT_Library library;
    FT_Face face;
};

struct glyph {
    unsigned index;
    long advance, x_offset, y_offset;
};

struct glyphs {
    struct glyph *items;
    size_t count;
};

#ifdef HAVE_RAQM

static bool load_layout(struct typesetter *to, const struct reporter *reporter)
{
    const struct library_symbol raqm[] = {
        LIBRARY_SYMBOL(to, raqm_create),   LIBRARY_SYMBOL(to, raqm_destroy),
        LIBRARY_SYMBOL(to, raqm_set_text), LIBRARY_SYMBOL(to, raqm_set_freetype_face),
        LIBRARY_SYMBOL(to, raqm_layout),   LIBRARY_SYMBOL(to, raqm_get_glyphs),
    };
    return shared_library_load(OS_LIBRARY("raqm", "0"), raqm, COUNT_OF(raqm), "use a font", NULL,
                               reporter);
}

static bool lay_out(struct typesetter *typesetter, struct text_line line, struct arena *arena,
                    struct glyphs *glyphs)
{
    raqm_t *layout = typesetter->raqm_create();
    bool is_laid_out = layout && typesetter->raqm_set_text(layout, line.characters, line.count) &&
                       typesetter->raqm_set_freetype_face(layout, typesetter->face) &&
                       typesetter->raqm_layout(layout);
    size_t count = 0;
    const raqm_glyph_t *shaped = is_laid_out ? typesetter->raqm_get_glyphs(layout, &count) : NULL;
    *glyphs =
        (struct glyphs){arena_calloc(arena, count + 1, sizeof *glyphs->items), shaped ? count : 0};
    for (size_t i = 0; glyphs->items && i < glyphs->count; i++)
        glyphs->items[i] = (struct glyph){shaped[i].index, shaped[i].x_advance, shaped[i].x_offset,
                                          shaped[i].y_offset};
    typesetter->raqm_destroy(layout);
    return is_laid_out && glyphs->items;
}

#else

static bool load_layout(struct typesetter *to, const struct reporter *reporter)
{
    const struct library_symbol symbol = LIBRARY_SYMBOL(to, FT_Get_Char_Index);
    return shared_library_load(FREETYPE_LIBRARY, &symbol, 1, "use a font", NULL, reporter);
}

/* One glyph for each character, from left to right. */
static bool lay_out(struct typesetter *typesetter, struct text_line line, struct arena *arena,
                    struct glyphs *glyphs)
{
    FT_Face face = typesetter->face;
    *glyphs =
        (struct glyphs){arena_calloc(arena, line.count + 1, sizeof *glyphs->items), line.count};
    for (size_t i = 0; glyphs->items && i < line.count; i++) {
        glyphs->items[i].index = typesetter->FT_Get_Char_Index(face, line.characters[i]);
        if (!typesetter->FT_Load_Glyph(face, glyphs->items[i].index, FT_LOAD_NO_HINTING))
            glyphs->items[i].advance = face->glyph->advance.x;
    }
    return glyphs->items != NULL;
}

#endif

static bool load_libraries(struct typesetter *to, const struct reporter *reporter)
{
    const struct library_symbol freetype[] = {
        LIBRARY_SYMBOL(to, FT_Init_FreeType), LIBRARY_SYMBOL(to, FT_Done_FreeType),
        LIBRARY_SYMBOL(to, FT_New_Face),      LIBRARY_SYMBOL(to, FT_Set_Pixel_Sizes),
        LIBRARY_SYMBOL(to, FT_Load_Glyph),
    };
    return shared_library_load(FREETYPE_LIBRARY, freetype, COUNT_OF(freetype), "use a font", NULL,
                               reporter) &&
           load_layout(to, reporter);
}

static bool open_font(struct typesetter *typesetter, const char *file,
                      const struct reporter *reporter)
{
    if (typesetter->FT_Init_FreeType(&typesetter->library))
        return report_no_memory(reporter);
    if (typesetter->FT_New_Face(typesetter->library, file, 0, &typesetter->face) ||
        !FT_IS_SCALABLE(typesetter->face))
        return report_error(reporter, IN_FILE(file), CODE_NO_FONT,
                            "this is not a font that can be read");
    return true;
}

struct typesetter *typesetter_open(const char *font_file, const struct reporter *reporter)
{
    struct typesetter *typesetter = calloc(1, sizeof *typesetter);
    if ((typesetter || report_no_memory(reporter)) && load_libraries(typesetter, reporter) &&
        open_font(typesetter, font_file, reporter))
        return typesetter;
    typesetter_close(typesetter);
    return NULL;
}

void typesetter_close(struct typesetter *typesetter)
{
    if (typesetter && typesetter->library)
        typesetter->FT_Done_FreeType(typesetter->library);
    free(typesetter);
}

static int whole_px(long units)
{
    return floor_div((int)units + UNITS_IN_PIXEL / 2, UNITS_IN_PIXEL);
}

static void add_ink(const struct stencil *stencil, const FT_Bitmap *glyph, int left, int top)
{
    struct rect area =
        rect_intersect((struct rect){0, 0, stencil->width, stencil->height},
                       (struct rect){left, top, (int)glyph->width, (int)glyph->rows});
    for (int y = area.y; y < area.y + area.height; y++) {
        for (int x = area.x; x < area.x + area.width; x++) {
            uint8_t *ink = &stencil->coverage[y * stencil->width + x];
            *ink = (uint8_t)int_min(255, *ink + glyph->buffer[(y - top) * glyph->pitch + x - left]);
        }
    }
}

/* A pixel on each side takes the ink that reaches past the advance. */
static bool write_glyphs(struct typesetter *typesetter, const struct glyph *glyphs, size_t count,
                         struct arena *arena, struct stencil *stencil)
{
    FT_Face face = typesetter->face;
    long pen = 0;
    for (size_t i = 0; i < count; i++)
        pen += glyphs[i].advance;
    int baseline = whole_px(face->size->metrics.ascender);
    stencil->width = int_clamp(whole_px(pen), 0, LIMIT_IMAGE_SIDE_PX) + 2;
    stencil->height =
        int_clamp(baseline - whole_px(face->size->metrics.descender), 1, LIMIT_IMAGE_SIDE_PX);
    stencil->coverage = arena_calloc(arena, (size_t)stencil->width, (size_t)stencil->height);
    pen = UNITS_IN_PIXEL;
    for (size_t i = 0; stencil->coverage && i < count; pen += glyphs[i++].advance)
        if (!typesetter->FT_Load_Glyph(face, glyphs[i].index,
                                       FT_LOAD_RENDER | FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT))
            add_ink(stencil, &face->glyph->bitmap,
                    whole_px(pen + glyphs[i].x_offset) + face->glyph->bitmap_left,
                    baseline - whole_px(glyphs[i].y_offset) - face->glyph->bitmap_top);
    return stencil->coverage != NULL;
}

bool typesetter_write(struct typesetter *typesetter, struct text_line line, struct arena *arena,
                      struct stencil *stencil, bool *lacks_glyph)
{
    struct glyphs glyphs;
    if (typesetter->FT_Set_Pixel_Sizes(typesetter->face, 0, (FT_UInt)line.size_px) ||
        !lay_out(typesetter, line, arena, &glyphs))
        return false;
    for (size_t i = 0; i < glyphs.count; i++)
        *lacks_glyph |= glyphs.items[i].index == 0;
    return write_glyphs(typesetter, glyphs.items, glyphs.count, arena, stencil);
}

#else

struct typesetter *typesetter_open(const char *font_file, const struct reporter *reporter)
{
    (void)font_file;
    report_error(reporter, NULL, CODE_MISSING_LIBRARY,
                 "cannot use a font, since terrac was built without FreeType");
    return NULL;
}

void typesetter_close(struct typesetter *typesetter)
{
    (void)typesetter;
}

bool typesetter_write(struct typesetter *typesetter, struct text_line line, struct arena *arena,
                      struct stencil *stencil, bool *lacks_glyph)
{
    (void)typesetter, (void)line, (void)arena, (void)stencil;
    *lacks_glyph = true;
    return false;
}

#endif
