/* What differs between the releases of the game. Code asks a release for a behaviour, and never
 * compares one release with another. docs/sources.md describes each behaviour. */
#ifndef TERRAC_BASE_RELEASE_H
#define TERRAC_BASE_RELEASE_H

#include "base/slice.h"

/* A zeroed value is 1.16, which the bundled rules follow. */
enum release { RELEASE_1_16, RELEASE_1_18, RELEASE_1_19, RELEASE_COUNT };

/* As --release lists them. */
#define RELEASE_NAMES "1.16|1.18|1.19"

enum behaviour {
    CANVAS_STARTS_BLACK,
    TILE_IMAGES_ARE_FITTED,
    OPACITY_DIVIDES_BY_255,
    SHARP_SCALING_MULTIPLIES,
    HAS_CROP_TRANSPARENCY,
    FORMULAS_HAVE_CLAMP,
    WEBP_STANDS_IN,       /* for a .png or .jpg that is loaded without a test for its existence */
    BAD_IMAGES_ARE_CLEAR, /* missing ones, and those that cannot be decoded */
    CONDITIONALS_NEED_A_WORD,
    SCALING_TAKES_PERCENTAGES,
    HAS_PAD,
};

bool release_has(enum release release, enum behaviour behaviour);

/* Such as "1.18". */
const char *release_name(enum release release);
/* Such as "1.18.5": what WESNOTH_VERSION is where nothing states it. */
const char *release_usual_version(enum release release);
/* False, with `release` left alone, if no release has that name. */
bool release_parse(struct slice name, enum release *release);

#endif
