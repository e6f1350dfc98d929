/* A picture with alpha, from two without: the same things on black, and on white. */
#ifndef TERRAC_RENDER_CAMERA_MATTE_H
#define TERRAC_RENDER_CAMERA_MATTE_H

#include "image/picture.h"

struct matte {
    struct picture on_black, on_white; /* of one size */
};

/* Alpha is straight. `matte` must outlive the picture. */
struct picture matte_picture(const struct matte *matte);

#endif
