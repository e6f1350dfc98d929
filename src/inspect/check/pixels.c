/* What only loading an image can tell: bad-image, unmasked-image and some of missing-image. Each
 * path is loaded once, on any core, and is blamed on the first call that draws it. */
#include "base/workers.h"
#include "image/functions/path.h"
#include "inspect/check/state.h"
#include "render/piece.h"

/* Bits, since a path may be drawn in both ways. */
enum path_use { USED_CUT = 1, USED_UNCUT = 2 };

struct trial {
    text_id path;
    uint32_t call;
    bool is_cut;

    enum image_result result;
    int width, height;
    bool is_unmasked, lacks_memory;
    enum severity severity;
    struct buffer complaint; /* the loader's error, or else its first warning */
};

struct pixel_search {
    struct checker *checker;
    struct image_loader *loader;
    uint8_t *path_uses;   /* by path */
    uint8_t *choice_uses; /* by the first choice of a list, which variants share */
    ARRAY(struct trial) trials;

    /* Of the call in hand, which gets one finding of each kind. */
    struct blame blame;
    bool has_unmasked, has_bad_image, has_missing;
    bool lacks_file; /* the path in hand */
};

static bool is_first_use(uint8_t *uses, bool is_cut)
{
    uint8_t use = is_cut ? USED_CUT : USED_UNCUT;
    bool is_first = !(*uses & use);
    *uses |= use;
    return is_first;
}

static void plan_image(struct pixel_search *search, const struct rule_image *image, uint32_t call)
{
    const struct ruleset *set = search->checker->set;
    FOR_EACH_IN (variant, set->variants, image->variants) {
        if (!variant->choices.count ||
            !is_first_use(&search->choice_uses[variant->choices.first], image->is_cut))
            continue;
        FOR_EACH_IN (choice, set->choices, variant->choices) {
            FOR_EACH_IN (frame, set->frames, choice->frames) {
                struct trial trial = {.path = frame->path, .call = call, .is_cut = image->is_cut};
                if (is_first_use(&search->path_uses[frame->path], image->is_cut))
                    checker_has(search->checker, ARRAY_PUSH(&search->trials, trial));
            }
        }
    }
}

static void plan_trials(struct pixel_search *search)
{
    const struct checker *checker = search->checker;
    const struct ruleset *set = checker->set;
    for (uint32_t i = 0; i < checker->calls.count; i++) {
        const struct stem_group *call = &checker->calls.items[i];
        if (!checker_covers(checker, call->blame.link))
            continue;
        for (uint32_t j = 0; j < call->rules.count; j++) {
            const struct rule *rule = &set->rules.items[call->rules.items[j]];
            FOR_EACH_IN (tile, set->tiles, rule->tiles)
                FOR_EACH_IN (image, set->images, tile->images)
                    if (!tile->no_draw)
                        plan_image(search, image, i);
        }
    }
}

static void hear_loader(void *context, const struct diagnostic *diagnostic)
{
    struct trial *trial = context;
    /* An image that cannot be decoded is an error even where the release draws nothing for it. */
    enum severity severity =
        diagnostic->code == CODE_BAD_IMAGE ? SEVERITY_ERROR : diagnostic->severity;
    if (!trial->complaint.size || severity > trial->severity) {
        trial->severity = severity;
        trial->complaint.size = 0;
        buffer_add_text(&trial->complaint, diagnostic->message);
    }
    trial->lacks_memory |= trial->complaint.failed || diagnostic->code == CODE_NO_MEMORY;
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

static bool reaches_beyond_middle(const struct bitmap *image)
{
    int left = (image->width - HEX_SIZE_PX) / 2;
    int top = (image->height - HEX_SIZE_PX) / 2;
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++)
            if ((x < left || x >= left + HEX_SIZE_PX || y < top || y >= top + HEX_SIZE_PX) &&
                pixel_alpha(bitmap_row(image, y)[x]))
                return true;
    return false;
}

