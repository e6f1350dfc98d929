#include "base/hash.h"
#include "wml/preprocessor/scanner.h"

/* The place of symbols, and of errors that come before any file. */
static const struct text_source outside = {"terrac", NULL, "wesnoth"};

struct wml *wml_new(const struct wml_folders *folders, struct inputs *inputs, enum release release,
                    const char *version)
{
    struct wml *wml = calloc(1, sizeof *wml);
    if (!wml)
        return NULL;
    wml->folders = folders;
    wml->inputs = inputs;
    wml->release = release;
    wml->frames.arena = &wml->tree_arena;
    if (ARRAY_PUSH(&wml->frames.all, (struct frame){&outside, {NO_FRAME, 0}, NULL}) &&
        wml_define(wml, SLICE("WESNOTH_VERSION"), slice_of(version)))
        return wml;
    wml_free(wml);
    return NULL;
}

void wml_free(struct wml *wml)
{
    if (!wml)
        return;
    for (size_t i = 0; i < COUNT_OF(wml->levels); i++) {
        free(wml->levels[i].items.items);
        buffer_release(&wml->levels[i].text);
    }
    buffer_release(&wml->stream);
    buffer_release(&wml->scratch);
    free(wml->frames.all.items);
    buffer_release(&wml->frames.in_terrain);
    free(wml->remarks.items);
    names_release(&wml->remark_texts);
    free(wml->macros.items);
    free(wml->files.items);
    free(wml->looked.items);
    names_release(&wml->macro_names);
    names_release(&wml->file_names);
    arena_release(&wml->arena);
    arena_release(&wml->tree_arena);
    free(wml);
}

bool wml_define(struct wml *wml, struct slice name, struct slice body)
{
    struct macro *macro = arena_alloc(&wml->arena, sizeof *macro);
    const char *text = arena_string(&wml->arena, body);
    if (!macro || !text)
        return false;
    *macro = (struct macro){.source = outside, .body = {text, strcspn(text, "\xFE")}};
    macro->source.macro = macro_set(wml, name, macro);
    return macro->source.macro != NULL;
}

uint64_t wml_digest_of_symbols(const struct wml *wml)
{
    uint64_t digest = 0;
    for (uint32_t i = 0; i < wml->macros.count; i++) {
        struct slice body = wml->macros.items[i].current->body;
        digest = hash_text(names_text(&wml->macro_names, i), digest);
        digest = hash_bytes(body.data, body.size, digest);
    }
    return digest;
}

const struct wml_tag *wml_read(struct wml *wml, const struct wml_root *root, const char *path,
                               const struct wml_reading *reading)
{
    wml->reading = reading;
    struct parser *parser = parser_new(&wml->frames, reading->kept_tags, reading->reporter);
    if (!parser) {
        report_no_memory(reading->reporter);
        return NULL;
    }
    struct scanner scanner = {.wml = wml};
    wml->stream.size = 0;
    wml->nesting = 0;
    relay_open(&wml->relay, parser, reading->threads > 1);
    bool is_scanned = include_first(&scanner, root, path, &wml->stream);
    const struct wml_tag *tree = relay_close(&wml->relay, is_scanned ? &wml->stream : NULL);
    return remarks_report(wml) ? tree : NULL;
}

const struct wml_tag *wml_read_apart(struct wml *wml, const struct wml_root *root, const char *path,
                                     const struct wml_reading *reading)
{
    for (size_t i = 0; i < wml->macros.count; i++)
        wml->macros.items[i].before_apart = wml->macros.items[i].current;
    const struct wml_tag *tree = wml_read(wml, root, path, reading);
    for (size_t i = 0; i < wml->macros.count; i++) {
        struct macro_slot *slot = &wml->macros.items[i];
        if (slot->current && slot->current != slot->before_apart)
            slot->hidden = slot->current;
        slot->current = slot->before_apart;
    }
    return tree;
}

void wml_share_definitions(struct wml *wml)
{
    for (size_t i = 0; i < wml->macros.count; i++) {
        struct macro_slot *slot = &wml->macros.items[i];
        if (slot->hidden)
            slot->current = slot->hidden;
        slot->hidden = NULL;
    }
}

const struct wml_tag *wml_parse_plain(struct wml *wml, struct slice text,
                                      const struct reporter *reporter)
{
    struct slice clean = text.size ? source_text_clean(&wml->arena, text) : SLICE("");
    struct parser *parser = clean.data ? parser_new(&wml->frames, NULL, reporter) : NULL;
    if (!parser) {
        report_no_memory(reporter);
        return NULL;
    }
    wml->stream.size = 0;
    buffer_add_slice(&wml->stream, clean);
    const struct wml_tag *root = parser_finish(parser, &wml->stream);
    parser_release(parser);
    return root;
}

bool wml_has_read_under(const struct wml *wml, const struct wml_root *root)
{
    for (size_t i = 0; i < wml->files.count; i++)
        if (wml->files.items[i] && wml->files.items[i]->root == root)
            return true;
    return false;
}

struct origin wml_value_origin(const struct wml *wml, const struct wml_key *key)
{
    return (struct origin){.file = wml->frames.all.items[key->frame].source->file,
                           .line = key->line};
}

const char *wml_portable_name(const struct wml *wml, const char *shown, enum owner *owner)
{
    uint32_t number = names_find(&wml->file_names, slice_of(shown));
    *owner = number == NO_NAME ? OWNER_USER : wml->files.items[number]->root->owner;
    return number == NO_NAME ? shown : wml->files.items[number]->portable;
}
