#include "os/system.h"

#include <cjson/cJSON.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <webp/decode.h>

#include <jpeglib.h>

void os_before_interruption(void (*clean)(void))
{
    (void)clean;
}

/* The cache asks only that this exists and does not change. */
const char *os_own_file(void)
{
    return PKGDATADIR "/data";
}

bool os_cache_folder(char folder[OS_PATH_BYTES])
{
    snprintf(folder, OS_PATH_BYTES, "/.cache");
    return true;
}

#define LINKED(function)                                                                           \
    {                                                                                              \
#function, (void *)(function)                                                              \
    }

/* A module can load no library, so the decoders are linked in. */
void *os_library_function(const char *library, const char *name, const char **cause)
{
    static const struct {
        const char *name;
        void *function;
    } linked[] = {
        LINKED(cJSON_Delete),
        LINKED(cJSON_ParseWithLengthOpts),
        LINKED(WebPInitDecoderConfigInternal),
        LINKED(WebPDecode),
        LINKED(jpeg_std_error),
        LINKED(jpeg_CreateDecompress),
        LINKED(jpeg_mem_src),
        LINKED(jpeg_read_header),
        LINKED(jpeg_start_decompress),
        LINKED(jpeg_read_scanlines),
        LINKED(jpeg_destroy_decompress),
    };
    (void)library;
    *cause = "the WebAssembly module does not have it";
    for (size_t i = 0; i < sizeof linked / sizeof *linked; i++)
        if (strcmp(name, linked[i].name) == 0)
            return linked[i].function;
    return NULL;
}

bool os_glob_matches(const char *pattern, const char *text)
{
    return fnmatch(pattern, text, 0) == 0;
}

double os_read_double(const char *text, char **end)
{
    return strtod(text, end);
}

float os_read_float(const char *text)
{
    return strtof(text, NULL);
}
