#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "image/functions/path.h"

static bool report_missing(const struct image_sources *sources, const char *path,
                           const struct reporter *reporter)
{
    struct buffer folders = {0};
    for (size_t i = 0; i < sources->root_count; i++)
        buffer_printf(&folders, "%s%s", i ? ", " : "", sources->roots[i]);
    struct slice functions;
    struct slice name = image_path_file(slice_of(path), &functions);
    report_error(reporter, NULL, CODE_MISSING_IMAGE, "there is no image '%.*s' in %s%s",
                 SLICE_ARGS(name),
                 folders.size ? buffer_text(&folders) : "any folder; add --images DIR",
                 slice_starts_with(name, "terrain/") ? "" : "; paths usually start with terrain/");
    buffer_release(&folders);
    return false;
}

static bool write_image(const struct image_sources *sources, const char *path, const char *out,
                        struct encoding encoding, const struct reporter *reporter)
{
    struct image_loader *loader = image_loader_new(sources);
    if (!loader)
        return report_no_memory(reporter);
    struct bitmap image;
    enum image_result result = image_load_directly(loader, path, &image, reporter);
    image_loader_free(loader);
    if (result == IMAGE_MISSING)
        return report_missing(sources, path, reporter);
    struct picture picture = picture_of_bitmap(&image, true);
    bool written = result == IMAGE_LOADED && picture_write(&picture, out, encoding, reporter);
    bitmap_release(&image);
    return written;
}

static bool run_image(const struct invocation *invocation)
{
    const char *out = option_value(invocation, "output");
    if (!out)
        return usage_error(invocation, "say where the image goes, with -o OUT.png");
    struct encoding encoding;
    if (!encoding_from_options(invocation, out, &encoding))
        return false;
    encoding.lossless = true;
    const struct loaded_rules *rules = rules_from_options(invocation);
    return rules && write_image(&rules->set->image_sources, first_operand(invocation), out,
                                encoding, invocation->reporter);
}

static const struct option_spec image_options[] = {
    {"output", 'o', "OUT", "the image: .png, .webp, .jpg, or - for standard output", OPTION_OUTPUT},
    {"compression", 0, "fast|small", "save time (the default) or bytes", OPTION_ONCE},
    {0},
};

const struct command image_command = {
    .name = "image",
    .operands = "PATH -o OUT.png",
    .summary = "write one image path, with its functions applied",
    .details = "PATH starts inside an image folder, as in terrain/grass/green.png. Quote it if it\n"
               "has functions. The result keeps its alpha, except in JPEG.",
    .examples = "terrac image --game 'terrain/water/ford.png~O(0.5)' -o ford.png\n"
                "terrac image --bare --images art 'terrain/cliff.png~FL()' -o mirrored.png",
    .least_operands = 1,
    .most_operands = 1,
    .takes_words = true,
    .options = image_options,
    .run = run_image,
};
