/* Works a formula out for one pixel, with the game's fixed-point arithmetic. Each step is done in
 * 64 bits and then cut to 32, so that no formula can overflow. */
#include "base/numbers.h"
#include "image/formula/formula.h"

#include <math.h>

enum { THOUSAND = 1000 };

struct machine {
    const int32_t *inputs;
    bool has_divided_by_zero;
};

static const struct formula_value no_value = {VALUE_NONE, 0};

static struct formula_value integer(int64_t number)
{
    return (struct formula_value){VALUE_INTEGER, (int32_t)number};
}

static struct formula_value decimal(int64_t thousandths)
{
    return (struct formula_value){VALUE_DECIMAL, (int32_t)thousandths};
}

static int32_t thousandths_of(struct formula_value value)
{
    return value.kind == VALUE_DECIMAL ? value.number : (int32_t)((int64_t)value.number * THOUSAND);
}

static double real_of(struct formula_value value)
{
    return thousandths_of(value) / (double)THOUSAND;
}

/* What lies out of range becomes the least integer, as on x86. */
static int32_t cut_to_integer(double real)
{
    return real > INT32_MIN && real < INT32_MAX ? (int32_t)real : INT32_MIN;
}

/* To the nearest thousandth, with halves toward zero. */
static struct formula_value decimal_near(double real)
{
    if (isnan(real))
        return no_value;
    int64_t whole = cut_to_integer(real * THOUSAND);
    double rest = real * THOUSAND - (double)whole;
    return decimal(whole + (rest > 0.5) - (rest < -0.5));
}

/* Only a positive last digit rounds up. */
static struct formula_value decimal_of_ten_thousandths(int64_t number)
{
    return decimal(number / 10 + (number % 10 >= 5));
}

static int compare(struct formula_value a, struct formula_value b)
{
    if (a.kind == b.kind)
        return order_of(a.number, b.number);
    if (a.kind == VALUE_NONE || b.kind == VALUE_NONE)
        return order_of(a.kind, b.kind);
    return order_of(thousandths_of(a), thousandths_of(b));
}

static struct formula_value apply_to_one(enum operation operation, struct formula_value value)
{
    int64_t thousandths = thousandths_of(value);
    int64_t number = value.number;
    switch (operation) {
    case OP_NOT:
        return integer(!number);
    case OP_NEGATE:
    case OP_ABS:
        number = operation == OP_ABS && number > 0 ? number : -number;
        return value.kind == VALUE_DECIMAL ? decimal(number) : integer(number);
    case OP_FLOOR:
        return integer(thousandths / THOUSAND - (thousandths % THOUSAND < 0));
    case OP_CEIL:
        return integer(thousandths / THOUSAND + (thousandths % THOUSAND > 0));
    case OP_TRUNC:
        return integer(value.kind == VALUE_DECIMAL ? number / THOUSAND : number);
    case OP_ROUND:
        return integer((thousandths + (thousandths < 0 ? -THOUSAND : THOUSAND) / 2) / THOUSAND);
    case OP_SQRT:
        return decimal_near(sqrt(real_of(value)));
    default:
        return decimal(thousandths);
    }
}

static struct formula_value calculate(struct machine *machine, enum operation operation,
                                      struct formula_value left, struct formula_value right)
{
    bool is_decimal = left.kind == VALUE_DECIMAL || right.kind == VALUE_DECIMAL;
    int64_t a = is_decimal ? thousandths_of(left) : left.number;
    int64_t b = is_decimal ? thousandths_of(right) : right.number;
    if (!b && (operation == OP_DIVIDE || operation == OP_REMAINDER)) {
        machine->has_divided_by_zero = true;
        return no_value;
    }
    switch (operation) {
    case OP_ADD:
        return is_decimal ? decimal(a + b) : integer(a + b);
    case OP_SUBTRACT:
        return is_decimal ? decimal(a - b) : integer(a - b);
    case OP_MULTIPLY:
        return is_decimal ? decimal_of_ten_thousandths(a * b / 100) : integer(a * b);
    case OP_DIVIDE:
        return is_decimal ? decimal_of_ten_thousandths(a * 10000 / b) : integer(a / b);
    case OP_REMAINDER:
        return is_decimal ? decimal(a % b) : integer(a % b);
    default:
        return is_decimal ? decimal_near(pow(real_of(left), real_of(right)))
                          : integer(cut_to_integer(round(pow((double)a, (double)b))));
    }
}

