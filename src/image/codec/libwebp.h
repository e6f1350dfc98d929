/* libwebp's headers, and the name of the library that goes with them. */
#ifndef TERRAC_IMAGE_CODEC_LIBWEBP_H
#define TERRAC_IMAGE_CODEC_LIBWEBP_H

#include "os/paths.h"

#include <webp/decode.h>
#include <webp/encode.h>

#define WEBP_LIBRARY OS_LIBRARY("webp", "7")

#endif
