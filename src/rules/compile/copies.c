/* Writes the draft as rules, one for each rotation. A copy that lacks an image is kept too, without
 * its images, so that `explain` can say what was looked for. */
#include "rules/compile/compiler.h"
#include "rules/compile/rotation.h"

struct turn {
    text_id rotations; /* 0 if the copy is not turned at all */
    struct slice names[HEX_DIR_COUNT];
    unsigned sixths;
};

/* Whether the digit that starts `text` names a direction. Added to the turn, it may go round once.
 */
static bool names_direction(struct slice text, unsigned sixths)
{
    return text.size && is_digit(text.data[0]) &&
           (unsigned)(text.data[0] - '0') + sixths < 2 * HEX_DIR_COUNT;
}

/* The result lasts until the next call. */
static struct slice replace_rotations(struct compiler *compiler, struct slice text,
                                      const struct turn *turn)
{
    if (!turn->rotations || !slice_find(text, "@R"))
        return text;
    struct buffer *out = &compiler->name;
    out->size = 0;
    for (const char *mark; (mark = slice_find(text, "@R"));) {
        size_t at = (size_t)(mark - text.data);
        bool is_direction = names_direction(slice_from(text, at + 2), turn->sixths);
        unsigned digit = is_direction ? (unsigned)(mark[2] - '0') : 0;
        struct slice name =
            is_direction ? turn->names[(digit + turn->sixths) % HEX_DIR_COUNT] : SLICE("@R");
        if (!builder_spend(compiler->builder, name.size))
            break;
        buffer_append(out, text.data, at);
        buffer_add_slice(out, name);
        text = slice_from(text, at + 2 + is_direction);
    }
    buffer_add_slice(out, text);
    builder_check(compiler->builder, !out->failed);
    return buffer_slice(out);
}

static uint32_t turn_flag(struct compiler *compiler, uint32_t written, const struct turn *turn)
{
    struct turned_flag *turned = &compiler->turned_flags.items[written];
    if (turned->rotations != turn->rotations)
        *turned = (struct turned_flag){turn->rotations, {NONE, NONE, NONE, NONE, NONE, NONE}};
    uint32_t *flag = &turned->flags[turn->sixths];
    if (*flag == NONE) {
        struct slice name = names_slice(&compiler->written_flags, written);
        *flag = builder_flag(compiler->builder, replace_rotations(compiler, name, turn));
    }
    return *flag;
}

/* Gives the first variant that has no choice, and stops there; or NONE. */
static uint32_t write_variants(struct compiler *compiler, const struct turn *turn)
{
    struct builder *builder = compiler->builder;
    struct draft *draft = &compiler->draft;
    for (size_t i = 0; i < draft->images.count; i++) {
        struct draft_image *image = &draft->images.items[i];
        if (!image->is_used)
            continue;
        image->written_variants = SPAN_BEGIN(builder, variants);
        image->hash = 0;
        FOR_EACH_IN (drafted, draft->variants, image->record.variants) {
            struct rule_variant variant = drafted->record;
            struct slice name = replace_rotations(compiler, drafted->name, turn);
            variant.name = builder_text(builder, name);
            if (!builder_spend(builder, name.size) ||
                !choices_find(compiler, &variant, &image->hash) ||
                !BUILDER_ADD(builder, variants, variant))
                return NONE;
            if (!variant.choices.count)
                return (uint32_t)builder->set->variants.count - 1;
        }
        SPAN_END(builder, variants, image->written_variants);
    }
    return NONE;
}

static struct span write_flags(struct compiler *compiler, struct draft_list list,
                               const struct turn *turn)
{
    struct builder *builder = compiler->builder;
    const struct draft_link *links = compiler->draft.links.items;
    struct span flags = SPAN_BEGIN(builder, numbers);
    for (uint32_t link = list.first; link != NONE; link = links[link].next) {
        uint32_t flag = turn_flag(compiler, links[link].item, turn);
        if (!BUILDER_ADD(builder, numbers, flag))
            break;
        flags.count++;
    }
    return flags;
}

