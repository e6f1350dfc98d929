/* The parser's tokens. All of it is inline, since it sees every byte of the stream. */
#ifndef TERRAC_WML_TOKENS_H
#define TERRAC_WML_TOKENS_H

#include "base/bytes.h"
#include "wml/stream.h"

/* The text has a NUL at `end`, which stops every loop without a test of its own. */
struct cursor {
    const char *at, *end;
    struct place place;
};

static inline bool is_word_byte(char c)
{
    static const bool word_bytes[256] = {
        ['a' ... 'z'] = true, ['A' ... 'Z'] = true, ['0' ... '9'] = true,
        ['_'] = true,         ['$'] = true,
    };
    return word_bytes[(unsigned char)c];
}

static inline void pass_seam(struct cursor *cursor)
{
    memcpy(&cursor->place, cursor->at + 1, sizeof cursor->place);
    cursor->at += SEAM_BYTES;
}

/* Gives the first byte of the next token. */
static inline char skip_blanks(struct cursor *cursor)
{
    for (;;) {
        const char *at = cursor->at;
        if (*at == ' ')
            at = bytes_skip_spaces(at, cursor->end);
        while (*at == ' ' || *at == '\t' || *at == '\r')
            at++;
        cursor->at = at;
        if (*at != SEAM_BYTE)
            return *at;
        pass_seam(cursor);
    }
}

/* A comment counts as a line end, and a seam ends it too. */
static inline bool at_line_end(const struct cursor *cursor)
{
    return *cursor->at == '\n' || *cursor->at == '#' || cursor->at == cursor->end;
}

static inline void pass_line_end(struct cursor *cursor)
{
    while (cursor->at < cursor->end && *cursor->at != '\n' && *cursor->at != SEAM_BYTE)
        cursor->at++;
    if (*cursor->at == '\n') {
        cursor->at++;
        cursor->place.line++;
    }
}

/* Neither a seam nor a CR splits a word. */
static inline void read_word(struct cursor *cursor, struct buffer *out)
{
    for (;;) {
        const char *at = cursor->at;
        while (is_word_byte(*at))
            at++;
        buffer_append(out, cursor->at, (size_t)(at - cursor->at));
        cursor->at = at;
        if (*at == SEAM_BYTE)
            pass_seam(cursor);
        else if (*at == '\r')
            cursor->at++;
        else
            return;
    }
}

static inline bool at_string(const struct cursor *cursor)
{
    return cursor->at[0] == '"' || (cursor->at[0] == '<' && cursor->at[1] == '<');
}

/* False if the text ends first. */
static inline bool read_string(struct cursor *cursor, struct buffer *out)
{
    bool raw = *cursor->at == '<';
    cursor->at += raw ? 2 : 1;
    for (;;) {
        const char *at = bytes_find(cursor->at, cursor->end, "\n\r\">\xFE");
        buffer_append(out, cursor->at, (size_t)(at - cursor->at));
        cursor->at = at;
        if (at == cursor->end)
            return false;
        if (*at == SEAM_BYTE) {
            pass_seam(cursor);
            continue;
        }
        cursor->at++;
        if (*at == (raw ? '>' : '"')) {
            bool doubled = at[1] == *at;
            cursor->at += doubled;
            if (doubled == raw)
                return true;
        }
        cursor->place.line += *at == '\n';
        if (*at != '\r')
            buffer_add_char(out, *at);
    }
}

#endif
