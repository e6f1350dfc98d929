/* Reads the file that a path starts with. Where it is missing or damaged, the release may let
 * another image stand in: the WebP of the same name, or a clear one. */
#include "image/functions/functions.h"

enum { CLEAR_IMAGE_PX = 72 };

struct forgiveness {
    const struct reporter *reporter;
    bool is_damaged;
};

static void forgive_damage(void *context, const struct diagnostic *diagnostic)
{
    struct forgiveness *forgiveness = context;
    if (diagnostic->code != CODE_BAD_IMAGE) {
        report_forward(forgiveness->reporter, diagnostic);
        return;
    }
    forgiveness->is_damaged = true;
    report_warning(forgiveness->reporter, diagnostic->at, CODE_BAD_IMAGE,
                   "%s; as in the game, a clear image stands in", diagnostic->message);
}

static enum image_result make_clear(const struct evaluation *evaluation, struct held_image *image)
{
    *image = (struct held_image){.bitmap = {CLEAR_IMAGE_PX, CLEAR_IMAGE_PX, NULL}};
    image->bitmap.pixels = calloc(bitmap_area(&image->bitmap), sizeof *image->bitmap.pixels);
    return image->bitmap.pixels || report_no_memory(evaluation->reporter) ? IMAGE_LOADED
                                                                          : IMAGE_FAILED;
}

static enum image_result read_named(const struct evaluation *evaluation, struct slice name,
                                    struct held_image *image)
{
    struct forgiveness forgiveness = {.reporter = evaluation->reporter};
    struct reporter forgiving = {forgive_damage, &forgiveness};
    enum store_mode mode = evaluation->function_count ? STORE_KEEP : STORE_PASS;
    enum image_result result = store_read(
        evaluation->store, name, evaluation->size_only ? STORE_SIZE_ONLY : mode, image,
        evaluation->at,
        evaluation_has(evaluation, BAD_IMAGES_ARE_CLEAR) ? &forgiving : evaluation->reporter);
    return forgiveness.is_damaged ? make_clear(evaluation, image) : result;
}

static enum image_result read_stand_in(const struct evaluation *evaluation, struct slice name,
                                       struct held_image *image)
{
    enum image_result result = IMAGE_MISSING;
    char webp[OS_PATH_BYTES];
    if (evaluation_has(evaluation, WEBP_STANDS_IN) && image_name_as_webp(name, webp, sizeof webp))
        result = read_named(evaluation, slice_of(webp), image);
    if (result != IMAGE_MISSING || !evaluation_has(evaluation, BAD_IMAGES_ARE_CLEAR))
        return result;
    report_warning(
        evaluation->reporter, evaluation->at, CODE_MISSING_IMAGE,
        "'%.*s' is in none of the image folders; as in the game, a clear image stands in",
        SLICE_ARGS(name));
    return make_clear(evaluation, image);
}

enum image_result evaluate_file(struct evaluation *evaluation, struct slice name,
                                enum file_lookup lookup, struct held_image *image)
{
    enum image_result result = read_named(evaluation, name, image);
    if (result == IMAGE_MISSING && lookup == FILE_OR_STAND_IN)
        result = read_stand_in(evaluation, name, image);
    if (result != IMAGE_LOADED)
        return result;
    /* A file counts towards the path's own limit even if it was decoded before, so that this
     * refusal never depends on earlier paths. */
    size_t pixels = bitmap_area(&image->bitmap);
    bool is_allowed = image->was_kept ? evaluation_count(evaluation, pixels, COST_SIMPLE)
                                      : evaluation_spend(evaluation, pixels, COST_SIMPLE);
    return is_allowed ? IMAGE_LOADED : IMAGE_FAILED;
}
