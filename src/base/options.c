#include "base/options.h"

#include "base/limits.h"
#include "base/text/suggest.h"

#include <inttypes.h>

const struct option_spec *option_spec_find(const struct option_spec *own,
                                           const struct option_spec *common, struct slice typed,
                                           const struct reporter *reporter)
{
    const struct option_spec *lists[] = {own, common};
    bool is_long = typed.data[1] == '-';
    struct suggestion suggestion = suggestion_for(slice_from(typed, is_long ? 2 : 1));
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const struct option_spec *spec = lists[i]; spec && spec->name; spec++) {
            if (is_long ? slice_is(suggestion.typed, spec->name) : spec->letter == typed.data[1])
                return spec;
            suggestion_offer(&suggestion, slice_of(spec->name));
        }
    }
    if (suggestion.nearest[0])
        report_error(reporter, NULL, CODE_USAGE, "there is no option %.*s; did you mean --%s?",
                     SLICE_ARGS(typed), suggestion.nearest);
    else
        report_error(reporter, NULL, CODE_USAGE, "there is no option %.*s", SLICE_ARGS(typed));
    return NULL;
}

bool options_admit(const given_options *options, struct given_option given, struct slice typed,
                   const struct reporter *reporter)
{
    const struct option_spec *spec = given.spec;
    if (given.value && !spec->value)
        return report_error(reporter, NULL, CODE_USAGE, "%.*s takes no value", SLICE_ARGS(typed));
    if (!given.value && spec->value && !(spec->form & OPTION_VALUE_OPTIONAL))
        return report_error(reporter, NULL, CODE_USAGE, "%.*s needs a value: %s", SLICE_ARGS(typed),
                            spec->value);
    if (given.value && !given.value[0])
        return report_error(reporter, NULL, CODE_USAGE, "the value of %.*s is empty",
                            SLICE_ARGS(typed));
    if (spec->value && !(spec->form & OPTION_REPEATS) && options_have(options, spec->name))
        return report_error(reporter, NULL, CODE_USAGE, "%.*s is given twice", SLICE_ARGS(typed));
    return true;
}

const struct given_option *options_find(const given_options *options, const char *name,
                                        size_t index)
{
    for (size_t i = 0; i < options->count; i++)
        if (strcmp(options->items[i].spec->name, name) == 0 && index-- == 0)
            return &options->items[i];
    return NULL;
}

const char *options_value(const given_options *options, const char *name)
{
    const struct given_option *given = options_find(options, name, 0);
    return given ? given->value : NULL;
}

static bool parse_integer(const char *name, const char *text, int64_t least, int64_t most,
                          int64_t *value, const struct reporter *reporter)
{
    return !text || slice_to_integer(slice_of(text), least, most, value) ||
           report_error(reporter, NULL, CODE_USAGE,
                        "--%s takes a whole number from %" PRId64 " to %" PRId64 ", not '%s'", name,
                        least, most, text);
}

bool options_integer(const given_options *options, const char *name, int64_t least, int64_t most,
                     int64_t *value, const struct reporter *reporter)
{
    return parse_integer(name, options_value(options, name), least, most, value, reporter);
}

bool options_choice(const given_options *options, const char *name, int *choice,
                    const struct reporter *reporter)
{
    const struct given_option *given = options_find(options, name, 0);
    if (!given)
        return true;
    struct suggestion suggestion = suggestion_for(slice_of(given->value));
    struct slice rest = slice_of(given->spec->value);
    struct slice known;
    for (int i = 0; slice_split(&rest, '|', &known); i++) {
        if (slice_is(known, given->value)) {
            *choice = i;
            return true;
        }
        suggestion_offer(&suggestion, known);
    }
    return report_error(reporter, NULL, CODE_USAGE, "--%s takes %s, not '%s'%s", name,
                        given->spec->value, given->value, suggestion_hint(&suggestion));
}

bool options_within_limit(const given_options *options, const char *name, int limit,
                          const char *unit, const struct reporter *reporter)
{
    const char *text = options_value(options, name);
    /* A negative number is left to the usage error. */
    for (const char *rest = text; rest && text[0] != '-' && (rest = strpbrk(rest, "0123456789"));) {
        char *end;
        if (strtoll(rest, &end, 10) > limit)
            return report_error(reporter, NULL, CODE_LIMIT, "--%s %s is past the limit of %d %s",
                                name, text, limit, unit);
        rest = end;
    }
    return true;
}

bool parse_jobs(const char *text, unsigned *threads, const struct reporter *reporter)
{
    int64_t jobs = *threads;
    if (!parse_integer("jobs", text, 1, INT32_MAX, &jobs, reporter))
        return false;
    *threads = jobs < LIMIT_THREADS ? (unsigned)jobs : LIMIT_THREADS;
    return true;
}

bool parse_integers(const char *text, char separator, size_t count, int least, int most,
                    int *values)
{
    struct slice rest = slice_of(text);
    for (size_t i = 0; i < count; i++) {
        struct slice item;
        int64_t value;
        if (!slice_split(&rest, separator, &item) || !slice_to_integer(item, least, most, &value))
            return false;
        values[i] = (int)value;
    }
    return rest.data == NULL;
}
