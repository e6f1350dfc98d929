/* cut-image and grey-image: images that are drawn, but not as they were painted. A path is at fault
 * for its cut only if no rule shows half of it. A sheet, from which several tags each take a part,
 * is cut on purpose, as is what lies on a tile with no_draw. */
#include "image/functions/path.h"
#include "inspect/check/looks/looks.h"
#include "rules/compile/rotation.h"

/* The best that any rule makes of a path. */
struct cut {
    const struct stem_group *call;
    const struct rule_image *image;
    uint32_t rule;
    text_id path;
    int kept_percent;
};

struct spoil_search {
    struct looks *looks;
    struct image_loader *loader;
    const struct stem_group *call; /* in hand */
    struct slice path;
    bool *is_read;         /* by art file */
    bool *is_walked;       /* by the first choice of a list, which variants share */
    uint32_t *cut_of_path; /* plus one */
    ARRAY(struct cut) cuts;
};

enum { LEAST_KEPT_PERCENT = 50 };

static uint64_t sum_alpha(const uint32_t *pixels, size_t count)
{
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += pixel_alpha(pixels[i]);
    return sum;
}

static uint64_t piece_weight(const struct piece *piece)
{
    uint64_t weight = 0;
    for (int y = piece->first_row; y < piece->end_row; y++) {
        struct piece_row row = piece_row(piece, y);
        weight += sum_alpha(row.pixels, (size_t)(row.end - row.start));
    }
    return weight;
}

/* An image that fills just one hex's box is meant to be masked. */
static bool fills_box(const struct piece *piece)
{
    return piece->sprite->width == HEX_SIZE_PX && piece->sprite->height == HEX_SIZE_PX &&
           !piece->window.x && !piece->window.y;
}

static int kept_percent(struct looks *looks, uint32_t rule, const struct rule_image *image,
                        const struct rule_choice *choice)
{
    const struct ruleset *set = looks->set;
    const struct sprite *sprite = NULL;
    uint64_t kept = 0;
    FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles) {
        const struct piece *piece = looks_piece(looks, tile, image, choice);
        if (!piece || fills_box(piece))
            return 100;
        sprite = piece->sprite;
        kept += piece_weight(piece);
    }
    uint64_t whole = sprite ? sum_alpha(sprite->pixels, sprite->pixel_count) : 0;
    return whole ? (int)(kept * 100 / whole) : 100;
}

static bool takes_other_part(const struct ruleset *set, const struct cut *cut, uint32_t rule,
                             const struct rule_image *image)
{
    struct hex_offset here = rule_main_tile(set, rule)->offset;
    struct hex_offset there = rule_main_tile(set, cut->rule)->offset;
    return set->rules.items[rule].place != set->rules.items[cut->rule].place &&
           (here.x != there.x || here.y != there.y || image->center_x != cut->image->center_x ||
            image->center_y != cut->image->center_y);
}

static void weigh_cut(struct spoil_search *search, uint32_t rule, const struct rule_image *image,
                      const struct rule_choice *choice)
{
    text_id path = search->looks->set->frames.items[choice->frames.first].path;
    uint32_t *number = &search->cut_of_path[path];
    if (!*number) {
        if (!checker_has(search->looks->checker,
                         ARRAY_PUSH(&search->cuts, (struct cut){.kept_percent = -1})))
            return;
        *number = (uint32_t)search->cuts.count;
    }
    struct cut *best = &search->cuts.items[*number - 1];
    if (best->kept_percent >= LEAST_KEPT_PERCENT)
        return;
    bool is_sheet = best->image && takes_other_part(search->looks->set, best, rule, image);
    int percent = is_sheet ? 100 : kept_percent(search->looks, rule, image, choice);
    if (percent > best->kept_percent)
        *best = (struct cut){search->call, image, rule, path, percent};
}

/* Every tile has a copy of the rule's own images, so the main tile's stand for all. */
static void weigh_cuts(struct spoil_search *search, uint32_t rule)
{
    const struct ruleset *set = search->looks->set;
    const struct rule_tile *tile = rule_main_tile(set, rule);
    FOR_EACH_IN (image, set->images, tile->images)
        if (image->is_cut)
            FOR_EACH_IN (variant, set->variants, image->variants)
                FOR_EACH_IN (choice, set->choices, variant->choices)
                    weigh_cut(search, rule, image, choice);
}

