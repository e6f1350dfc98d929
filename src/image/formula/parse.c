/* Parses as the game does, which is not quite as in mathematics. A run of tokens is split at its
 * loosest operator outside parentheses, and both sides are parsed likewise. If that operator stands
 * first, it applies to all the rest. A run without one is a number, a name, a call or a formula in
 * parentheses. */
#include "base/limits.h"
#include "base/text/suggest.h"
#include "image/formula/tokens.h"

#include <stdarg.h>
#include <stdio.h>

/* A power or a root takes about as long as this many other steps. */
enum { STEPS_OF_POWER = 8 };

struct parser {
    struct formula *formula;
    enum release release;
    ARRAY(struct formula_token) tokens;
    unsigned depth;
    enum formula_result result;
};

struct run {
    const struct formula_token *first, *end;
};

static const struct function {
    const char *name;
    enum operation operation;
    size_t least_arguments, most_arguments;
} functions[] = {
    {"if", OP_IF, 2, SIZE_MAX},   {"min", OP_MIN, 1, SIZE_MAX},
    {"max", OP_MAX, 1, SIZE_MAX}, {"abs", OP_ABS, 1, 1},
    {"floor", OP_FLOOR, 1, 1},    {"ceil", OP_CEIL, 1, 1},
    {"trunc", OP_TRUNC, 1, 1},    {"round", OP_ROUND, 1, 1},
    {"sqrt", OP_SQRT, 1, 1},      {"as_decimal", OP_AS_DECIMAL, 1, 1},
    {"clamp", OP_CLAMP, 3, 3},
};

static bool parse_run(struct parser *parser, struct run run);

__attribute__((format(printf, 3, 4))) static bool
refuse(struct parser *parser, enum formula_result result, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(parser->formula->fault, sizeof parser->formula->fault, format, arguments);
    va_end(arguments);
    parser->result = result;
    return false;
}

static bool add_node(struct parser *parser, enum operation operation, struct formula_value value)
{
    parser->formula->running_steps +=
        operation == OP_POWER || operation == OP_SQRT ? STEPS_OF_POWER : 1;
    return ARRAY_PUSH(&parser->formula->nodes, (struct formula_node){operation, 1, value}) ||
           refuse(parser, FORMULA_NO_MEMORY, "out of memory");
}

static bool add_operation(struct parser *parser, enum operation operation)
{
    return add_node(parser, operation, (struct formula_value){0});
}

static int nesting_change(const struct formula_token *token)
{
    return (token->kind == TOKEN_OPEN) - (token->kind == TOKEN_CLOSE);
}

/* The first token of that kind outside parentheses, or the run's end. */
static const struct formula_token *find_outer(struct run run, enum token_kind kind)
{
    for (int nesting = 0; run.first < run.end; nesting += nesting_change(run.first++))
        if (!nesting && run.first->kind == kind)
            break;
    return run.first;
}

/* The last among equals, but the first of several powers. One right after another does not count.
 */
static const struct formula_token *find_loosest(struct run run)
{
    const struct formula_token *loosest = run.end;
    for (struct run rest = run; (rest.first = find_outer(rest, TOKEN_OPERATOR)) < run.end;
         rest.first++) {
        const struct formula_token *token = rest.first;
        if (token > run.first && token[-1].kind == TOKEN_OPERATOR)
            continue;
        if (loosest == run.end || token->tightness < loosest->tightness ||
            (token->tightness == loosest->tightness && token->operation != OP_POWER))
            loosest = token;
    }
    return loosest;
}

static bool parse_operator(struct parser *parser, struct run run, const struct formula_token *token)
{
    enum operation operation = token->operation;
    bool is_first = token == run.first;
    if (is_first ? operation != OP_NOT && operation != OP_SUBTRACT : operation == OP_NOT)
        return refuse(parser, FORMULA_MALFORMED, "'%.*s' %s", SLICE_ARGS(token->text),
                      is_first ? "needs a value before it" : "cannot follow a value");
    return add_operation(parser, is_first && operation == OP_SUBTRACT ? OP_NEGATE : operation) &&
           (is_first || parse_run(parser, (struct run){run.first, token})) &&
           parse_run(parser, (struct run){token + 1, run.end});
}

static bool parse_name(struct parser *parser, struct slice name)
{
    static const char *const inputs[FORMULA_INPUT_COUNT] = {"red", "green", "blue",  "alpha",
                                                            "x",   "y",     "width", "height"};
    for (int32_t input = 0; input < FORMULA_INPUT_COUNT; input++)
        if (slice_is(name, inputs[input]))
            return add_node(parser, OP_INPUT, (struct formula_value){VALUE_INTEGER, input});
    bool is_zero = slice_is(name, "u") || slice_is(name, "v");
    return add_node(parser, OP_CONSTANT,
                    (struct formula_value){is_zero ? VALUE_INTEGER : VALUE_NONE, 0});
}

