/* The settings as data, for the defaults, the reader and the commented file. */
#ifndef TERRAC_GENERATE_SETTINGS_TABLE_H
#define TERRAC_GENERATE_SETTINGS_TABLE_H

#include "generate/settings/settings.h"

#define SETTINGS_ROOT "generator-settings"

enum { SETTINGS_VERSION = 2 };

enum setting_kind {
    SETTING_SECTION, /* holds the rows up to the next section */
    SETTING_NUMBER,
    SETTING_SHARE, /* "0.5%" or "2/3" */
    SETTING_CODE,
    SETTING_OVERLAY,
};

struct setting {
    enum setting_kind kind;
    const char *name, *meaning;
    const char *preset; /* as a file would give it */
    size_t offset;
    int least, most;
    bool ascends; /* it may not be less than the row before it */
};

/* A row without a name ends it. */
extern const struct setting settings_table[];

/* False if `text` is malformed or out of range. */
bool setting_assign(const struct setting *setting, struct slice text,
                    struct generator_settings *settings);
/* For a number or a share. */
int setting_value(const struct setting *setting, const struct generator_settings *settings);

struct setting_text {
    char text[100];
};

/* A number or a share, as a file would give it. */
struct setting_text setting_format(const struct setting *setting, int value);
/* What it must be, as in "a whole number from 0 to 64". */
struct setting_text setting_range(const struct setting *setting);

#endif
