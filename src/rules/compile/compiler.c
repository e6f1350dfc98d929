#include "rules/compile/compiler.h"

/* All places in one file share the pointer to its name, and a few files hold nearly all places. */
static uint32_t file_of(struct compiler *compiler, const char *shown)
{
    struct recent_file *recent =
        &compiler->recent_files[(uintptr_t)shown / 8 % COUNT_OF(compiler->recent_files)];
    if (recent->shown == shown)
        return recent->number;
    struct builder *builder = compiler->builder;
    enum owner owner;
    const char *portable = wml_portable_name(compiler->wml, shown, &owner);
    struct source_file file = {builder_text(builder, slice_of(shown)),
                               builder_text(builder, slice_of(portable)), owner};
    *recent = (struct recent_file){shown, builder_file(builder, file)};
    return recent->number;
}

static struct source_place place_of(struct compiler *compiler, const struct origin *at)
{
    struct builder *builder = compiler->builder;
    struct source_place place = {file_of(compiler, at->file), at->line, 0, NONE};
    if (at->caller) {
        place.macro = builder_text(builder, slice_of(at->macro));
        place.caller = builder_shared_place(builder, place_of(compiler, at->caller));
    }
    return place;
}

uint32_t compiler_place(struct compiler *compiler, const struct origin *at)
{
    if (!at || !at->file)
        return NONE;
    struct builder *builder = compiler->builder;
    struct source_place place = place_of(compiler, at);
    return BUILDER_ADD(builder, places, place) ? (uint32_t)builder->set->places.count - 1 : NONE;
}

void compiler_note(struct compiler *compiler, const struct origin *at, enum code code,
                   const char *format, ...)
{
    struct builder *builder = compiler->builder;
    struct buffer message = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&message, format, arguments);
    va_end(arguments);
    struct source_note note = {code, builder_text(builder, buffer_slice(&message)),
                               compiler_place(compiler, at), false};
    builder_check(builder, !message.failed && BUILDER_ADD(builder, notes, note));
    buffer_release(&message);
}

bool compiler_expand(struct compiler *compiler, struct slice list)
{
    struct builder *builder = compiler->builder;
    enum expansion_result result = brackets_expand(&compiler->expansion, list);
    if (result == EXPANSION_MALFORMED)
        compiler_note(compiler, builder->at, CODE_BAD_BRACKETS,
                      "the brackets in '%.*s' are malformed or of different lengths, so the list "
                      "ends there",
                      SLICE_ARGS(list));
    if (result == EXPANSION_TOO_LONG)
        builder_refuse(builder, "a list's brackets give", LIMIT_BRACKET_ITEMS, "items, or 16 MiB");
    return builder_check(builder, result != EXPANSION_NO_MEMORY) &&
           builder_spend(builder, list.size + compiler->expansion.text.size +
                                      compiler->expansion.ends.count * sizeof(struct rule_frame));
}

static bool list_fits_map(const struct ruleset *set, uint32_t list, const struct map *map)
{
    for (size_t i = 0; i < map->codes.count; i++)
        if (type_list_fits(set, list, map->codes.items[i].terrain))
            return true;
    return type_list_fits(set, list, NULL_TERRAIN);
}

static bool is_wanted(struct compiler *compiler)
{
    const struct ruleset *set = compiler->builder->set;
    if (!compiler->only_map)
        return true;
    for (size_t list = compiler->fits_map.count; list < set->type_lists.count; list++)
        if (!ARRAY_PUSH(&compiler->fits_map,
                        list_fits_map(set, (uint32_t)list, compiler->only_map)))
            return builder_check(compiler->builder, false);
    for (size_t i = 0; i < compiler->draft.tiles.count; i++)
        if (!compiler->fits_map.items[compiler->draft.tiles.items[i].type_list])
            return false;
    return true;
}

static bool compile_tag(struct compiler *compiler, const struct wml_tag *tag)
{
    struct builder *builder = compiler->builder;
    builder->at = &tag->at;
    builder->set->facts.tag_count += compiler->group != GROUP_BUILT_IN;
    bool compiled = draft_read(compiler, tag) &&
                    (!is_wanted(compiler) || copies_write(compiler, wml_value(tag, "rotations")));
    builder->at = NULL;
    return compiled;
}

bool compile_children(struct compiler *compiler, const struct wml_tag *parent,
                      enum rule_group group)
{
    compiler->group = group;
    size_t tag_count = 0;
    FOR_EACH_CHILD (tag, parent, "terrain_graphics")
        tag_count++;
    builder_expect(compiler->builder, tag_count);
    FOR_EACH_CHILD (tag, parent, "terrain_graphics")
        if (!compile_tag(compiler, tag))
            return false;
    return !compiler->builder->failed;
}

bool compile_built_in_rule(struct compiler *compiler)
{
    const struct wml_key name = {.name = SLICE("name"), .value = SLICE("off-map/alpha.png")};
    const struct wml_key layer = {SLICE("layer"), SLICE("-1000"), .earlier = &name};
    struct wml_tag image = {.name = SLICE("image"), .last_key = &layer};
    const struct wml_key x = {.name = SLICE("x"), .value = SLICE("0")};
    const struct wml_key y = {SLICE("y"), SLICE("0"), .earlier = &x};
    const struct wml_key type = {SLICE("type"), SLICE("_off^_usr"), .earlier = &y};
    const struct wml_key flag = {SLICE("set_no_flag"), SLICE("base"), .earlier = &type};
    struct wml_tag tile = {.name = SLICE("tile"), .last_key = &flag, .first_child = &image};
    compiler->group = GROUP_BUILT_IN;
    return compile_tag(compiler, &(struct wml_tag){.first_child = &tile});
}

void compiler_release(struct compiler *compiler)
{
    free(compiler->draft.tiles.items);
    free(compiler->draft.links.items);
    free(compiler->draft.images.items);
    free(compiler->draft.variants.items);
    free(compiler->draft.anchors.items);
    free(compiler->turned_flags.items);
    free(compiler->found.items);
    free(compiler->fits_map.items);
    expansion_release(&compiler->expansion);
    buffer_release(&compiler->name);
    buffer_release(&compiler->choice);
    buffer_release(&compiler->path);
    names_release(&compiler->written_flags);
    names_release(&compiler->searches);
    image_finder_release(&compiler->finder);
}
