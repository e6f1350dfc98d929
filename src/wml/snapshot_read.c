/* The mirror of snapshot_write.c. Records are filled by position, so that the compiler warns here
 * of a field that is added to one. */
#include "wml/preprocessor/scanner.h"
#include "wml/snapshot.h"

struct known_text {
    struct slice text;
    uint32_t frame; /* of the keys that are written in a file of this name, or NO_FRAME */
};

/* After a lack of memory it gives only zeros and NULL. */
struct reader {
    struct wml *wml;
    const char *at;
    bool failed;
    ARRAY(struct known_text) texts;
    ARRAY(const struct origin *) origins;
};

static bool require(struct reader *reader, bool has_memory)
{
    reader->failed |= !has_memory;
    return !reader->failed;
}

static void *allocate(struct reader *reader, size_t count, size_t item_bytes)
{
    void *items = count ? arena_alloc(&reader->wml->arena, count * item_bytes) : NULL;
    return require(reader, items || !count) ? items : NULL;
}

static uint32_t take_number(struct reader *reader)
{
    uint32_t number = 0;
    if (!reader->failed) {
        memcpy(&number, reader->at, sizeof number);
        reader->at += sizeof number;
    }
    return number;
}

static struct known_text *take_known_text(struct reader *reader)
{
    uint32_t number = take_number(reader);
    if (number == reader->texts.count) {
        uint32_t size = take_number(reader);
        require(reader,
                ARRAY_PUSH(&reader->texts, (struct known_text){{reader->at, size}, NO_FRAME}));
        reader->at += reader->failed ? 0 : size + 1;
    }
    return reader->failed || number == SNAPSHOT_NULL ? NULL : &reader->texts.items[number];
}

static struct slice take_slice(struct reader *reader)
{
    const struct known_text *known = take_known_text(reader);
    return known ? known->text : (struct slice){0};
}

static const char *take_text(struct reader *reader)
{
    return take_slice(reader).data;
}

struct looked_path {
    const char *path;
    struct fingerprint fingerprint;
};

/* False if one has changed. */
static bool take_inputs(struct reader *reader)
{
    uint32_t count = take_number(reader);
    struct looked_path *looked = allocate(reader, count, sizeof *looked);
    for (uint32_t i = 0; looked && i < count; i++) {
        looked[i].path = take_text(reader);
        if (reader->failed)
            return true;
        memcpy(&looked[i].fingerprint, reader->at, sizeof looked[i].fingerprint);
        reader->at += sizeof looked[i].fingerprint;
        if (!inputs_agree(reader->wml->inputs, looked[i].path, &looked[i].fingerprint))
            return false;
    }
    for (uint32_t i = 0; looked && i < count; i++)
        require(reader, inputs_assume(reader->wml->inputs, looked[i].path, &looked[i].fingerprint));
    return true;
}

static void take_files(struct reader *reader)
{
    struct wml *wml = reader->wml;
    uint32_t count = take_number(reader);
    struct wml_file *files = allocate(reader, count, sizeof *files);
    for (uint32_t i = 0; files && i < count; i++) {
        const char *path = take_text(reader);
        struct slice shown = take_slice(reader);
        const char *portable = take_text(reader);
        files[i] = (struct wml_file){wml->folders->data, path, shown.data, portable, {0}};
        if (reader->failed || !require(reader, ARRAY_RESERVE(&wml->files, 1) &&
                                                   names_borrow(&wml->file_names, shown) == i))
            return;
        wml->files.items[wml->files.count++] = &files[i];
    }
}

static void take_parameters(struct reader *reader, struct macro *macro)
{
    struct slice *parameters = allocate(reader, macro->parameter_count, sizeof *parameters);
    struct optional_parameter *optionals =
        allocate(reader, macro->optional_count, sizeof *optionals);
    for (size_t i = 0; parameters && i < macro->parameter_count; i++)
        parameters[i] = take_slice(reader);
    for (size_t i = 0; optionals && i < macro->optional_count; i++) {
        struct slice name = take_slice(reader);
        struct slice default_text = take_slice(reader);
        optionals[i] = (struct optional_parameter){name, default_text, take_number(reader)};
    }
    macro->parameters = parameters;
    macro->optionals = optionals;
}