static bool misfits_hex(const struct ruleset *set, const struct bitmap *image)
{
    return size_spills(image->width, image->height) &&
           (ruleset_has(set, TILE_IMAGES_ARE_FITTED) ? reaches_beyond_middle(image)
                                                     : reaches_beyond_hex(image));
}

static bool run_trial(void *context, size_t number, unsigned worker)
{
    (void)worker;
    const struct pixel_search *search = context;
    struct trial *trial = &search->trials.items[number];
    /* The path that passed the limit has the finding. */
    if (image_loader_is_spent(search->loader))
        return true;
    struct reporter reporter = {hear_loader, trial};
    struct bitmap image;
    trial->result = image_load(search->loader, ruleset_text(search->checker->set, trial->path),
                               &image, NULL, &reporter);
    trial->width = image.width;
    trial->height = image.height;
    trial->is_unmasked = trial->result == IMAGE_LOADED && !trial->is_cut &&
                         misfits_hex(search->checker->set, &image);
    bitmap_release(&image);
    return !trial->lacks_memory;
}

static void report_if_missing(void *context, struct slice file, bool is_argument)
{
    struct pixel_search *search = context;
    struct checker *checker = search->checker;
    const char *name = arena_string(&checker->arena, file);
    int width;
    int height;
    if (!checker_has(checker, name != NULL) ||
        image_measure(search->loader, name, &width, &height, NULL, NULL) != IMAGE_MISSING)
        return;
    search->lacks_file = true;
    /* check_missing_images has seen to the arguments under terrain/. */
    if (search->has_missing || (is_argument && slice_starts_with(file, "terrain/")))
        return;
    search->has_missing = true;
    checker_report(
        checker, search->blame, SEVERITY_ERROR, CODE_MISSING_IMAGE, "%s is missing%s", name,
        is_argument ? ", and an image function needs it" : "; name its folder with --images");
}

static void report_trial(struct pixel_search *search, struct trial *trial)
{
    struct checker *checker = search->checker;
    const char *path = ruleset_text(checker->set, trial->path);
    search->lacks_file = false;
    if (trial->result == IMAGE_MISSING || trial->complaint.size)
        path_visit_files(slice_of(path), report_if_missing, search);
    if (trial->complaint.size && !search->lacks_file && !search->has_bad_image) {
        search->has_bad_image = true;
        checker_report(checker, search->blame, trial->severity, CODE_BAD_IMAGE, "%s",
                       buffer_text(&trial->complaint));
    }
    if (trial->is_unmasked && !search->has_unmasked) {
        search->has_unmasked = true;
        checker_report(
            checker, search->blame, SEVERITY_WARNING, CODE_UNMASKED_IMAGE,
            "%s is %dx%d, not 72x72, so %s; resize it, or move the [image] out of the [tile]", path,
            trial->width, trial->height,
            ruleset_has(checker->set, TILE_IMAGES_ARE_FITTED)
                ? "all but its middle is cut off"
                : "it is not cut to its hex and spills over the neighbours");
    }
}

void check_image_pixels(struct checker *checker)
{
    const struct ruleset *set = checker->set;
    struct pixel_search search = {checker, image_loader_new(&set->image_sources),
                                  .path_uses = checker_alloc(checker, set->text_starts.count, 1),
                                  .choice_uses = checker_alloc(checker, set->choices.count, 1)};
    if (checker_has(checker, search.loader && search.path_uses && search.choice_uses))
        plan_trials(&search);
    bool is_tried = checker_has(
        checker, workers_run(checker->request->threads, search.trials.count, run_trial, &search));
    for (size_t i = 0; i < search.trials.count; i++) {
        struct trial *trial = &search.trials.items[i];
        if (!i || trial->call != trial[-1].call) {
            search.blame = checker->calls.items[trial->call].blame;
            search.has_unmasked = search.has_bad_image = search.has_missing = false;
        }
        if (is_tried)
            report_trial(&search, trial);
        buffer_release(&trial->complaint);
    }
    free(search.trials.items);
    image_loader_free(search.loader);
}
