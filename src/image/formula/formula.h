/* The part of the game's formula language that CHAN and ADJUST_ALPHA need: arithmetic on one
 * pixel. It has no loops, so a formula's cost is known before it runs. */
#ifndef TERRAC_IMAGE_FORMULA_FORMULA_H
#define TERRAC_IMAGE_FORMULA_FORMULA_H

#include "base/array.h"
#include "base/release.h"

/* The first four are in the order of a pixel's channels. */
enum formula_input {
    FORMULA_RED,
    FORMULA_GREEN,
    FORMULA_BLUE,
    FORMULA_ALPHA,
    FORMULA_X,
    FORMULA_Y,
    FORMULA_WIDTH,
    FORMULA_HEIGHT,
    FORMULA_INPUT_COUNT,
};

/* In the order in which the game sorts values of different kinds. */
enum value_kind { VALUE_NONE, VALUE_INTEGER, VALUE_DECIMAL };

struct formula_value {
    enum value_kind kind;
    int32_t number; /* a decimal's is in thousandths */
};

enum operation {
    OP_CONSTANT,
    OP_INPUT,

    OP_NOT,
    OP_NEGATE,
    OP_ABS,
    OP_FLOOR,
    OP_CEIL,
    OP_TRUNC,
    OP_ROUND,
    OP_AS_DECIMAL,
    OP_SQRT,

    FIRST_OP_OF_TWO, /* min and max take any number, two at a time */
    OP_OR = FIRST_OP_OF_TWO,
    OP_AND,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_LESS,
    OP_GREATER,
    OP_AT_MOST,
    OP_AT_LEAST,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_POWER,
    OP_MIN,
    OP_MAX,

    OP_IF,
    OP_CLAMP,
};

/* A node's operands follow it, each with its own. */
struct formula_node {
    enum operation operation;
    uint32_t size;              /* in nodes, with its operands */
    struct formula_value value; /* a constant, or an input's number */
};

struct formula {
    ARRAY(struct formula_node) nodes;
    uint64_t parsing_steps;
    uint64_t running_steps; /* for one pixel, at most */
    char fault[160];        /* why it was not parsed */
};

enum formula_result {
    FORMULA_PARSED,
    FORMULA_UNSUPPORTED, /* the game may understand it */
    FORMULA_MALFORMED,
    FORMULA_TOO_LARGE,
    FORMULA_NO_MEMORY,
};

/* Release `formula` whatever the result. */
enum formula_result formula_parse(struct formula *formula, struct slice text, enum release release);

static inline void formula_release(struct formula *formula)
{
    free(formula->nodes.items);
}

/* The new value of a channel, from 0 to 255. */
unsigned formula_run(const struct formula *formula, const int32_t inputs[FORMULA_INPUT_COUNT]);

#endif