static struct span write_images(struct compiler *compiler, const struct draft_tile *tile,
                                const struct turn *turn, uint32_t *hash)
{
    struct builder *builder = compiler->builder;
    const struct draft_link *links = compiler->draft.links.items;
    struct span images = SPAN_BEGIN(builder, images);
    for (uint32_t link = tile->images.first; link != NONE; link = links[link].next) {
        const struct draft_image *drafted = &compiler->draft.images.items[links[link].item];
        struct rule_image image = drafted->record;
        image.variants = drafted->written_variants;
        if (image.is_cut && drafted->has_base) {
            image.base_x -= offset_left_px(tile->offset);
            image.base_y -= offset_top_px(tile->offset);
        }
        image_base_turn(&image, turn->sixths);
        *hash += drafted->hash;
        if (!BUILDER_ADD(builder, images, image))
            break;
        images.count++;
    }
    return images;
}

static bool write_copy(struct compiler *compiler, const struct turn *turn)
{
    struct builder *builder = compiler->builder;
    const struct draft *draft = &compiler->draft;
    struct rule rule = draft->record;
    rule.rotation = turn->sixths;
    rule.dropped_by = write_variants(compiler, turn);
    rule.tiles = SPAN_BEGIN(builder, tiles);
    for (size_t i = 0; i < draft->tiles.count; i++) {
        const struct draft_tile *drafted = &draft->tiles.items[i];
        struct rule_tile tile = {.offset = drafted->offset,
                                 .type_list = drafted->type_list,
                                 .no_draw = drafted->no_draw};
        for (size_t use = 0; use < FLAG_USE_COUNT; use++)
            tile.flags[use] = write_flags(compiler, drafted->flags[use], turn);
        if (!rule_is_dropped(&rule))
            tile.images = write_images(compiler, drafted, turn, &rule.hash);
        if (!BUILDER_ADD(builder, tiles, tile))
            return false;
    }
    SPAN_END(builder, tiles, rule.tiles);
    rule.hash = rule_hash_of_sum(rule.hash);
    if (turn->rotations)
        tiles_turn(builder->set->tiles.items + rule.tiles.first, rule.tiles.count, turn->sixths);
    return builder_add_rule(builder, rule);
}

static bool has_stray_mark(struct slice name, bool is_turned)
{
    for (const char *mark; (mark = slice_find(name, "@R"));) {
        name = slice_between(mark + 2, name.data + name.size);
        if (!is_turned || !names_direction(name, HEX_DIR_COUNT - 1))
            return true;
    }
    return false;
}

/* A stray @R in an image's name shows as a missing file, but in a flag nothing would reveal it. */
static void note_stray_marks(struct compiler *compiler, bool is_turned)
{
    const struct draft *draft = &compiler->draft;
    for (size_t i = 0; i < draft->tiles.count; i++) {
        for (size_t use = 0; use < FLAG_USE_COUNT; use++) {
            for (uint32_t link = draft->tiles.items[i].flags[use].first; link != NONE;
                 link = draft->links.items[link].next) {
                struct slice name =
                    names_slice(&compiler->written_flags, draft->links.items[link].item);
                if (!has_stray_mark(name, is_turned))
                    continue;
                compiler_note(compiler, compiler->builder->at, CODE_BAD_ROTATIONS,
                              "@R stays as written in the flag '%.*s', since %s", SLICE_ARGS(name),
                              is_turned ? "only @R0 to @R6 name a direction in every turn"
                                        : "the rule has no rotations=");
                return;
            }
        }
    }
}

bool copies_write(struct compiler *compiler, struct slice rotations)
{
    struct builder *builder = compiler->builder;
    struct turn turn = {0};
    if (!compiler->draft.tiles.count)
        return !builder->failed;
    note_stray_marks(compiler, rotations.size > 0);
    if (!rotations.size)
        return write_copy(compiler, &turn);

    size_t count = 0;
    struct slice name;
    for (struct slice rest = rotations; slice_next_item(&rest, ',', &name); count++)
        turn.names[count % HEX_DIR_COUNT] = name;
    if (count == HEX_DIR_COUNT)
        turn.rotations = builder_text(builder, rotations);
    else
        compiler_note(compiler, builder->at, CODE_BAD_ROTATIONS,
                      "rotations= has %zu names and needs 6, so no copy is turned and @R stays as "
                      "written; write 'skip' for a turn to leave out",
                      count);
    for (unsigned position = 0; slice_next_item(&rotations, ',', &name); position++) {
        turn.sixths = turn.rotations ? position : 0;
        if (!slice_is(name, "skip") && !write_copy(compiler, &turn))
            return false;
    }
    return !builder->failed;
}