static struct formula_value apply_to_two(struct machine *machine, enum operation operation,
                                         struct formula_value a, struct formula_value b)
{
    switch (operation) {
    case OP_OR:
        return a.number ? a : b;
    case OP_AND:
        return a.number ? b : a;
    case OP_EQUAL:
    case OP_UNEQUAL:
        /* Beside a decimal, no value counts as 0. */
        return integer((a.kind == VALUE_DECIMAL || b.kind == VALUE_DECIMAL
                            ? thousandths_of(a) == thousandths_of(b)
                            : compare(a, b) == 0) == (operation == OP_EQUAL));
    case OP_LESS:
        return integer(compare(a, b) < 0);
    case OP_GREATER:
        return integer(compare(a, b) > 0);
    case OP_AT_MOST:
        return integer(compare(a, b) <= 0);
    case OP_AT_LEAST:
        return integer(compare(a, b) >= 0);
    case OP_MIN:
        return a.kind == VALUE_NONE || compare(b, a) < 0 ? b : a;
    case OP_MAX:
        return compare(b, a) > 0 ? b : a;
    default:
        return calculate(machine, operation, a, b);
    }
}

static struct formula_value run_node(struct machine *machine, const struct formula_node *node);

/* Runs the node at `*next`, and moves past it. */
static struct formula_value take(struct machine *machine, const struct formula_node **next)
{
    const struct formula_node *node = *next;
    *next += node->size;
    return run_node(machine, node);
}

static struct formula_value run_if(struct machine *machine, const struct formula_node *next,
                                   const struct formula_node *end)
{
    while (next < end) {
        struct formula_value condition = take(machine, &next);
        if (next == end)
            return condition; /* it was the "else" */
        if (condition.number)
            return run_node(machine, next);
        next += next->size;
    }
    return no_value;
}

static struct formula_value run_clamp(struct machine *machine, const struct formula_node *next)
{
    struct formula_value value = take(machine, &next);
    struct formula_value low = take(machine, &next);
    struct formula_value high = take(machine, &next);
    if (value.kind == VALUE_DECIMAL || low.kind == VALUE_DECIMAL || high.kind == VALUE_DECIMAL)
        return decimal(int_clamp(thousandths_of(value), thousandths_of(low), thousandths_of(high)));
    return integer(int_clamp(value.number, low.number, high.number));
}

static struct formula_value run_node(struct machine *machine, const struct formula_node *node)
{
    const struct formula_node *next = node + 1;
    const struct formula_node *end = node + node->size;
    if (node->operation == OP_CONSTANT)
        return node->value;
    if (node->operation == OP_INPUT)
        return integer(machine->inputs[node->value.number]);
    if (node->operation == OP_IF)
        return run_if(machine, next, end);
    if (node->operation == OP_CLAMP)
        return run_clamp(machine, next);
    struct formula_value value = take(machine, &next);
    if (node->operation < FIRST_OP_OF_TWO)
        return apply_to_one(node->operation, value);
    while (next < end)
        value = apply_to_two(machine, node->operation, value, take(machine, &next));
    return value;
}

unsigned formula_run(const struct formula *formula, const int32_t inputs[FORMULA_INPUT_COUNT])
{
    struct machine machine = {inputs, false};
    int32_t result = apply_to_one(OP_TRUNC, run_node(&machine, formula->nodes.items)).number;
    if (machine.has_divided_by_zero)
        return 0;
    return result < 0 || result > 255 ? 255 : (unsigned)result;
}