static void report_cut(struct looks *looks, const struct cut *cut)
{
    const struct ruleset *set = looks->set;
    struct hex_offset middle = rule_main_tile(set, cut->rule)->offset;
    int x = offset_left_px(middle) + HEX_SIZE_PX / 2;
    int y = offset_top_px(middle) + HEX_SIZE_PX / 2;
    struct label fix =
        cut->image->center_x == x && cut->image->center_y == y
            ? label_printf("make it smaller, or give the rule more hexes, as * in its map=")
            : label_printf("center=%d,%d would put it on the rule's middle hex", x, y);
    const char *cause = checker_rule_name(looks->checker, cut->rule, cut->rule);
    checker_report_caused(looks->checker, cause, cut->call->blame, SEVERITY_WARNING, CODE_CUT_IMAGE,
                          "%d%% of %s lies outside the rule's hexes, and is cut away; %s",
                          100 - cut->kept_percent, ruleset_text(set, cut->path), fix.text);
}

/* Of the files that functions read, only that of a BLIT gives its colours. */
static void check_colours(void *context, struct slice file, bool is_argument)
{
    struct spoil_search *search = context;
    struct checker *checker = search->looks->checker;
    uint32_t number = names_find(&checker->art_names, file);
    bool is_blitted =
        slice_ends_with(slice_trim(slice_between(search->path.data, file.data)), "BLIT(");
    if (number == NO_NAME || search->is_read[number] || (is_argument && !is_blitted))
        return;
    search->is_read[number] = true;
    if (checker_covers_owner(checker, checker->art.items[number].owner) &&
        image_is_keyed_grey(search->loader, file))
        checker_report(checker, search->call->blame, SEVERITY_WARNING, CODE_GREY_IMAGE,
                       "%.*s is a grey PNG with a tRNS key, which the game draws in yellow; save "
                       "it as RGBA",
                       SLICE_ARGS(file));
}

static void check_files_of(struct spoil_search *search, const struct rule_variant *variant)
{
    const struct ruleset *set = search->looks->set;
    if (!variant->choices.count || search->is_walked[variant->choices.first])
        return;
    search->is_walked[variant->choices.first] = true;
    FOR_EACH_IN (choice, set->choices, variant->choices) {
        FOR_EACH_IN (frame, set->frames, choice->frames) {
            search->path = ruleset_slice(set, frame->path);
            path_visit_files(search->path, check_colours, search);
        }
    }
}

static void check_rule(struct spoil_search *search, uint32_t rule)
{
    const struct ruleset *set = search->looks->set;
    weigh_cuts(search, rule);
    FOR_EACH_IN (tile, set->tiles, set->rules.items[rule].tiles)
        FOR_EACH_IN (image, set->images, tile->images)
            FOR_EACH_IN (variant, set->variants, image->variants)
                check_files_of(search, variant);
}

void check_spoilt_images(struct looks *looks)
{
    struct checker *checker = looks->checker;
    const struct ruleset *set = looks->set;
    struct spoil_search search = {
        looks, image_loader_new(&set->image_sources),
        .is_read = checker_alloc(checker, checker->art.count, sizeof(bool)),
        .is_walked = checker_alloc(checker, set->choices.count, sizeof(bool)),
        .cut_of_path = checker_alloc(checker, set->text_starts.count, sizeof(uint32_t))};
    bool is_ready = search.loader && search.is_read && search.is_walked && search.cut_of_path;
    for (size_t i = 0; checker_has(checker, is_ready) && i < checker->calls.count; i++) {
        search.call = &checker->calls.items[i];
        if (checker_covers(checker, search.call->blame.link))
            for (size_t k = 0; k < search.call->rules.count; k++)
                check_rule(&search, search.call->rules.items[k]);
    }
    for (size_t i = 0; i < search.cuts.count; i++)
        if (search.cuts.items[i].kept_percent < LEAST_KEPT_PERCENT)
            report_cut(looks, &search.cuts.items[i]);
    free(search.cuts.items);
    image_loader_free(search.loader);
}
