/* libFuzzer's entry points. Blind changes nearly always break XML, JSON or WML, so most changes to
 * a text keep its structure: they replace one value, or move whole lines. */
#include "harness.h"

#include "generate/random.h"

#include <signal.h>
#include <time.h>

int LLVMFuzzerInitialize(const int *argument_count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_bytes, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t most_bytes);

enum { LONGEST_VALUE_BYTES = 256 };

static const char edge_numbers[] =
    "0 1 -1 2 3 5 8 9 32 63 64 65 100 255 256 1000 4000 4096 -4096 9999 16384 32767 -32768 65535 "
    "65536 1000000 -1000000 16777216 1073741824 2147483647 -2147483648 4294967295 4294967296 "
    "9223372036854775807 -9223372036854775808 0% 100% 0.0001 1/0 1e30 nan";

/* Old text, and what takes its place. */
struct change {
    struct slice old;
    struct buffer new;
};

static const char *pick_place(struct slice text, struct dice *dice)
{
    return text.data + dice_below(dice, (int)text.size);
}

/* The run of bytes around `at` that has none of `stops`. */
static struct slice run_around(struct slice text, const char *at, const char *stops)
{
    const char *start = at;
    while (start > text.data && !strchr(stops, start[-1]))
        start--;
    while (at < text.data + text.size && !strchr(stops, *at))
        at++;
    return slice_between(start, at);
}

static struct slice pick_line(struct slice text, struct dice *dice)
{
    struct slice line = run_around(text, pick_place(text, dice), "\n");
    line.size += line.data + line.size < text.data + text.size;
    return line;
}

static bool is_before_value(const char *at)
{
    return at[0] == '=' || (at[0] == '>' && !is_blank(at[1])) || (at[0] == ':' && at[1] == ' ');
}

/* What follows the next =, > or colon, or one item of it. */
static struct slice pick_value(struct slice text, struct dice *dice)
{
    const char *end = text.data + text.size;
    const char *at = pick_place(text, dice);
    while (at + 1 < end && !is_before_value(at))
        at++;
    at += at + 2 < end && at[0] == ':';
    at += at + 2 < end && at[1] == '"' ? 2 : 1;
    struct slice value = run_around(slice_between(at, end), at, "\"<\n");
    if (dice_below(dice, 2))
        return value;
    return run_around(value, pick_place(value, dice), ", ():~[]*");
}

static void mutate_value(struct change *change)
{
    uint8_t bytes[LONGEST_VALUE_BYTES];
    size_t size = change->old.size < sizeof bytes ? change->old.size : sizeof bytes;
    memcpy(bytes, change->old.data, size);
    buffer_append(&change->new, bytes, LLVMFuzzerMutate(bytes, size, sizeof bytes));
}

static struct change pick_change(struct slice text, struct dice *dice)
{
    enum { EDGE_NUMBER, SMALL_NUMBER, OTHER_VALUE, MUTATED_VALUE, COPY_LINE, DROP_LINE, KINDS };
    int kind = dice_below(dice, KINDS);
    struct change change = {.old =
                                kind < COPY_LINE ? pick_value(text, dice) : pick_line(text, dice)};
    struct slice numbers = slice_of(edge_numbers);
    if (kind == EDGE_NUMBER) {
        buffer_add_slice(&change.new, run_around(numbers, pick_place(numbers, dice), " "));
    } else if (kind == SMALL_NUMBER) {
        buffer_printf(&change.new, "%d", dice_between(dice, -2, 20));
    } else if (kind == OTHER_VALUE) {
        buffer_add_slice(&change.new, pick_value(text, dice));
    } else if (kind == MUTATED_VALUE) {
        mutate_value(&change);
    } else if (kind == COPY_LINE) {
        buffer_add_slice(&change.new, dice_below(dice, 2) ? change.old : pick_line(text, dice));
        change.old.size = 0;
    }
    return change;
}

size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t most_bytes, unsigned seed)
{
    struct dice dice = {seed};
    struct slice text = {(const char *)data, size};
    bool has_values = (slice_find(text, "=") || slice_starts_with(text, "{\n")) &&
                      target_from_environment() != fuzz_png;
    if (!has_values || !dice_below(&dice, 3))
        return LLVMFuzzerMutate(data, size, most_bytes);
    struct change change = pick_change(text, &dice);
    size_t start = (size_t)(change.old.data - text.data);
    size_t tail_bytes = size - start - change.old.size;
    if (start + change.new.size + tail_bytes <= most_bytes) {
        memmove(data + start + change.new.size, data + start + change.old.size, tail_bytes);
        memcpy(data + start, buffer_text(&change.new), change.new.size);
        size = start + change.new.size + tail_bytes;
    }
    buffer_release(&change.new);
    return size;
}

/* libFuzzer can limit only the time on the clock, which says little on a busy machine. It stops in
 * good order at SIGUSR1, so a timer sends that after FUZZ_SECONDS of CPU time. */
static void stop_after(long seconds)
{
    struct sigevent event = {.sigev_notify = SIGEV_SIGNAL, .sigev_signo = SIGUSR1};
    timer_t timer;
    REQUIRE(timer_create(CLOCK_PROCESS_CPUTIME_ID, &event, &timer) == 0);
    REQUIRE(timer_settime(timer, 0, &(struct itimerspec){.it_value = {seconds, 0}}, NULL) == 0);
}

int LLVMFuzzerInitialize(const int *argument_count, char ***arguments)
{
    (void)argument_count;
    (void)arguments;
    const char *seconds = getenv("FUZZ_SECONDS");
    if (seconds)
        stop_after(strtol(seconds, NULL, 10));
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    target_from_environment()((struct slice){(const char *)data, size});
    return 0;
}
