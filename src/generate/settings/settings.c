/* Between a setting's text and its value. */
#include "generate/settings/table.h"

#include <stdio.h>

/* "12.5", in millionths of 100. Digits past the fourth decimal are dropped. */
static bool parse_percent(struct slice text, int64_t *ppm)
{
    struct slice whole;
    slice_split(&text, '.', &whole);
    int64_t percent = 0;
    if (!whole.size || !is_digit(whole.data[0]) || !slice_to_integer(whole, 0, 100, &percent))
        return false;
    *ppm = percent * PERCENT_PPM;
    int place_ppm = PERCENT_PPM;
    for (size_t i = 0; text.data && i < text.size; i++) {
        if (!is_digit(text.data[i]))
            return false;
        place_ppm /= 10;
        *ppm += (text.data[i] - '0') * place_ppm;
    }
    return true;
}

static bool parse_share(struct slice text, int64_t *ppm)
{
    if (slice_ends_with(text, "%"))
        return parse_percent(slice_trim((struct slice){text.data, text.size - 1}), ppm);
    struct slice top;
    int64_t numerator;
    int64_t denominator;
    slice_split(&text, '/', &top);
    if (!text.data || !slice_to_integer(top, 0, WHOLE_PPM, &numerator) ||
        !slice_to_integer(text, 1, WHOLE_PPM, &denominator))
        return false;
    *ppm = (numerator * WHOLE_PPM + denominator / 2) / denominator;
    return true;
}

bool setting_assign(const struct setting *setting, struct slice text,
                    struct generator_settings *settings)
{
    char *field = (char *)settings + setting->offset;
    text = slice_trim(text);
    if (setting->kind == SETTING_CODE || setting->kind == SETTING_OVERLAY) {
        struct terrain code;
        if (!terrain_parse(text, &code) ||
            !(setting->kind == SETTING_CODE ? code.base != NO_LAYER : terrain_is_overlay(code)))
            return false;
        memcpy(field, &code, sizeof code);
        return true;
    }
    int64_t parsed;
    bool well_formed = setting->kind == SETTING_SHARE
                           ? parse_share(text, &parsed)
                           : slice_to_integer(text, INT32_MIN, INT32_MAX, &parsed);
    if (!well_formed || parsed < setting->least || parsed > setting->most)
        return false;
    int value = (int)parsed;
    memcpy(field, &value, sizeof value);
    return true;
}

int setting_value(const struct setting *setting, const struct generator_settings *settings)
{
    int value;
    memcpy(&value, (const char *)settings + setting->offset, sizeof value);
    return value;
}

struct setting_text setting_format(const struct setting *setting, int value)
{
    struct setting_text out;
    if (setting->kind == SETTING_SHARE)
        snprintf(out.text, sizeof out.text, "%.7g%%", (double)value / PERCENT_PPM);
    else
        snprintf(out.text, sizeof out.text, "%d", value);
    return out;
}

struct setting_text setting_range(const struct setting *setting)
{
    if (setting->kind == SETTING_CODE)
        return (struct setting_text){"a terrain code, such as Gg"};
    if (setting->kind == SETTING_OVERLAY)
        return (struct setting_text){"an overlay's code, such as ^Fp"};
    bool is_share = setting->kind == SETTING_SHARE;
    struct setting_text out;
    snprintf(out.text, sizeof out.text, "a %s from %.12s to %.12s%s",
             is_share ? "share" : "whole number", setting_format(setting, setting->least).text,
             setting_format(setting, setting->most).text,
             is_share ? ", written like 12.5% or 1/8" : "");
    return out;
}

struct generator_settings generator_settings_default(void)
{
    struct generator_settings settings = {0};
    for (const struct setting *row = settings_table; row->name; row++)
        if (row->kind != SETTING_SECTION)
            setting_assign(row, slice_of(row->preset), &settings);
    return settings;
}
