/* An opaque picture at another size: each pixel is the average of the area that it stands for. */
#ifndef TERRAC_RENDER_SCALE_RESAMPLE_H
#define TERRAC_RENDER_SCALE_RESAMPLE_H

#include "image/picture.h"

struct resampling {
    struct picture source;
    int width, height; /* at least 1 */
};

/* `resampling` must outlive the picture. The source is drawn block by block, and never held. */
struct picture resampled_picture(const struct resampling *resampling);

/* The pixels of a picture `width` by `height` that an area of the `source_width` by
 * `source_height` one has a part in. */
struct rect rect_rescale(struct rect area, int source_width, int source_height, int width,
                         int height);

#endif
