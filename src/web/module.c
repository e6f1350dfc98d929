/* The module's one function, which engine/module.ts calls. */
#include "web/exchange.h"

/* JavaScript reads this as words, and knows the layout of a buffer. It lasts until the next call.
 */
struct outcome_of_call {
    size_t is_done;
    struct buffer messages, reply, bytes;
};

const struct outcome_of_call *web_ask(const char *kind, const char *fields, size_t size);

static const struct {
    const char *kind;
    answer *answer;
} answers[] = {
    {"recognise", answer_recognise},
    {"exhibits", answer_exhibits},
    {"load", answer_load},
    {"paint", answer_paint},
    {"endStroke", answer_end_stroke},
    {"undo", answer_undo},
    {"redo", answer_redo},
    {"mapText", answer_map_text},
    {"draw", answer_draw},
    {"png", answer_png},
    {"palette", answer_palette},
    {"swatch", answer_swatch},
    {"layer", answer_layer},
    {"hex", answer_hex},
    {"hexAt", answer_hex_at},
    {"explain", answer_explain},
    {"outcomes", answer_outcomes},
    {"check", answer_check},
    {"contention", answer_contention},
};

static void add_message(void *messages, const struct diagnostic *said)
{
    struct json *json = messages;
    json_open(json, NULL, '{');
    json_string(json, "code", code_name(said->code));
    json_string(json, "severity", severity_name(said->severity));
    json_string(json, "file", said->at ? said->at->file : NULL);
    json_integer(json, "line", said->at ? said->at->line : 0);
    json_string(json, "message", said->message);
    origin_to_json(json, said->at ? *origin_outermost(said->at) : (struct origin){0}, said->at);
    json_close(json, '}');
}

static bool answer_kind(const char *kind, struct exchange *exchange)
{
    for (size_t i = 0; i < COUNT_OF(answers); i++)
        if (strcmp(kind, answers[i].kind) == 0)
            return answers[i].answer(exchange);
    return report_error(&exchange->reporter, NULL, CODE_USAGE, "there is no request '%s'", kind);
}

const struct outcome_of_call *web_ask(const char *kind, const char *fields, size_t size)
{
    static struct engine engine;
    static struct outcome_of_call outcome;
    buffer_release(&outcome.messages);
    buffer_release(&outcome.reply);
    buffer_release(&outcome.bytes);
    struct exchange exchange = {&engine,
                                {fields, size},
                                {add_message, &exchange.messages},
                                .messages.out = &outcome.messages,
                                .reply.out = &outcome.reply,
                                .bytes = &outcome.bytes};
    json_open(&exchange.messages, NULL, '[');
    outcome.is_done =
        answer_kind(kind, &exchange) &&
        (!(outcome.reply.failed || outcome.bytes.failed) || report_no_memory(&exchange.reporter));
    json_close(&exchange.messages, ']');
    return &outcome;
}
