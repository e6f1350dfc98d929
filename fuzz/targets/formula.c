/* The input as a formula of CHAN. Parentheses around it must change nothing. */
#include "../harness.h"

#include "image/formula/formula.h"

static const int32_t pixels[][FORMULA_INPUT_COUNT] = {
    {0, 0, 0, 0, 0, 0, 1, 1},
    {160, 138, 35, 128, 9, 40, 72, 72},
    {255, 255, 255, 255, 16383, 4095, 16384, 4096},
};

static void compare_with_enclosed(const struct formula *formula, struct slice text,
                                  enum release release)
{
    struct buffer enclosed = {0};
    buffer_add_char(&enclosed, '(');
    buffer_append(&enclosed, text.data, text.size);
    buffer_add_char(&enclosed, ')');
    struct formula twin;
    enum formula_result result =
        formula_parse(&twin, (struct slice){enclosed.data, enclosed.size}, release);
    REQUIRE(result == FORMULA_PARSED || result == FORMULA_TOO_LARGE);
    for (size_t i = 0; i < COUNT_OF(pixels); i++) {
        unsigned channel = formula_run(formula, pixels[i]);
        REQUIRE(channel <= 255);
        REQUIRE(result != FORMULA_PARSED || channel == formula_run(&twin, pixels[i]));
    }
    formula_release(&twin);
    buffer_release(&enclosed);
}

void fuzz_formula(struct slice input)
{
    for (enum release release = 0; release < RELEASE_COUNT; release++) {
        struct formula formula;
        enum formula_result result = formula_parse(&formula, input, release);
        REQUIRE((result == FORMULA_PARSED) == !formula.fault[0]);
        if (result == FORMULA_PARSED) {
            REQUIRE(formula.nodes.items[0].size == formula.nodes.count &&
                    formula.running_steps >= formula.nodes.count);
            compare_with_enclosed(&formula, input, release);
        }
        formula_release(&formula);
    }
}
