#include "rules/path_files.h"

#include "base/limits.h"
#include "image/functions/path.h"

/* Empty if the function reads no image. L takes no position, so a comma is part of its path. */
static struct slice path_in_arguments(const struct path_function *function)
{
    if (function->well_formed && slice_is(function->name, "L"))
        return function->arguments;
    if (function->well_formed &&
        (slice_is(function->name, "BLIT") || slice_is(function->name, "MASK")))
        return arguments_split(function->arguments, NESTED_PATHS).items[0];
    return SLICE("");
}

static void visit_nested(struct slice path, unsigned depth, path_visitor *visit, void *context)
{
    struct slice functions;
    visit(context, image_path_file(path, &functions), depth > 0);
    struct path_function function;
    while (depth < LIMIT_IMAGE_NESTING && image_path_next_function(&functions, &function)) {
        struct slice inner = path_in_arguments(&function);
        if (inner.size)
            visit_nested(inner, depth + 1, visit, context);
    }
}

void path_visit_files(struct slice path, path_visitor *visit, void *context)
{
    visit_nested(path, 0, visit, context);
}
