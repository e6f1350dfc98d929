/* Draws scenes from their pieces, as a game on a GPU would, but with the game's own blend, so that
 * the result must be exact. */
#include "base/hash.h"
#include "base/rect.h"
#include "image/kernels/kernels.h"
#include "library/hosting.h"

enum { SHEET_PX = 512, MOST_SHEETS = 16, PIECE_PX = 256, MOST_IDS = 4096 };

typedef uint32_t picture_pixels[SHORE_HEIGHT_PX][SHORE_WIDTH_PX];

struct painter {
    struct terrac_scene *scene;
    struct terrac_atlas *atlas; /* or NULL */
    int64_t at_ms;
    bool is_foreground;
    int middle_x_px, middle_y_px;
    picture_pixels picture;
    uint32_t sheets[MOST_SHEETS][SHEET_PX * SHEET_PX];
    int revisions[MOST_SHEETS];
    int uploads;
};

static struct painter painter;

static const struct terrac_frame *frame_at(const struct terrac_piece *piece, int64_t at_ms)
{
    const struct terrac_frame *const *frame = piece->frames;
    int64_t into_ms = piece->loop_ms ? (at_ms + piece->start_ms) % piece->loop_ms : 0;
    for (; piece->loop_ms && into_ms >= (*frame)->duration_ms; frame++)
        into_ms -= (*frame)->duration_ms;
    return *frame;
}

static const uint32_t *place_on_sheet(const struct terrac_frame *frame)
{
    int sheet = frame->sheet;
    ck_assert(sheet >= 0 && sheet < MOST_SHEETS);
    if (painter.revisions[sheet] != terrac_atlas_revision(painter.atlas, sheet)) {
        painter.revisions[sheet] = terrac_atlas_revision(painter.atlas, sheet);
        ck_assert(terrac_atlas_draw(painter.atlas, sheet, painter.sheets[sheet], SHEET_PX, NULL));
        painter.uploads++;
    }
    return painter.sheets[sheet] + frame->sheet_y_px * SHEET_PX + frame->sheet_x_px;
}

static void paint_piece(void *context, const struct terrac_piece *piece)
{
    (void)context;
    static uint32_t own[PIECE_PX * SHEET_PX];
    const struct terrac_frame *frame = frame_at(piece, painter.at_ms);
    if (piece->is_foreground != painter.is_foreground || !frame->width_px)
        return;
    ck_assert(frame->width_px <= PIECE_PX && frame->height_px <= PIECE_PX);
    ck_assert((frame->sheet >= 0) == (painter.atlas != NULL));
    terrac_frame_draw(frame, own, SHEET_PX);
    const uint32_t *pixels = painter.atlas ? place_on_sheet(frame) : own;
    struct rect place = {painter.middle_x_px + frame->x_px, painter.middle_y_px + frame->y_px,
                         frame->width_px, frame->height_px};
    struct rect shown = rect_intersect(place, (struct rect){0, 0, SHORE_WIDTH_PX, SHORE_HEIGHT_PX});
    for (int y = shown.y; shown.width && y < shown.y + shown.height; y++)
        plain_kernels.blend(&painter.picture[y][shown.x],
                            pixels + (y - place.y) * SHEET_PX + shown.x - place.x,
                            (size_t)shown.width);
}

static void paint_half(bool is_foreground)
{
    painter.is_foreground = is_foreground;
    for (int y = 0; y < SHORE_ROWS; y++) {
        for (int parity = 1; parity >= 0; parity--) {
            for (int x = parity; x < SHORE_COLUMNS; x += 2) {
                terrac_scene_hex_to_pixel(painter.scene, NULL, x, y, &painter.middle_x_px,
                                          &painter.middle_y_px);
                ck_assert(terrac_scene_pieces(painter.scene, x, y, painter.atlas, paint_piece, NULL,
                                              NULL));
            }
        }
    }
}

static void check_against(enum terrac_part part)
{
    static picture_pixels drawn;
    ck_assert(terrac_scene_draw(painter.scene, NULL, painter.at_ms, part, drawn[0], SHORE_WIDTH_PX,
                                NULL));
    int wrong = 0;
    for (int y = 0; y < SHORE_HEIGHT_PX; y++)
        for (int x = 0; x < SHORE_WIDTH_PX; x++)
            wrong += (drawn[y][x] & 0xFFFFFF) != (painter.picture[y][x] & 0xFFFFFF);
    ck_assert_int_eq(wrong, 0);
}

static void check_painting(int64_t at_ms)
{
    painter.at_ms = at_ms;
    memset(painter.picture, 0, sizeof painter.picture);
    paint_half(false);
    check_against(TERRAC_BACKGROUND);
    paint_half(true);
    check_against(TERRAC_WHOLE);
}

