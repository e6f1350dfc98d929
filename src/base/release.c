#include "base/release.h"

enum {
    BEHAVIOURS_OF_1_18 =
        1 << CANVAS_STARTS_BLACK | 1 << TILE_IMAGES_ARE_FITTED | 1 << OPACITY_DIVIDES_BY_255 |
        1 << SHARP_SCALING_MULTIPLIES | 1 << HAS_CROP_TRANSPARENCY | 1 << FORMULAS_HAVE_CLAMP |
        1 << WEBP_STANDS_IN | 1 << BAD_IMAGES_ARE_CLEAR | 1 << CONDITIONALS_NEED_A_WORD,
    BEHAVIOURS_OF_1_19 = BEHAVIOURS_OF_1_18 | 1 << SCALING_TAKES_PERCENTAGES | 1 << HAS_PAD,
};

static const struct {
    const char *name, *usual_version;
    unsigned behaviours;
} releases[RELEASE_COUNT] = {
    [RELEASE_1_16] = {"1.16", "1.16.9", 0},
    [RELEASE_1_18] = {"1.18", "1.18.5", BEHAVIOURS_OF_1_18},
    [RELEASE_1_19] = {"1.19", "1.19.0", BEHAVIOURS_OF_1_19},
};

bool release_has(enum release release, enum behaviour behaviour)
{
    return releases[release].behaviours >> behaviour & 1;
}

const char *release_name(enum release release)
{
    return releases[release].name;
}

const char *release_usual_version(enum release release)
{
    return releases[release].usual_version;
}

bool release_parse(struct slice name, enum release *release)
{
    for (enum release each = 0; each < RELEASE_COUNT; each++) {
        if (slice_is(name, releases[each].name)) {
            *release = each;
            return true;
        }
    }
    return false;
}
