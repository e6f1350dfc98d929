#include "wml/preprocessor/scanner.h"
#include "wml/snapshot.h"

struct writer {
    const struct wml *wml;
    struct buffer *out;
    struct names texts, origins;
};

static void put_number(struct writer *writer, size_t number)
{
    uint32_t narrow = (uint32_t)number;
    buffer_append(writer->out, &narrow, sizeof narrow);
}

/* Writes the key's number, and tells whether it is new. */
static bool put_name(struct writer *writer, struct names *names, struct slice key)
{
    uint32_t count = names_count(names);
    uint32_t number = names_intern(names, key);
    writer->out->failed |= number == NO_NAME;
    put_number(writer, number);
    return number == count;
}

static void put_slice(struct writer *writer, struct slice text)
{
    if (!text.data) {
        put_number(writer, SNAPSHOT_NULL);
    } else if (put_name(writer, &writer->texts, text)) {
        put_number(writer, text.size);
        buffer_add_slice(writer->out, text);
        buffer_add_char(writer->out, '\0');
    }
}

static void put_text(struct writer *writer, const char *text)
{
    put_slice(writer, text ? slice_of(text) : (struct slice){0});
}

static void put_inputs(struct writer *writer)
{
    put_number(writer, writer->wml->looked.count);
    for (size_t i = 0; i < writer->wml->looked.count; i++) {
        const struct input *input = writer->wml->looked.items[i];
        put_text(writer, input->path);
        buffer_append(writer->out, &input->fingerprint, sizeof input->fingerprint);
    }
}

static void put_files(struct writer *writer)
{
    put_number(writer, writer->wml->files.count);
    for (size_t i = 0; i < writer->wml->files.count; i++) {
        const struct wml_file *file = writer->wml->files.items[i];
        put_text(writer, file->path);
        put_text(writer, file->shown);
        put_text(writer, file->portable);
    }
}

static void put_macro(struct writer *writer, const struct macro *macro)
{
    put_text(writer, macro->source.file);
    put_text(writer, macro->source.domain);
    put_number(writer, macro->file
                           ? names_find(&writer->wml->file_names, slice_of(macro->file->shown))
                           : SNAPSHOT_NULL);
    put_number(writer, macro->line);
    put_number(writer, macro->body_line);
    put_slice(writer, macro->body);
    put_slice(writer, macro->deprecation);
    put_text(writer, macro->redefinition);
    put_number(writer, macro->parameter_count);
    put_number(writer, macro->optional_count);
    for (size_t i = 0; i < macro->parameter_count; i++)
        put_slice(writer, macro->parameters[i]);
    for (size_t i = 0; i < macro->optional_count; i++) {
        put_slice(writer, macro->optionals[i].name);
        put_slice(writer, macro->optionals[i].default_text);
        put_number(writer, macro->optionals[i].line);
    }
}

static void put_macros(struct writer *writer)
{
    const struct wml *wml = writer->wml;
    put_number(writer, wml->macros.count);
    for (uint32_t i = 0; i < wml->macros.count; i++) {
        const struct macro *macro = wml->macros.items[i].current;
        put_slice(writer, names_slice(&wml->macro_names, i));
        put_number(writer, macro != NULL);
        if (macro)
            put_macro(writer, macro);
    }
}

static void put_origin(struct writer *writer, const struct origin *at)
{
    put_text(writer, at->file);
    put_number(writer, at->line);
    put_text(writer, at->macro);
    uintptr_t address = (uintptr_t)at->caller;
    if (!at->caller)
        put_number(writer, SNAPSHOT_NULL);
    else if (put_name(writer, &writer->origins,
                      (struct slice){(const char *)&address, sizeof address}))
        put_origin(writer, at->caller);
}

static void put_key(struct writer *writer, const struct wml_key *key)
{
    put_slice(writer, key->name);
    put_slice(writer, key->value);
    put_text(writer, wml_value_origin(writer->wml, key).file);
    put_number(writer, key->line);
    for (const struct wml_piece *piece = key->pieces; piece; piece = piece->next) {
        put_number(writer, piece->start);
        put_number(writer, piece->end);
        put_text(writer, piece->domain);
    }
    put_number(writer, SNAPSHOT_NULL);
}

static void put_tag(struct writer *writer, const struct wml_tag *tag, const char *left_out)
{
    put_slice(writer, tag->name);
    put_origin(writer, &tag->at);
    size_t key_count = 0;
    for (const struct wml_key *key = tag->last_key; key; key = key->earlier)
        key_count++;
    put_number(writer, key_count);
    for (const struct wml_key *key = tag->last_key; key; key = key->earlier)
        put_key(writer, key);
    for (const struct wml_tag *child = tag->first_child; child; child = child->next) {
        if (left_out && slice_is(child->name, left_out))
            continue;
        put_number(writer, true);
        put_tag(writer, child, NULL);
    }
    put_number(writer, false);
}

bool wml_snapshot(const struct wml *wml, const struct wml_tag *const *roots, size_t root_count,
                  const char *left_out, struct buffer *out)
{
    if (wml->has_named_addon)
        return false;
    struct writer writer = {.wml = wml, .out = out};
    put_inputs(&writer);
    put_number(&writer, wml->work_bytes);
    put_number(&writer, wml->call_count);
    put_number(&writer, wml->include_count);
    put_files(&writer);
    put_macros(&writer);
    for (size_t i = 0; i < root_count; i++)
        put_tag(&writer, roots[i], left_out);
    names_release(&writer.texts);
    names_release(&writer.origins);
    return !out->failed;
}
