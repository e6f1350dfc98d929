/* A settings file is sections of elements, each holding one value. Whatever it leaves out stays. */
#include "base/text/suggest.h"
#include "base/xml/root.h"
#include "generate/settings/table.h"

#include <stdlib.h>

enum { MOST_VALUE_BYTES = 100 };

struct reading {
    struct generator_settings settings;
    const struct reporter *reporter;
    const char *file;
    const struct setting *section, *setting; /* those that are open */
    struct buffer value;
    unsigned *lines; /* where the file gives each row of the table; 0 if it does not */
};

static bool is_value(const struct setting *row)
{
    return row->name && row->kind != SETTING_SECTION;
}

static struct origin origin_of(const struct reading *reading, const struct setting *row)
{
    return (struct origin){.file = reading->file, .line = reading->lines[row - settings_table]};
}

static bool open_section(struct reading *reading, const struct xml_element *element)
{
    struct suggestion suggestion = suggestion_for(slice_of(element->name));
    for (const struct setting *row = settings_table; row->name; row++) {
        if (is_value(row))
            continue;
        if (strcmp(row->name, element->name) == 0) {
            reading->section = row;
            return true;
        }
        suggestion_offer(&suggestion, slice_of(row->name));
    }
    return xml_error(element, CODE_UNKNOWN_SETTING, "there is no section <%s>%s", element->name,
                     suggestion.nearest[0] ? suggestion_hint(&suggestion)
                                           : "; 'terrac generate --print-settings' lists them");
}

static bool report_unknown_setting(const struct reading *reading, const struct xml_element *element)
{
    struct suggestion suggestion = suggestion_for(slice_of(element->name));
    struct buffer known = {0};
    for (const struct setting *row = reading->section + 1; is_value(row); row++) {
        suggestion_offer(&suggestion, slice_of(row->name));
        buffer_printf(&known, "%s%s", known.size ? ", " : "; it has ", row->name);
    }
    xml_error(element, CODE_UNKNOWN_SETTING, "<%s> has no setting <%s>%s", reading->section->name,
              element->name,
              suggestion.nearest[0] ? suggestion_hint(&suggestion) : buffer_text(&known));
    buffer_release(&known);
    return false;
}

static bool open_setting(struct reading *reading, const struct xml_element *element)
{
    const struct setting *row = reading->section + 1;
    while (is_value(row) && strcmp(row->name, element->name) != 0)
        row++;
    if (!is_value(row))
        return report_unknown_setting(reading, element);
    unsigned *line = &reading->lines[row - settings_table];
    if (*line)
        return xml_error(element, CODE_BAD_SETTING, "%s/%s is already set on line %u",
                         reading->section->name, row->name, *line);
    *line = element->at.line;
    reading->setting = row;
    reading->value.size = 0;
    return true;
}

static bool on_open(void *context, const struct xml_element *element)
{
    struct reading *reading = context;
    if (element->depth == 0)
        return xml_check_root(element, SETTINGS_ROOT, "a settings file", SETTINGS_VERSION);
    if (reading->setting)
        return xml_error(element, CODE_BAD_SETTING, "%s/%s holds a value, not the element <%s>",
                         reading->section->name, reading->setting->name, element->name);
    if (!(reading->section ? open_setting(reading, element) : open_section(reading, element)))
        return false;
    if (!element->attribute_count)
        return true;
    const char *attribute = xml_attribute_name(element, 0);
    const char *example = reading->setting ? element->name : attribute;
    return xml_error(element, CODE_BAD_SETTING,
                     "<%s> takes no attribute '%s'; a setting is written <%s>%.*s</%s>",
                     element->name, attribute, example, SLICE_ARGS(xml_attribute_value(element, 0)),
                     example);
}

