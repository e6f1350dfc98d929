/* The state of the server, shared by its parts. */
#ifndef TERRAC_LSP_SESSION_H
#define TERRAC_LSP_SESSION_H

#include "base/text/json.h"
#include "base/text/json_reader.h"
#include "lsp/wire.h"

enum stage { STAGE_NEW, STAGE_SERVING, STAGE_SHUT_DOWN };

/* What the editor said of itself. */
struct client {
    bool lacks_markdown, takes_label_offsets, watches_files;
    bool wants_inline_pictures;
};

struct session {
    struct wire wire;
    struct assistant *assistant;
    struct reporter reporter; /* shows its errors in the editor */
    struct client client;
    enum stage stage;
};

/* Writes the member "result". False if the parameters are malformed. */
typedef bool request_handler(struct session *session, const struct json_value *params,
                             struct json *reply);

/* requests.c */
request_handler answer_hover, answer_definition, answer_completion, answer_signature,
    answer_code_action;
/* NULL if there is none. */
const char *document_uri(const struct json_value *params);
bool read_range(const struct json_value *value, struct text_range *range);

/* notices.c: what the server says unasked, and the values that replies share with that. */
void notice_marks(void *session, const struct file_marks *marks);
void notice_mark(void *session, const struct mark *mark);
void notice_diagnostic(void *session, const struct diagnostic *diagnostic);
void ask_to_watch_files(struct session *session);
void write_range(struct json *json, const char *key, struct text_range range);
/* `line` counts from 1, and 0 is the start of the file. */
void write_location(struct json *json, const char *key, const char *uri, unsigned line);
void write_mark(struct json *json, const struct mark *mark);

#endif
