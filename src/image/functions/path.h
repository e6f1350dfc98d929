/* The syntax of an image path: FILE~NAME(ARGUMENTS)~NAME(ARGUMENTS)... */
#ifndef TERRAC_IMAGE_FUNCTIONS_PATH_H
#define TERRAC_IMAGE_FUNCTIONS_PATH_H

#include "base/slice.h"

/* The name to look for under the image roots. `functions` gets the text after it. */
struct slice image_path_file(struct slice path, struct slice *functions);

/* Writes a .png or .jpg name with .webp as its ending. False for any other, or one too long. */
bool image_name_as_webp(struct slice name, char *out, size_t room);

struct path_function {
    struct slice text, name, arguments;
    bool well_formed;
};

/* Cuts the next function off `rest`. Returns false when none is left. */
bool image_path_next_function(struct slice *rest, struct path_function *function);

enum { ARGUMENTS_KEPT = 4 };

/* Trimmed. Those past `count` are empty; those past ARGUMENTS_KEPT are only counted. */
struct arguments {
    struct slice items[ARGUMENTS_KEPT];
    size_t count;
};

enum argument_style { DROP_EMPTY, KEEP_EMPTY, NESTED_PATHS };

struct arguments arguments_split(struct slice text, enum argument_style style);

/* A number is read from the start of the text, and is 0 if there is none. */
bool argument_is_number(struct slice text);
int argument_integer(struct slice text);
/* A fraction such as 0.5 or 50%, in 256ths. */
float argument_256ths(struct slice text);
/* The same, cut to a whole number modulo 65536. */
unsigned argument_fraction(struct slice text);

typedef void path_visitor(void *context, struct slice file, bool is_argument);

/* Calls `visit` with the path's own file, then with those in its functions' arguments. */
void path_visit_files(struct slice path, path_visitor *visit, void *context);

#endif
