#include "image/formula/tokens.h"

static const struct {
    const char *text;
    enum operation operation;
    unsigned tightness;
} operators[] = {
    {"not", OP_NOT, 1},     {"or", OP_OR, 2},       {"and", OP_AND, 3},    {"=", OP_EQUAL, 4},
    {"!=", OP_UNEQUAL, 4},  {"<", OP_LESS, 4},      {">", OP_GREATER, 4},  {"<=", OP_AT_MOST, 4},
    {">=", OP_AT_LEAST, 4}, {"+", OP_ADD, 5},       {"-", OP_SUBTRACT, 5}, {"*", OP_MULTIPLY, 6},
    {"/", OP_DIVIDE, 6},    {"%", OP_REMAINDER, 7}, {"^", OP_POWER, 8},
};

static bool is_listed(struct slice word, const char *list)
{
    return slice_has_item(slice_of(list), ' ', word);
}

bool formula_function_is_unsupported(struct slice name)
{
    return is_listed(name, "acos asin atan cbrt choose concatenate contains_string cos debug "
                           "debug_float debug_print debug_profile dir exp filter find find_string "
                           "frac head hypot index_of keys length lerp log map null pair pi reduce "
                           "replace reverse root sgn sin size sort substring sum switch tail "
                           "take_while tan tolist tomap type values wave zip");
}

static bool is_in_name(char c)
{
    return c == '_' || is_letter(c);
}

/* Gives the number's length. One that is too large wraps around. */
static size_t read_number(struct slice text, struct formula_value *value)
{
    uint32_t number = 0;
    size_t size = 0;
    for (; size < text.size && is_digit(text.data[size]); size++)
        number = number * 10 + (uint32_t)(text.data[size] - '0');
    bool is_decimal =
        size + 1 < text.size && text.data[size] == '.' && is_digit(text.data[size + 1]);
    if (is_decimal) {
        number *= 1000;
        size++;
        for (uint32_t worth = 100; size < text.size && is_digit(text.data[size]); worth /= 10)
            number += worth * (uint32_t)(text.data[size++] - '0');
    }
    *value = (struct formula_value){is_decimal ? VALUE_DECIMAL : VALUE_INTEGER, (int32_t)number};
    return size;
}

static size_t word_length(struct slice text)
{
    size_t size = 0;
    while (size < text.size && is_in_name(text.data[size]))
        size++;
    if (size)
        return size;
    return text.size > 1 && is_listed((struct slice){text.data, 2}, "!= <= >= ->") ? 2 : 1;
}

static void classify(struct formula_token *token)
{
    for (size_t i = 0; i < COUNT_OF(operators); i++) {
        if (slice_is(token->text, operators[i].text)) {
            token->kind = TOKEN_OPERATOR;
            token->operation = operators[i].operation;
            token->tightness = operators[i].tightness;
            return;
        }
    }
    char first = token->text.data[0];
    if (is_listed(token->text, "where def in d functions wfl wflend [ ] ' . ~ # ; ->"))
        token->kind = TOKEN_UNSUPPORTED;
    else if (first == '(' || first == ')')
        token->kind = first == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
    else if (first == ',')
        token->kind = TOKEN_COMMA;
    else
        token->kind = is_in_name(first) ? TOKEN_NAME : TOKEN_STRAY;
}

bool formula_next_token(struct slice *rest, struct formula_token *token)
{
    *rest = slice_trim(*rest);
    if (!rest->size)
        return false;
    *token = (struct formula_token){.kind = TOKEN_NUMBER, .text.data = rest->data};
    bool is_number = is_digit(rest->data[0]);
    token->text.size = is_number ? read_number(*rest, &token->value) : word_length(*rest);
    if (!is_number)
        classify(token);
    *rest = slice_from(*rest, token->text.size);
    return true;
}
