#include "image/lettering.h"

#include "base/array.h"
#include "base/disk/files.h"
#include "base/text/escape.h"
#include "image/draw.h"
#include "image/font.h"
#include "image/typesetter.h"

#include <stdio.h>

enum { MOST_CHARACTERS = 256 };

struct lettering {
    struct typesetter *typesetter; /* NULL for the built-in font */
    bool has_warned;
};

bool font_find(bool is_bold, char path[OS_PATH_BYTES])
{
    static const char *const folders[] = {
        "/usr/share/fonts/truetype/dejavu", "/usr/share/fonts/dejavu-sans-fonts",
        "/usr/share/fonts/dejavu",          "/usr/share/fonts/TTF",
        "/usr/share/fonts/truetype",        "/usr/local/share/fonts/dejavu",
    };
    char room[OS_PATH_BYTES];
    const char *chosen = os_path_variable("TERRAC_FONT", room);
    if (chosen) {
        snprintf(path, OS_PATH_BYTES, "%s", chosen);
        return true;
    }
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        snprintf(path, OS_PATH_BYTES, "%s/DejaVuSans%s.ttf", folders[i], is_bold ? "-Bold" : "");
        if (os_status(path).kind == OS_FILE)
            return true;
    }
    return path_beside_terrac(is_bold ? "fonts/DejaVuSans-Bold.ttf" : "fonts/DejaVuSans.ttf", path);
}

struct font_search {
    const struct reporter *reporter;
    bool lacks_memory;
};

/* A lack of memory is no reason for another picture, so it stays an error. */
static void warn_of_stand_in(void *context, const struct diagnostic *diagnostic)
{
    struct font_search *search = context;
    if (diagnostic->code == CODE_NO_MEMORY)
        search->lacks_memory = true;
    else
        report_warning(search->reporter, diagnostic->at, CODE_NO_FONT,
                       "%s; a small font of ASCII stands in", diagnostic->message);
}

static struct typesetter *open_font(struct font_search *search)
{
    struct reporter softer = {warn_of_stand_in, search};
    char path[OS_PATH_BYTES];
    if (font_find(false, path))
        return typesetter_open(path, &softer);
    report_error(&softer, NULL, CODE_NO_FONT, "there is no font: " FONT_ADVICE);
    return NULL;
}

struct lettering *lettering_open(const struct reporter *reporter)
{
    struct lettering *lettering = calloc(1, sizeof *lettering);
    struct font_search search = {.reporter = reporter};
    if (lettering)
        lettering->typesetter = open_font(&search);
    if (lettering && !search.lacks_memory)
        return lettering;
    lettering_close(lettering);
    report_no_memory(reporter);
    return NULL;
}

void lettering_close(struct lettering *lettering)
{
    if (lettering)
        typesetter_close(lettering->typesetter);
    free(lettering);
}

static bool write_built_in(struct text_line line, struct arena *arena, struct stencil *stencil)
{
    int scale = int_max(1, line.size_px / TEXT_LINE_PX);
    stencil->width = ((int)line.count * TEXT_ADVANCE_PX + 1) * scale;
    stencil->height = (TEXT_LINE_PX + 1) * scale;
    stencil->coverage = arena_calloc(arena, (size_t)stencil->width, (size_t)stencil->height);
    for (int y = 0; stencil->coverage && y < stencil->height; y++)
        for (int x = 0; x < stencil->width - scale; x++)
            if (font_has_ink(line.characters[x / scale / TEXT_ADVANCE_PX],
                             x / scale % TEXT_ADVANCE_PX - 1, y / scale - 2))
                stencil->coverage[y * stencil->width + x] = 255;
    return stencil->coverage != NULL;
}

/* A control character is taken for a space. */
static size_t decode(struct slice text, uint32_t characters[MOST_CHARACTERS])
{
    size_t count = 0;
    while (text.size && count < MOST_CHARACTERS) {
        uint32_t character = utf8_take(&text);
        characters[count++] =
            character < ' ' || (character >= 0x7F && character < 0xA0) ? ' ' : character;
    }
    return count;
}

bool lettering_write(struct lettering *lettering, struct slice line, int size_px,
                     struct arena *arena, struct stencil *stencil, const struct reporter *reporter)
{
    uint32_t characters[MOST_CHARACTERS];
    struct text_line decoded = {characters, decode(line.size ? line : SLICE(" "), characters),
                                size_px};
    bool lacks_glyph = false;
    if (!(lettering->typesetter
              ? typesetter_write(lettering->typesetter, decoded, arena, stencil, &lacks_glyph)
              : write_built_in(decoded, arena, stencil)))
        return report_no_memory(reporter);
    if (lacks_glyph && !lettering->has_warned)
        report_warning(reporter, NULL, CODE_NO_FONT,
                       "the font lacks some characters of '%.*s'; set TERRAC_FONT to a font that "
                       "has them",
                       SLICE_ARGS(line));
    lettering->has_warned |= lacks_glyph;
    return true;
}

void draw_stencil(const struct canvas *canvas, const struct stencil *stencil, int x, int y,
                  uint32_t colour)
{
    struct rect area =
        rect_intersect(canvas->area, (struct rect){x, y, stencil->width, stencil->height});
    for (int row = area.y; row < area.y + area.height; row++) {
        for (int column = area.x; column < area.x + area.width; column++) {
            uint8_t ink = stencil->coverage[(row - y) * stencil->width + column - x];
            if (ink)
                fill_rect(canvas, (struct rect){column, row, 1, 1}, pixel_with_alpha(colour, ink));
        }
    }
}
