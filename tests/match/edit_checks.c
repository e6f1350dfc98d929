/* Check's assertions are slow even when they hold, so the loops here call it only to fail. */
#include "match/edit_checks.h"

#include "inspect/diff/hexes.h"
#include "inspect/explain/report.h"
#include "render/compose.h"
#include "support/support.h"

static struct hex hex_of(const struct map *map, size_t index)
{
    return (struct hex){(int)(index % (size_t)map->width), (int)(index / (size_t)map->width)};
}

static void check_same_outcomes(const struct match *edited, const struct match *fresh)
{
    for (size_t rule = 0; rule < fresh->set->rules.count; rule++) {
        struct rule_outcome a = edited->outcomes[rule];
        struct rule_outcome b = fresh->outcomes[rule];
        if (a.pivot != b.pivot || a.applications.count != b.applications.count)
            ck_abort_msg("rule %zu applies %u times from pivot %u, not %u times from %u", rule,
                         a.applications.count, a.pivot, b.applications.count, b.pivot);
    }
}

static void check_same_flags(const struct match *edited, const struct match *fresh)
{
    struct rect area = grid_area(fresh->grid);
    struct record a;
    struct record b;
    if (!record_init(&a, edited, area, recorder) || !record_init(&b, fresh, area, recorder) ||
        memcmp(a.first_claim, b.first_claim, (area_cell_count(area) + 1) * sizeof(uint32_t)) != 0 ||
        memcmp(a.claims.items, b.claims.items, b.claims.count * sizeof(struct claim)) != 0)
        ck_abort_msg("the flags, or their setters, differ");
    record_release(&a);
    record_release(&b);
}

static void fill_stack(const struct edition *edition, struct hex hex, shown_images *stack)
{
    stack->count = 0;
    if (!scene_stack(&edition->scene, hex, STACK_WHOLE, stack, recorder))
        ck_abort_msg("%s", recorded());
}

typedef bool image_test(const struct shown_image *a, const struct shown_image *b);

static bool is_identical(const struct shown_image *a, const struct shown_image *b)
{
    return a->tile == b->tile && a->image == b->image && a->variant == b->variant &&
           a->frame == b->frame && a->start_ms == b->start_ms && a->piece == b->piece;
}

static bool walks_alike(const struct shown_image *a, const struct shown_image *b)
{
    return a->frame->path == b->frame->path && a->image->layer == b->image->layer;
}

static bool stacks_pass(const shown_images stacks[2], image_test *test)
{
    bool passes = stacks[0].count == stacks[1].count;
    for (size_t i = 0; passes && i < stacks[0].count; i++)
        passes = test(&stacks[0].items[i], &stacks[1].items[i]);
    return passes;
}

void check_same_match(const struct edition *edited, const struct edition *fresh)
{
    check_same_outcomes(edited->match, fresh->match);
    check_same_flags(edited->match, fresh->match);
    shown_images stacks[2] = {0};
    for (size_t i = 0; i < map_hex_count(fresh->map); i++) {
        struct hex hex = hex_of(fresh->map, i);
        fill_stack(edited, hex, &stacks[0]);
        fill_stack(fresh, hex, &stacks[1]);
        if (!terrain_equals(map_get(edited->map, hex), map_get(fresh->map, hex)) ||
            !stacks_pass(stacks, is_identical))
            ck_abort_msg("hex %d,%d differs", hex.x, hex.y);
    }
    free(stacks[0].items);
    free(stacks[1].items);
}

static bool outcomes_equal(const outcomes *a, const outcomes *b)
{
    bool equal = a->count == b->count;
    for (size_t i = 0; equal && i < a->count; i++)
        equal = memcmp(&a->items[i].attempt, &b->items[i].attempt, sizeof(struct attempt)) == 0 &&
                memcmp(&a->items[i].verdict, &b->items[i].verdict, sizeof(struct verdict)) == 0;
    return equal;
}

static bool wordings_equal(const struct explain_report answers[2])
{
    struct buffer json[2] = {0};
    explain_report_json(&json[0], &answers[0]);
    explain_report_json(&json[1], &answers[1]);
    bool equal = json[0].size && strcmp(buffer_text(&json[0]), buffer_text(&json[1])) == 0;
    buffer_release(&json[0]);
    buffer_release(&json[1]);
    return equal;
}

void check_same_explanation(const struct edition *edited, const struct edition *fresh,
                            struct hex hex, bool in_words)
{
    struct explain_report answers[2];
    const struct explanation *a = &answers[0].explanation;
    const struct explanation *b = &answers[1].explanation;
    if (!explain_report_init(&answers[0], &edited->scene, hex, (struct question){0}, recorder) ||
        !explain_report_init(&answers[1], &fresh->scene, hex, (struct question){0}, recorder) ||
        !outcomes_equal(&a->won, &b->won) || !outcomes_equal(&a->lost, &b->lost) ||
        !outcomes_equal(&a->frame_losses, &b->frame_losses) ||
        (in_words && !wordings_equal(answers)))
        ck_abort_msg("hex %d,%d is explained otherwise; %s", hex.x, hex.y, recorded());
    explain_report_release(&answers[0]);
    explain_report_release(&answers[1]);
}

