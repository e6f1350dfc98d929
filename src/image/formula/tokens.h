/* Cuts a formula's text into numbers, names, operators and punctuation. */
#ifndef TERRAC_IMAGE_FORMULA_TOKENS_H
#define TERRAC_IMAGE_FORMULA_TOKENS_H

#include "image/formula/formula.h"

enum token_kind {
    TOKEN_NUMBER,
    TOKEN_NAME,
    TOKEN_OPERATOR,
    TOKEN_OPEN,
    TOKEN_CLOSE,
    TOKEN_COMMA,
    TOKEN_UNSUPPORTED, /* of the rest of the game's language */
    TOKEN_STRAY,
};

struct formula_token {
    enum token_kind kind;
    struct slice text;
    struct formula_value value; /* of a number */
    enum operation operation;   /* of an operator */
    unsigned tightness;         /* likewise: how closely it binds */
};

/* Cuts the next token off `rest`. Returns false when none is left. */
bool formula_next_token(struct slice *rest, struct formula_token *token);

/* Whether a name is one of the game's functions that terrac lacks. */
bool formula_function_is_unsupported(struct slice name);

#endif