/* 1.18 has black under the map, as the painter does. */
static struct terrac_rules *open_painter(void)
{
    write_file("blink.cfg", "[terrain_graphics]\n[tile]\nx,y=0,0\ntype=Gg\n[image]\nlayer=5\n"
                            "name=\"grass/green[,2,3].png~O(0.3):[70,130,90]\"\n"
                            "[/image]\n[/tile]\n[/terrain_graphics]\n");
    struct terrac_source sources[] = {{TERRAC_SOURCE_RELEASE, "1.18"},
                                      {TERRAC_SOURCE_RULES, "blink.cfg"}};
    struct terrac_rules *rules = terrac_rules_load(sources, 2, &log_to_record);
    memset(painter.revisions, 0, sizeof painter.revisions);
    painter.scene = shore_scene(rules, "dusk");
    painter.atlas = NULL;
    return rules;
}

static void close_painter(struct terrac_rules *rules)
{
    terrac_atlas_free(painter.atlas);
    terrac_scene_free(painter.scene);
    terrac_rules_free(rules);
}

START_TEST(the_pieces_own_pixels_make_the_picture)
{
    struct terrac_rules *rules = open_painter();
    check_painting(0);
    check_painting(1234);
    close_painter(rules);
}
END_TEST

START_TEST(an_atlas_makes_the_picture_and_grows_with_the_scene)
{
    struct terrac_rules *rules = open_painter();
    painter.atlas = terrac_atlas_new(rules, SHEET_PX, NULL);
    ck_assert_int_eq(terrac_atlas_revision(painter.atlas, 0), 0);
    ck_assert(terrac_atlas_add(painter.atlas, painter.scene, NULL));
    int sheets = 0;
    while (terrac_atlas_revision(painter.atlas, sheets))
        sheets++;
    painter.uploads = 0;
    for (int64_t at_ms = 0; at_ms < 1600; at_ms += 450)
        check_painting(at_ms);
    ck_assert(sheets > 1 && painter.uploads <= sheets);
    painter.uploads = 0;
    ck_assert(terrac_scene_set(painter.scene, 4, 3, "Aa", NULL));
    check_painting(0);
    ck_assert_int_gt(painter.uploads, 0);
    close_painter(rules);
}
END_TEST

struct uploads {
    uint64_t digests[MOST_IDS];
    int reused;
};

static void upload_frames(void *context, const struct terrac_piece *piece)
{
    static uint32_t pixels[PIECE_PX * PIECE_PX];
    struct uploads *uploads = context;
    for (size_t i = 0; i < piece->frame_count; i++) {
        const struct terrac_frame *frame = piece->frames[i];
        ck_assert(frame->id >= 0 && frame->id < MOST_IDS);
        assert_contains(frame->path, "terrain/");
        terrac_frame_draw(frame, pixels, (size_t)frame->width_px);
        uint64_t digest = hash_bytes(pixels, (size_t)(frame->width_px * frame->height_px) * 4, 0);
        ck_assert(!uploads->digests[frame->id] || uploads->digests[frame->id] == digest);
        uploads->reused += uploads->digests[frame->id] != 0;
        uploads->digests[frame->id] = digest;
    }
}

START_TEST(an_id_stands_for_the_same_pixels_at_any_time_of_day)
{
    struct terrac_rules *rules = open_painter();
    static struct uploads uploads;
    for (int i = 0; i < 2 * SHORE_COLUMNS * SHORE_ROWS; i++) {
        ck_assert(terrac_scene_set_time(painter.scene, i % 2 ? "dusk" : "dawn", NULL));
        ck_assert(terrac_scene_pieces(painter.scene, i / 2 % SHORE_COLUMNS, i / 2 / SHORE_COLUMNS,
                                      NULL, upload_frames, &uploads, NULL));
    }
    ck_assert_int_gt(uploads.reused, 100);
    close_painter(rules);
}
END_TEST

START_TEST(mistakes_with_an_atlas_are_refused)
{
    struct terrac_rules *rules = open_painter();
    struct terrac_rules *others = terrac_rules_load(NULL, 0, NULL);
    ck_assert_ptr_null(terrac_atlas_new(rules, 127, &log_to_record));
    ck_assert_ptr_null(terrac_atlas_new(rules, 8193, &log_to_record));
    assert_contains(recorded(), "from 128 to the limit of 8192 pixels, not 8193");
    painter.atlas = terrac_atlas_new(others, 128, NULL);
    ck_assert(!terrac_atlas_add(painter.atlas, painter.scene, NULL));
    ck_assert(!terrac_scene_pieces(painter.scene, 1, 1, painter.atlas, paint_piece, NULL,
                                   &log_to_record));
    assert_contains(recorded(), "made with different rules");
    ck_assert(!terrac_atlas_draw(painter.atlas, 0, painter.sheets[0], SHEET_PX, &log_to_record));
    assert_contains(recorded(), "the atlas has no sheet 0");
    ck_assert(!terrac_scene_pieces(painter.scene, -1, 1, NULL, paint_piece, NULL, &log_to_record));
    assert_contains(recorded(), "hex -1,1 is off the map");
    close_painter(rules);
    terrac_rules_free(others);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, the_pieces_own_pixels_make_the_picture);
    tcase_add_test(tests, an_atlas_makes_the_picture_and_grows_with_the_scene);
    tcase_add_test(tests, an_id_stands_for_the_same_pixels_at_any_time_of_day);
    tcase_add_test(tests, mistakes_with_an_atlas_are_refused);
}
