#include "render/export/pyramid_page.h"

#include "base/escape.h"
#include "base/form.h"
#include "base/output.h"

extern const char pyramid_html[], pyramid_js[];

enum { LONGEST_PAGE_BYTES = 1 << 20 };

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

static void compose_page(struct buffer *out, const struct pyramid_plan *plan, const char *title)
{
    struct form page = {out, pyramid_html};
    escape_html(form_slot(&page, "{{title}}"), slice_of(title));
    buffer_printf(form_slot(&page, "{{margin}}"), "%06x", PYRAMID_MARGIN_COLOUR);
    buffer_printf(form_slot(&page, "{{width}}"), "%d", plan->framing.region.width);
    buffer_printf(form_slot(&page, "{{height}}"), "%d", plan->framing.region.height);
    buffer_printf(form_slot(&page, "{{deepest}}"), "%d", pyramid_deepest_level(plan));
    buffer_add_text(form_slot(&page, "{{ending}}"), format_ending(plan->encoding.format));
    buffer_add_text(form_slot(&page, "{{script}}"), pyramid_js);
    form_slot(&page, NULL);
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

/* Reads the line of constants in pyramid.html, which therefore must keep its form. */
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
    if (!path.failed)
        (void)file_load(buffer_text(&path), NULL, LONGEST_PAGE_BYTES, &page);
    *earlier = pyramid_of_page(buffer_slice(&page));
    bool lacks_memory = path.failed || page.failed;
    buffer_release(&path);
    buffer_release(&page);
    return !lacks_memory || report_no_memory(reporter);
}