static struct macro *take_macro(struct reader *reader, const char *name)
{
    const char *file_name = take_text(reader);
    struct text_source source = {file_name, name, take_text(reader)};
    uint32_t file = take_number(reader);
    unsigned line = take_number(reader);
    unsigned body_line = take_number(reader);
    struct slice body = take_slice(reader);
    struct slice deprecation = take_slice(reader);
    const char *redefinition = take_text(reader);
    size_t parameter_count = take_number(reader);
    size_t optional_count = take_number(reader);
    struct macro *macro = allocate(reader, 1, sizeof *macro);
    if (!macro)
        return NULL;
    *macro = (struct macro){
        source,         file == SNAPSHOT_NULL ? NULL : reader->wml->files.items[file],
        line,           body_line,
        body,           NULL,
        NULL,           parameter_count,
        optional_count, deprecation,
        redefinition};
    take_parameters(reader, macro);
    return macro;
}

static void take_macros(struct reader *reader)
{
    for (uint32_t left = take_number(reader); left && !reader->failed; left--) {
        struct slice name = take_slice(reader);
        const struct macro *macro = take_number(reader) ? take_macro(reader, name.data) : NULL;
        require(reader, !reader->failed && macro_set(reader->wml, name, macro));
    }
}

static struct origin take_origin(struct reader *reader)
{
    const char *file = take_text(reader);
    unsigned line = take_number(reader);
    const char *macro = take_text(reader);
    uint32_t number = take_number(reader);
    if (number == reader->origins.count) {
        struct origin *caller = allocate(reader, 1, sizeof *caller);
        if (caller && require(reader, ARRAY_PUSH(&reader->origins, caller)))
            *caller = take_origin(reader);
    }
    bool has_caller = !reader->failed && number != SNAPSHOT_NULL;
    return (struct origin){file, line, macro, has_caller ? reader->origins.items[number] : NULL};
}

/* A key's frame is asked only for its file, so one frame serves each file. */
static uint32_t take_frame(struct reader *reader)
{
    struct known_text *file = take_known_text(reader);
    if (!file || file->frame != NO_FRAME)
        return file ? file->frame : 0;
    struct frames *frames = &reader->wml->frames;
    struct text_source *source = allocate(reader, 1, sizeof *source);
    if (source)
        *source = (struct text_source){.file = file->text.data};
    file->frame = (uint32_t)frames->all.count;
    require(reader, ARRAY_PUSH(&frames->all, (struct frame){source, {NO_FRAME, 0}, NULL}));
    return file->frame;
}

static const struct wml_piece *take_pieces(struct reader *reader)
{
    struct wml_piece *first = NULL;
    struct wml_piece **link = &first;
    for (uint32_t start; (start = take_number(reader)) != SNAPSHOT_NULL &&
                         (*link = allocate(reader, 1, sizeof **link));
         link = &(*link)->next) {
        size_t end = take_number(reader);
        **link = (struct wml_piece){start, end, take_text(reader), NULL};
    }
    return first;
}

static const struct wml_key *take_keys(struct reader *reader)
{
    uint32_t count = take_number(reader);
    struct wml_key *keys = allocate(reader, count, sizeof *keys);
    for (uint32_t i = 0; keys && i < count; i++) {
        struct slice name = take_slice(reader);
        struct slice value = take_slice(reader);
        uint32_t frame = take_frame(reader);
        uint32_t line = take_number(reader);
        keys[i] = (struct wml_key){
            name, value, take_pieces(reader), i + 1 < count ? &keys[i + 1] : NULL, frame, line};
    }
    return keys;
}

static struct wml_tag *take_tag(struct reader *reader, struct wml_tag *previous)
{
    struct slice name = take_slice(reader);
    struct origin at = take_origin(reader);
    struct wml_tag *tag = allocate(reader, 1, sizeof *tag);
    if (!tag)
        return NULL;
    *tag = (struct wml_tag){name, at, take_keys(reader), NULL, NULL, NULL, previous};
    while (take_number(reader)) {
        struct wml_tag *child = take_tag(reader, tag->last_child);
        *(tag->last_child ? &tag->last_child->next : &tag->first_child) = child;
        tag->last_child = child;
    }
    return tag;
}

enum restoring wml_restore(struct wml *wml, const char *bytes, const struct wml_tag **roots,
                           size_t root_count)
{
    struct reader reader = {.wml = wml, .at = bytes};
    bool is_fresh = take_inputs(&reader);
    if (is_fresh) {
        wml->work_bytes = take_number(&reader);
        wml->call_count = take_number(&reader);
        wml->include_count = take_number(&reader);
        take_files(&reader);
        take_macros(&reader);
        for (size_t i = 0; i < root_count; i++)
            roots[i] = take_tag(&reader, NULL);
    }
    free(reader.texts.items);
    free(reader.origins.items);
    if (reader.failed)
        return RESTORING_LACKS_MEMORY;
    return is_fresh ? RESTORED : RESTORING_IS_STALE;
}
