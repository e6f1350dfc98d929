#include "render/export/pyramid_page.h"

#include "base/escape.h"
#include "base/output.h"

#include <unistd.h>

#define PAGE_NAME "index.html"
#define SCRIPT_NAME "leaflet.js"
#define STYLE_NAME "leaflet.css"

static bool read_part(struct buffer *part, const char *folder, const char *name,
                      const struct reporter *reporter)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    bool is_read = !path.failed && file_read(buffer_text(&path), part, NULL);
    bool lacks_memory = path.failed || part->failed;
    buffer_release(&path);
    if (lacks_memory)
        return report_no_memory(reporter);
    return is_read ||
           report_error(reporter, NULL, CODE_MISSING_FILE,
                        "the pyramid's page needs Leaflet, but %s/%s cannot be read; install the "
                        "package libjs-leaflet, or set TERRAC_LEAFLET to a folder that "
                        "holds " SCRIPT_NAME " and " STYLE_NAME,
                        folder, name);
}

bool leaflet_read(struct leaflet *leaflet, const char *folder, const struct reporter *reporter)
{
    *leaflet = (struct leaflet){0};
    return read_part(&leaflet->script, folder, SCRIPT_NAME, reporter) &&
           read_part(&leaflet->style, folder, STYLE_NAME, reporter);
}

void leaflet_release(struct leaflet *leaflet)
{
    buffer_release(&leaflet->script);
    buffer_release(&leaflet->style);
}

static bool write_part(struct slice text, const char *folder, const char *name,
                       const struct reporter *reporter)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s/%s", folder, name);
    struct output *output = path.failed ? NULL : output_open(buffer_text(&path), reporter);
    if (path.failed)
        report_no_memory(reporter);
    bool written = output && output_close(output, output_write(output, text.data, text.size));
    buffer_release(&path);
    return written;
}

static const char page_script[] =
    "const map = L.map('map', {crs: L.CRS.Simple, maxZoom: deepest + 2,\n"
    "                          attributionControl: false});\n"
    "const at = (x, y) => map.unproject([x, y], deepest);\n"
    "// A level's size is rounded, so it may have no tile for its last fraction of a pixel.\n"
    "const Tiles = L.TileLayer.extend({\n"
    "  getTileUrl(tile) {\n"
    "    const has = (number, side) => number >= 0 &&\n"
    "      number * 256 < Math.max(1, Math.round(side * 2 ** (tile.z - deepest)));\n"
    "    return has(tile.x, width) && has(tile.y, height)\n"
    "      ? `${tile.z}/${tile.x}/${tile.y}.${ending}` : L.Util.emptyImageUrl;\n"
    "  }\n"
    "});\n"
    "const bounds = L.latLngBounds(at(0, 0), at(width, height));\n"
    "new Tiles('', {bounds, maxNativeZoom: deepest, maxZoom: deepest + 2}).addTo(map);\n"
    "map.setMaxBounds(bounds.pad(0.5));\n"
    "// The address holds the view, as #LEVEL/X/Y, so that it can be passed on.\n"
    "const view = /^#(\\d+)\\/(-?\\d+)\\/(-?\\d+)$/.exec(location.hash);\n"
    "if (view) map.setView(at(+view[2], +view[3]), +view[1]);\n"
    "else map.fitBounds(bounds, {maxZoom: deepest});\n"
    "map.on('moveend', () => {\n"
    "  const middle = map.project(map.getCenter(), deepest).round();\n"
    "  history.replaceState(null, '', `#${map.getZoom()}/${middle.x}/${middle.y}`);\n"
    "});\n";

static void compose_page(struct buffer *page, const struct pyramid_plan *plan, const char *title)
{
    buffer_add_text(page, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
                          "<meta name=\"viewport\" content=\"width=device-width\">\n<title>");
    escape_html(page, slice_of(title));
    buffer_printf(
        page,
        "</title>\n<link rel=\"stylesheet\" href=\"" STYLE_NAME "\">\n"
        "<style>html, body, #map { height: 100%%; margin: 0; background: #%06x }</style>\n"
        "<div id=\"map\"></div>\n<script src=\"" SCRIPT_NAME "\"></script>\n<script>\n"
        "const width = %d, height = %d, deepest = %d, ending = '%s';\n"
        "%s</script>\n</html>\n",
        PYRAMID_MARGIN_COLOUR, plan->framing.region.width, plan->framing.region.height,
        pyramid_deepest_level(plan), format_ending(plan->encoding.format), page_script);
}

bool pyramid_write_page(const struct pyramid_plan *plan, const char *title,
                        const struct leaflet *leaflet, const char *folder,
                        const struct reporter *reporter)
{
    struct buffer page = {0};
    compose_page(&page, plan, title);
    bool written = (!page.failed || report_no_memory(reporter)) &&
                   write_part(buffer_slice(&leaflet->script), folder, SCRIPT_NAME, reporter) &&
                   write_part(buffer_slice(&leaflet->style), folder, STYLE_NAME, reporter) &&
                   write_part(buffer_slice(&page), folder, PAGE_NAME, reporter);
    buffer_release(&page);
    return written;
}

/* What follows `before`, up to `end`. Empty if `text` lacks `before`. */
static struct slice text_between(struct slice text, const char *before, char end)
{
    const char *start = text.size ? slice_find(text, before) : NULL;
    struct slice found = SLICE("");
    if (start) {
        struct slice rest = slice_between(start + strlen(before), text.data + text.size);
        slice_split(&rest, end, &found);
    }
    return found;
}

static struct earlier_pyramid pyramid_of_page(struct slice page)
{
    enum { DEEPEST_POSSIBLE = 30 };
    static const enum picture_format formats[] = {FORMAT_PNG, FORMAT_JPEG, FORMAT_WEBP};
    struct slice line = text_between(page, "<script>\nconst width = ", '\n');
    int64_t deepest;
    if (slice_to_integer(text_between(line, "deepest = ", ','), 0, DEEPEST_POSSIBLE, &deepest))
        for (size_t i = 0; i < COUNT_OF(formats); i++)
            if (slice_is(text_between(line, "ending = '", '\''), format_ending(formats[i])))
                return (struct earlier_pyramid){(int)deepest + 1, formats[i]};
    return (struct earlier_pyramid){0};
}

bool pyramid_read_page(struct earlier_pyramid *earlier, const char *folder,
                       const struct reporter *reporter)
{
    struct buffer path = {0};
    struct buffer page = {0};
    buffer_printf(&path, "%s/" PAGE_NAME, folder);
    int descriptor;
    struct os_status status;
    if (!path.failed && file_open(buffer_text(&path), NULL, &descriptor, &status) == 0) {
        (void)file_read_rest(descriptor, status.bytes, &page);
        close(descriptor);
    }
    *earlier = pyramid_of_page(buffer_slice(&page));
    bool lacks_memory = path.failed || page.failed;
    buffer_release(&path);
    buffer_release(&page);
    return !lacks_memory || report_no_memory(reporter);
}
