/* Named options, as a command line or a caller of the library gives them. A mistake in one is a
 * usage error. */
#ifndef TERRAC_BASE_OPTIONS_H
#define TERRAC_BASE_OPTIONS_H

#include "base/array.h"
#include "base/report.h"

/* The bits of an option's form. */
enum {
    OPTION_ONCE = 0,
    OPTION_REPEATS = 1,
    OPTION_VALUE_OPTIONAL = 2, /* a value needs the "=" form */
    /* Each of the rest makes the value a path. */
    OPTION_PATH = 4,
    OPTION_INPUT = 8,   /* a file that no output may replace */
    OPTION_OUTPUT = 16, /* one file, which is tried before the command runs */
};

struct option_spec {
    const char *name;  /* without its dashes; NULL ends a list */
    char letter;       /* or 0 */
    const char *value; /* its placeholder, such as "FILE" or "fast|small"; NULL for a switch */
    const char *help;
    unsigned form;
};

static inline bool option_takes_path(const struct option_spec *spec)
{
    return spec->form & (OPTION_PATH | OPTION_INPUT | OPTION_OUTPUT);
}

struct given_option {
    const struct option_spec *spec;
    const char *value; /* NULL if it has none */
};

typedef ARRAY(struct given_option) given_options;

/* Searches two lists. `typed` is as in "--seed" or "-o". */
const struct option_spec *option_spec_find(const struct option_spec *own,
                                           const struct option_spec *common, struct slice typed,
                                           const struct reporter *reporter);
/* Whether `given` may join the others: it has a value if it needs one, and does not come twice. */
bool options_admit(const given_options *options, struct given_option given, struct slice typed,
                   const struct reporter *reporter);

/* An option that repeats is found by number. NULL past the last. */
const struct given_option *options_find(const given_options *options, const char *name,
                                        size_t index);

static inline bool options_have(const given_options *options, const char *name)
{
    return options_find(options, name, 0) != NULL;
}

/* NULL if it was not given. */
const char *options_value(const given_options *options, const char *name);

/* These leave the result alone if the option was not given. */
bool options_integer(const given_options *options, const char *name, int64_t least, int64_t most,
                     int64_t *value, const struct reporter *reporter);
/* Which of the option's listed values was given, counted from 0: "small" of "fast|small" is 1. */
bool options_choice(const given_options *options, const char *name, int *choice,
                    const struct reporter *reporter);
/* Refuses, as a limit and not as a usage error, a value that holds a number above `limit`. */
bool options_within_limit(const given_options *options, const char *name, int limit,
                          const char *unit, const struct reporter *reporter);

/* The value of --jobs. NULL leaves the result alone. */
bool parse_jobs(const char *text, unsigned *threads, const struct reporter *reporter);
/* Exactly `count` numbers, as in "84x54" or "3,7". Reports nothing. */
bool parse_integers(const char *text, char separator, size_t count, int least, int most,
                    int *values);

#endif