static bool on_text(void *context, struct slice part, const struct origin *at)
{
    struct reading *reading = context;
    struct slice words = slice_trim(part);
    if (!reading->setting)
        return !words.size || report_error(reading->reporter, at, CODE_BAD_SETTING,
                                           "'%.*s' stands outside any setting", SLICE_ARGS(words));
    if (words.size && reading->value.size + words.size > MOST_VALUE_BYTES)
        return report_error(reading->reporter, at, CODE_LIMIT,
                            "%s/%s is longer than the limit of %d bytes", reading->section->name,
                            reading->setting->name, MOST_VALUE_BYTES);
    /* Text comes in parts, and any run of blanks between them is as good as one. */
    if (part.size && is_blank(part.data[0]) && reading->value.size < MOST_VALUE_BYTES)
        buffer_add_char(&reading->value, ' ');
    buffer_add_slice(&reading->value, words);
    if (words.size && is_blank(part.data[part.size - 1]))
        buffer_add_char(&reading->value, ' ');
    return !reading->value.failed || report_no_memory(reading->reporter);
}

static bool on_close(void *context, const char *name, unsigned depth)
{
    (void)name, (void)depth;
    struct reading *reading = context;
    const struct setting *setting = reading->setting;
    reading->setting = NULL;
    if (!setting) {
        reading->section = NULL;
        return true;
    }
    struct slice value = slice_trim(buffer_slice(&reading->value));
    if (setting_assign(setting, value, &reading->settings))
        return true;
    struct origin at = origin_of(reading, setting);
    return report_error(reading->reporter, &at, CODE_BAD_SETTING, "%s/%s is '%.*s', but must be %s",
                        reading->section->name, setting->name, SLICE_ARGS(value),
                        setting_range(setting).text);
}

static bool check_order(const struct reading *reading, const char *section,
                        const struct setting *upper)
{
    const struct setting *lower = upper - 1;
    if (setting_value(lower, &reading->settings) <= setting_value(upper, &reading->settings))
        return true;
    bool blames_upper = origin_of(reading, upper).line >= origin_of(reading, lower).line;
    const struct setting *blamed = blames_upper ? upper : lower;
    const struct setting *other = blames_upper ? lower : upper;
    int bound = setting_value(other, &reading->settings);
    struct origin at = origin_of(reading, blamed);
    return report_error(reading->reporter, &at, CODE_BAD_SETTING,
                        "%s/%s is %s, but must be from %s to %s, as %s/%s is %s", section,
                        blamed->name,
                        setting_format(blamed, setting_value(blamed, &reading->settings)).text,
                        setting_format(blamed, blames_upper ? bound : blamed->least).text,
                        setting_format(blamed, blames_upper ? blamed->most : bound).text, section,
                        other->name, setting_format(other, bound).text);
}

static bool check_ice_layers(const struct reading *reading)
{
    const struct setting *layers = settings_table;
    while (layers->offset != offsetof(struct generator_settings, ice.layer_ppm))
        layers++;
    int total_ppm = 0;
    struct origin at = {.file = reading->file};
    for (const struct setting *layer = layers; layer < layers + ICE_LAYERS; layer++) {
        total_ppm += setting_value(layer, &reading->settings);
        if (origin_of(reading, layer).line > at.line)
            at = origin_of(reading, layer);
    }
    /* Fractions such as 1/3 are rounded. */
    return abs(total_ppm - WHOLE_PPM) <= ICE_LAYERS ||
           report_error(reading->reporter, &at, CODE_BAD_SETTING,
                        "the layers ice/%s to ice/%s add up to %s, but must add up to 100%%",
                        layers->name, layers[ICE_LAYERS - 1].name,
                        setting_format(layers, total_ppm).text);
}

static bool check_together(const struct reading *reading)
{
    const char *section = NULL;
    for (const struct setting *row = settings_table; row->name; row++) {
        if (row->kind == SETTING_SECTION)
            section = row->name;
        else if (row->ascends && !check_order(reading, section, row))
            return false;
    }
    return check_ice_layers(reading);
}

bool generator_settings_read(struct generator_settings *settings, const char *path,
                             const struct reporter *reporter)
{
    size_t rows = 1;
    while (settings_table[rows].name)
        rows++;
    struct reading reading = {.settings = *settings,
                              .reporter = reporter,
                              .file = path_for_messages(path),
                              .lines = calloc(rows, sizeof(unsigned))};
    if (!reading.lines)
        return report_no_memory(reporter);
    struct xml_handlers handlers = {on_open, on_text, on_close, &reading};
    bool read = xml_read_file(path, NULL, &handlers, reporter) && check_together(&reading);
    if (read)
        *settings = reading.settings;
    free(reading.lines);
    buffer_release(&reading.value);
    return read;
}
