/* libjpeg's header, and the name of the library that goes with it. */
#ifndef TERRAC_IMAGE_CODEC_LIBJPEG_H
#define TERRAC_IMAGE_CODEC_LIBJPEG_H

#include "os/paths.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#if JPEG_LIB_VERSION >= 90
#define JPEG_LIBRARY OS_LIBRARY("jpeg", "9")
#elif JPEG_LIB_VERSION >= 80
#define JPEG_LIBRARY OS_LIBRARY("jpeg", "8")
#else
#define JPEG_LIBRARY OS_LIBRARY("jpeg", "62")
#endif

#endif
