/* Warnings about macros. Most of an add-on's macros have nothing to do with terrain, so each
 * remark is tied to the frame of a call. The parser marks the frames that write a part of a rule, a
 * type or a map, and at the end of the reading only the remarks on those are reported. */
#include "base/text/suggest.h"
#include "wml/preprocessor/scanner.h"

/* Takes over `message`. */
static bool remark_add(const struct scanner *scanner, struct remark remark, struct buffer *message)
{
    struct wml *wml = scanner->wml;
    remark.message =
        message->failed ? NO_NAME : names_intern(&wml->remark_texts, buffer_slice(message));
    wml->work_bytes += sizeof remark + message->size;
    buffer_release(message);
    if (!wml->frames.are_followed) {
        if (!relay_wait(&wml->relay))
            return false;
        wml->frames.are_followed = true;
    }
    return (remark.message != NO_NAME && ARRAY_PUSH(&wml->remarks, remark)) ||
           scanner_no_memory(scanner);
}

static void describe_unknown_optional(struct buffer *out, const struct macro *macro,
                                      struct slice name)
{
    struct suggestion suggestion = suggestion_for(name);
    buffer_printf(out, "%s has no optional parameter %.*s", macro->source.macro, SLICE_ARGS(name));
    for (size_t i = 0; i < macro->optional_count && i < PARAMETERS_SHOWN; i++) {
        suggestion_offer(&suggestion, macro->optionals[i].name);
        buffer_printf(out, "%s%.*s", i ? ", " : ", only ", SLICE_ARGS(macro->optionals[i].name));
    }
    buffer_add_text(out, macro->optional_count > PARAMETERS_SHOWN ? "..." : "");
    buffer_add_text(out, suggestion_hint(&suggestion));
}

static void describe_deprecation(struct buffer *out, const char *called, const struct macro *macro)
{
    buffer_printf(out, "%s ", called);
    if (called != macro->source.macro)
        buffer_printf(out, "calls %s, which ", macro->source.macro);
    deprecation_describe(out, macro->deprecation);
}

static struct remark remark_on_next_frame(const struct scanner *scanner, enum severity severity,
                                          enum code code, unsigned line)
{
    return (struct remark){(uint32_t)scanner->wml->frames.all.count, severity, code,
                           .place = {scanner->place.frame, line}};
}

bool remark_on_optional(const struct scanner *scanner, const struct macro *macro, struct slice name,
                        unsigned line)
{
    struct buffer message = {0};
    describe_unknown_optional(&message, macro, name);
    return remark_add(scanner,
                      remark_on_next_frame(scanner, SEVERITY_WARNING, CODE_MACRO_ARGUMENTS, line),
                      &message);
}

/* Most of the game's old macros are not marked themselves, but wrap one that is. So the remark goes
 * to the user's nearest call, which gets only one. */
static bool remark_on_deprecation(const struct scanner *scanner, const struct macro *macro,
                                  unsigned line)
{
    struct wml *wml = scanner->wml;
    struct remark remark =
        remark_on_next_frame(scanner, SEVERITY_NOTE, CODE_DEPRECATED_MACRO, line);
    const char *called = macro->source.macro;
    for (;;) {
        const struct frame *frame = &wml->frames.all.items[remark.place.frame];
        enum owner owner;
        wml_portable_name(wml, frame->source->file, &owner);
        if (owner == OWNER_USER)
            break;
        if (frame->call.frame == NO_FRAME)
            return true;
        called = frame->source->macro;
        remark.frame = remark.place.frame;
        remark.place = frame->call;
    }
    if (wml->last_deprecated_frame == remark.frame)
        return true;
    wml->last_deprecated_frame = remark.frame;
    struct buffer message = {0};
    describe_deprecation(&message, called, macro);
    return remark_add(scanner, remark, &message);
}

bool remarks_on_macro(const struct scanner *scanner, const struct macro *macro, unsigned line)
{
    if (macro->deprecation.data && !remark_on_deprecation(scanner, macro, line))
        return false;
    if (!macro->redefinition)
        return true;
    struct buffer message = {0};
    buffer_add_text(&message, macro->redefinition);
    struct remark remark =
        remark_on_next_frame(scanner, SEVERITY_WARNING, CODE_MACRO_REDEFINED, line);
    remark.definition = macro;
    return remark_add(scanner, remark, &message);
}

bool remark_on_warning(const struct scanner *scanner, struct slice text, unsigned line)
{
    struct buffer message = {0};
    buffer_printf(&message, "#warning %.*s", SLICE_ARGS(text));
    struct remark remark = {scanner->place.frame, SEVERITY_WARNING, CODE_WML_WARNING,
                            .place = {scanner->place.frame, line}};
    return remark_add(scanner, remark, &message);
}

/* A line in a macro is passed on each call, and gets one message. */
static bool report_once(struct wml *wml, const struct remark *remark, struct names *reported)
{
    const struct macro *macro = remark->definition;
    struct origin at = {macro ? macro->source.file : NULL, .line = macro ? macro->line : 0};
    if (!macro && !place_to_origin(&wml->frames, remark->place, &at))
        return false;
    uintptr_t key[] = {remark->message, (uintptr_t)at.file, at.line};
    uint32_t count = names_count(reported);
    uint32_t number = names_intern(reported, (struct slice){(const char *)key, sizeof key});
    if (number == count)
        report(wml->reading->reporter, remark->severity, &at, remark->code, "%s",
               names_text(&wml->remark_texts, remark->message));
    return number != NO_NAME;
}

bool remarks_report(struct wml *wml)
{
    struct names reported = {0};
    bool has_memory = !wml->frames.in_terrain.failed;
    for (size_t i = 0; has_memory && i < wml->remarks.count; i++) {
        const struct remark *remark = &wml->remarks.items[i];
        if (wml->reading->minds_terrain_only ? frame_is_in_terrain(&wml->frames, remark->frame)
                                             : remark->severity != SEVERITY_NOTE)
            has_memory = report_once(wml, remark, &reported);
    }
    names_release(&reported);
    wml->remarks.count = 0;
    wml->frames.are_followed = false;
    return has_memory || report_no_memory(wml->reading->reporter);
}
