/* What only the image files can tell: unmasked-image and bad-image. */
#include "inspect/check_state.h"
#include "render/piece.h"

struct pixel_search {
    struct checker *checker;
    struct image_loader *loader;
    struct blame blame;
    uint8_t *examined;                /* by path: a bit for a rule's image, and one for a tile's */
    bool has_unmasked, has_bad_image; /* in the call in hand, which gets one finding of each */
};

static void hear_loader(void *context, const struct diagnostic *diagnostic)
{
    struct pixel_search *search = context;
    /* A file that an argument lacks has a finding already. */
    if (!checker_has(search->checker, strcmp(diagnostic->code, "no-memory") != 0) ||
        strcmp(diagnostic->code, "missing-image") == 0 || search->has_bad_image)
        return;
    search->has_bad_image = true;
    checker_report(search->checker, search->blame, diagnostic->severity, "bad-image", "%s",
                   diagnostic->message);
}

static bool reaches_beyond_hex(const struct bitmap *image)
{
    for (int y = 0; y < image->height; y++) {
        if (image->width == HEX_SIZE_PX && y < HEX_SIZE_PX)
            continue;
        int inset = y < HEX_SIZE_PX ? hex_mask_inset_px(y) : HEX_SIZE_PX;
        for (int x = 0; x < image->width; x++)
            if ((x < inset || x >= HEX_SIZE_PX - inset) && pixel_alpha(bitmap_row(image, y)[x]))
                return true;
    }
    return false;
}

static void examine(struct pixel_search *search, text_id path_id, bool is_cut)
{
    uint8_t bit = is_cut ? 1 : 2;
    if (search->examined[path_id] & bit)
        return;
    search->examined[path_id] |= bit;
    const char *path = ruleset_text(search->checker->set, path_id);
    struct reporter reporter = {hear_loader, search};
    struct bitmap image;
    if (image_measure(search->loader, path, &image.width, &image.height, NULL, &reporter) !=
            IMAGE_LOADED ||
        is_cut || search->has_unmasked || !size_spills(image.width, image.height) ||
        image_load(search->loader, path, &image, NULL, &reporter) != IMAGE_LOADED)
        return;
    search->has_unmasked = reaches_beyond_hex(&image);
    if (search->has_unmasked)
        checker_report(search->checker, search->blame, SEVERITY_WARNING, "unmasked-image",
                       "%s is %dx%d, not 72x72, so it is not cut to its hex and spills over the "
                       "neighbours; resize it, or move the [image] out of the [tile]",
                       path, image.width, image.height);
    bitmap_release(&image);
}

static void examine_image(struct pixel_search *search, const struct rule_image *image)
{
    const struct ruleset *set = search->checker->set;
    FOR_EACH_IN (variant, set->variants, image->variants)
        FOR_EACH_IN (choice, set->choices, variant->choices)
            FOR_EACH_IN (frame, set->frames, choice->frames)
                examine(search, frame->path, image->is_cut);
}

void check_image_pixels(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    struct pixel_search search = {checker, image_loader_new(&set->image_sources),
                                  .examined = checker_alloc(checker, set->text_starts.count, 1)};
    for (size_t i = 0;
         checker_has(checker, search.loader && search.examined) && i < checker->calls.count; i++) {
        const struct rule_call *call = &checker->calls.items[i];
        if (!checker_covers(checker, call->blame.link))
            continue;
        search.blame = call->blame;
        search.has_unmasked = search.has_bad_image = false;
        for (uint32_t j = 0; j < call->rules.count; j++) {
            const struct rule *rule = &set->rules.items[checker->call_rules[call->rules.first + j]];
            FOR_EACH_IN (tile, set->tiles, rule->tiles)
                FOR_EACH_IN (image, set->images, tile->images)
                    if (!tile->no_draw)
                        examine_image(&search, image);
        }
    }
    image_loader_free(search.loader);
}