/* NULL after a refusal. */
static const struct function *find_function(struct parser *parser, struct slice name)
{
    struct suggestion suggestion = suggestion_for(name);
    for (size_t i = 0; i < COUNT_OF(functions); i++) {
        if (functions[i].operation == OP_CLAMP &&
            !release_has(parser->release, FORMULAS_HAVE_CLAMP))
            continue;
        if (slice_is(name, functions[i].name))
            return &functions[i];
        suggestion_offer(&suggestion, slice_of(functions[i].name));
    }
    if (formula_function_is_unsupported(name))
        refuse(parser, FORMULA_UNSUPPORTED, "terrac's formulas lack %.*s()", SLICE_ARGS(name));
    else
        refuse(parser, FORMULA_MALFORMED, "Wesnoth %s has no formula function %.*s()%s",
               release_name(parser->release), SLICE_ARGS(name), suggestion_hint(&suggestion));
    return NULL;
}

static bool parse_call(struct parser *parser, struct slice name, struct run arguments)
{
    const struct function *function = find_function(parser, name);
    if (!function || !add_operation(parser, function->operation))
        return false;
    size_t count = 0;
    for (; arguments.first < arguments.end; count++) {
        const struct formula_token *comma = find_outer(arguments, TOKEN_COMMA);
        if (!parse_run(parser, (struct run){arguments.first, comma}))
            return false;
        arguments.first = comma + (comma < arguments.end);
    }
    return (count >= function->least_arguments && count <= function->most_arguments) ||
           refuse(parser, FORMULA_MALFORMED, "%s() takes %zu%s, and is given %zu", function->name,
                  function->least_arguments,
                  function->most_arguments == SIZE_MAX ? " or more arguments"
                  : function->least_arguments == 1     ? " argument"
                                                       : " arguments",
                  count);
}

static bool parse_operand(struct parser *parser, struct run run)
{
    const struct formula_token *first = run.first;
    bool is_call = first->kind == TOKEN_NAME && first + 1 < run.end && first[1].kind == TOKEN_OPEN;
    struct run inside = {first + 1 + is_call, run.end};
    const struct formula_token *last = first;
    if (is_call || first->kind == TOKEN_OPEN)
        last = inside.end = find_outer(inside, TOKEN_CLOSE);
    if (first->kind == TOKEN_COMMA || last + 1 < run.end)
        return refuse(parser, FORMULA_MALFORMED, "an operator is missing before '%.*s'",
                      SLICE_ARGS((first->kind == TOKEN_COMMA ? first : last + 1)->text));
    if (is_call)
        return parse_call(parser, first->text, inside);
    if (first->kind == TOKEN_OPEN)
        return parse_run(parser, inside);
    return first->kind == TOKEN_NAME ? parse_name(parser, first->text)
                                     : add_node(parser, OP_CONSTANT, first->value);
}

/* The run's parentheses are balanced. */
static bool parse_run(struct parser *parser, struct run run)
{
    struct formula *formula = parser->formula;
    if (run.first == run.end)
        return refuse(parser, FORMULA_MALFORMED, "a value is missing");
    if (++parser->depth > LIMIT_FORMULA_DEPTH)
        return refuse(parser, FORMULA_TOO_LARGE, "a formula is deeper than the limit of %d",
                      LIMIT_FORMULA_DEPTH);
    formula->parsing_steps += (uint64_t)(run.end - run.first);
    size_t node = formula->nodes.count;
    const struct formula_token *loosest = find_loosest(run);
    if (!(loosest < run.end ? parse_operator(parser, run, loosest) : parse_operand(parser, run)))
        return false;
    formula->nodes.items[node].size = (uint32_t)(formula->nodes.count - node);
    parser->depth--;
    return true;
}

static bool read_tokens(struct parser *parser, struct slice text)
{
    int nesting = 0;
    for (struct formula_token token; nesting >= 0 && formula_next_token(&text, &token);) {
        if (token.kind == TOKEN_UNSUPPORTED)
            return refuse(parser, FORMULA_UNSUPPORTED, "terrac's formulas lack '%.*s'",
                          SLICE_ARGS(token.text));
        if (token.kind == TOKEN_STRAY)
            return refuse(parser, FORMULA_MALFORMED, "a formula cannot hold '%.*s'",
                          SLICE_ARGS(token.text));
        if (parser->tokens.count == LIMIT_FORMULA_TOKENS)
            return refuse(parser, FORMULA_TOO_LARGE,
                          "a formula has more than the limit of %d numbers, names and signs",
                          LIMIT_FORMULA_TOKENS);
        if (!ARRAY_PUSH(&parser->tokens, token))
            return refuse(parser, FORMULA_NO_MEMORY, "out of memory");
        nesting += nesting_change(&token);
    }
    if (nesting)
        return refuse(parser, FORMULA_MALFORMED, "a formula's parentheses do not pair up");
    return parser->tokens.count || refuse(parser, FORMULA_MALFORMED, "a formula is empty");
}

enum formula_result formula_parse(struct formula *formula, struct slice text, enum release release)
{
    *formula = (struct formula){0};
    struct parser parser = {formula, release, .result = FORMULA_PARSED};
    if (read_tokens(&parser, text))
        parse_run(&parser,
                  (struct run){parser.tokens.items, parser.tokens.items + parser.tokens.count});
    free(parser.tokens.items);
    return parser.result;
}