void check_same_fortunes(const struct edition *edited, const struct edition *fresh, uint32_t rule)
{
    uint8_t *a = call_fortunes(edited->match, rule, recorder);
    uint8_t *b = call_fortunes(fresh->match, rule, recorder);
    if (!a || !b || memcmp(a, b, map_hex_count(fresh->map)) != 0)
        ck_abort_msg("rule %u wins and loses elsewhere", rule);
    free(a);
    free(b);
}

/* By map_index, for free(). */
static bool *told_changes(const struct edition *edited)
{
    hex_list changed = {0};
    bool *is_told = calloc(map_hex_count(edited->map), sizeof *is_told);
    if (!scene_changes(&edited->scene, edition_past(edited), &changed, recorder))
        ck_abort_msg("%s", recorded());
    for (size_t i = 0; i < changed.count; i++) {
        struct hex hex = changed.items[i];
        if (!map_contains(edited->map, hex) || is_told[map_index(edited->map, hex)])
            ck_abort_msg("%d,%d is off the map, or told twice", hex.x, hex.y);
        is_told[map_index(edited->map, hex)] = true;
    }
    free(changed.items);
    return is_told;
}

void check_changes(const struct edition *edited, const struct edition *before,
                   const struct edition *after)
{
    bool *is_told = told_changes(edited);
    shown_images stacks[2] = {0};
    for (size_t i = 0; i < map_hex_count(edited->map); i++) {
        struct hex hex = hex_of(edited->map, i);
        fill_stack(before, hex, &stacks[0]);
        fill_stack(after, hex, &stacks[1]);
        if (is_told[i] ? !edited->scene.spill_width_px && stacks_pass(stacks, is_identical)
                       : !stacks_pass(stacks, walks_alike))
            ck_abort_msg("%d,%d is wrongly %s", hex.x, hex.y, is_told[i] ? "told" : "left out");
    }
    free(stacks[0].items);
    free(stacks[1].items);
    free(is_told);
}

static struct bitmap draw(const struct edition *edition)
{
    struct picture picture = scene_picture(&edition->scene);
    struct bitmap bitmap;
    ck_assert(bitmap_create(&bitmap, picture.width, picture.height, NULL, recorder));
    struct canvas canvas = canvas_of(&bitmap);
    ck_assert_msg(picture_draw(&picture, &canvas, 1, recorder), "%s", recorded());
    return bitmap;
}

/* By map_index, for free(). The rim of the picture counts for the nearest hex. */
static bool *redrawn_hexes(const struct map *map, const struct bitmap *a, const struct bitmap *b)
{
    bool *is_redrawn = calloc(map_hex_count(map), sizeof *is_redrawn);
    for (size_t i = 0; i < bitmap_area(a); i++) {
        if (!pixels_differ(a->pixels[i], b->pixels[i]))
            continue;
        struct hex hex = hex_at_pixel((int)(i % (size_t)a->width), (int)(i / (size_t)a->width));
        hex =
            (struct hex){int_clamp(hex.x, 0, map->width - 1), int_clamp(hex.y, 0, map->height - 1)};
        is_redrawn[map_index(map, hex)] = true;
    }
    return is_redrawn;
}

void check_pixels(const struct edition *edited, const struct edition *before,
                  const struct edition *after)
{
    const struct map *map = edited->map;
    struct bitmap pictures[] = {draw(before), draw(after), draw(edited)};
    ck_assert(memcmp(pictures[1].pixels, pictures[2].pixels,
                     bitmap_area(&pictures[1]) * sizeof(uint32_t)) == 0);
    bool *is_redrawn = redrawn_hexes(map, &pictures[0], &pictures[1]);
    bool *is_told = told_changes(edited);
    struct hexes_diff diff;
    ck_assert(hexes_diff_find(&diff, &before->scene, &edited->scene, 1, recorder));
    for (size_t i = 0; i < map_hex_count(map); i++) {
        struct hex hex = hex_of(map, i);
        if ((is_redrawn[i] && !is_told[i]) ||
            is_redrawn[i] != ((hexes_diff_at(&diff, hex) & CHANGED_PIXELS) != 0))
            ck_abort_msg("the pixels of %d,%d are not told truly", hex.x, hex.y);
    }
    hexes_diff_release(&diff);
    free(is_told);
    free(is_redrawn);
    for (size_t i = 0; i < COUNT_OF(pictures); i++)
        bitmap_release(&pictures[i]);
}
