/* One request from JavaScript, and its reply. engine/protocol.ts says what each kind means. */
#ifndef TERRAC_WEB_EXCHANGE_H
#define TERRAC_WEB_EXCHANGE_H

#include "base/text/json.h"
#include "inspect/contention/report.h"
#include "workspace/live/brushes.h"
#include "workspace/live/desk.h"

/* What lasts from one request to the next. */
struct engine {
    struct desk desk;
    brush_list brushes;                /* empty until it is needed */
    struct contention_report contests; /* to mark; its `set` is NULL until it is needed */
};

struct exchange {
    struct engine *engine;
    /* Names and values in turn, each ending in NUL. A list repeats its name. */
    struct slice fields;
    struct reporter reporter; /* adds to `messages` */
    struct json messages, reply;
    struct buffer *bytes; /* pixels, or a file */
};

/* NULL if there are fewer. */
const char *field_nth(const struct exchange *exchange, const char *name, size_t number);

static inline const char *field_text(const struct exchange *exchange, const char *name)
{
    return field_nth(exchange, name, 0);
}

bool field_is_true(const struct exchange *exchange, const char *name);
/* Each of these leaves the value as it is if there is no such field. */
bool field_integer(const struct exchange *exchange, const char *name, int64_t least, int64_t most,
                   int64_t *value);
bool field_int(const struct exchange *exchange, const char *name, int *value);
bool field_choice(const struct exchange *exchange, const char *name, const char *const *choices,
                  int count, int *value);
/* The fields PREFIXx, PREFIXy and so on. */
bool field_hex(const struct exchange *exchange, const char *prefix, struct hex *hex);
bool field_rect(const struct exchange *exchange, const char *prefix, struct rect *area);
bool field_terrain(const struct exchange *exchange, struct terrain *terrain);
/* Release them after a failure too. */
bool field_sources(const struct exchange *exchange, struct sources *sources);
/* The scene of the open map, as the field `view` asks for it. */
bool field_scene(const struct exchange *exchange, struct view_choice *choice, struct scene *scene);

/* Reports if no map is open. */
bool require_edition(const struct exchange *exchange);
void reply_rect(struct exchange *exchange, const char *key, struct rect area);
void reply_pixels(struct exchange *exchange, const struct bitmap *bitmap);

static inline struct rect hex_box(struct hex hex)
{
    return (struct rect){hex_left_px(hex), hex_top_px(hex), HEX_SIZE_PX, HEX_SIZE_PX};
}

typedef bool answer(struct exchange *exchange);

/* loading.c */
answer answer_recognise, answer_exhibits, answer_load, answer_paint, answer_end_stroke, answer_undo,
    answer_redo, answer_map_text;
/* pictures.c */
answer answer_draw, answer_png, answer_palette, answer_swatch, answer_layer;
/* questions.c */
answer answer_hex, answer_hex_at, answer_explain, answer_outcomes, answer_check, answer_contention;

#endif
