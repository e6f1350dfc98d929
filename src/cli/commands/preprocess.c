#include "base/disk/output.h"
#include "base/text/escape.h"
#include "cli/commands/commands.h"
#include "cli/sources.h"
#include "rules/load/trees.h"
#include "wml/canonical.h"

enum { LONGEST_TRACE_BYTES = 64 * MEBIBYTE };

/* One line, however many the arguments take. */
static void add_call(struct buffer *trace, struct slice call)
{
    struct slice line;
    for (bool first = true; slice_next_item(&call, '\n', &line); first = false) {
        if (!first)
            buffer_add_char(trace, ' ');
        escape_terminal(trace, line);
    }
}

/* Each step is a WML comment, so that the output is still WML. */
static void trace_step(void *context, const struct wml_step *step)
{
    struct buffer *trace = context;
    if (trace->size >= LONGEST_TRACE_BYTES)
        return;
    int indent = 2 * (int)step->depth;
    if (!step->depth) {
        buffer_add_text(trace, "# ");
        escape_terminal(trace, slice_of(step->called_at.file));
        buffer_printf(trace, ":%u:\n", step->called_at.line);
    }
    buffer_printf(trace, "#   %*s", indent, "");
    add_call(trace, slice_of(step->call));
    buffer_add_text(trace, "  from ");
    escape_terminal(trace, slice_of(path_base_name(step->defined_at.file)));
    buffer_printf(trace, ":%u\n", step->defined_at.line);
    if (trace->size >= LONGEST_TRACE_BYTES)
        buffer_add_text(trace, "# The trace stops here, at its limit of 64 MiB.\n");
}

static bool preprocess(const struct invocation *invocation, struct layout *layout)
{
    struct buffer text = {0};
    struct wml_reading reading = {.trace = option_given(invocation, "trace") ? trace_step : NULL,
                                  .trace_context = &text,
                                  .threads = invocation->threads,
                                  .reporter = invocation->reporter};
    struct inputs inputs = {.within = layout_confinement(layout)};
    struct trees trees;
    bool succeeded = trees_read(&trees, layout, &inputs, &reading, invocation->reporter);
    const char *out = option_value(invocation, "output");
    if (succeeded) {
        (invocation->json ? wml_format_json : wml_format)(&text, trees.last_file);
        succeeded = output_save(out ? out : "-", &text, invocation->reporter);
    } else if (text.size) {
        /* The steps up to an error are the ones that an author needs most. */
        output_save("-", &text, invocation->reporter);
    }
    buffer_release(&text);
    trees_release(&trees);
    inputs_release(&inputs);
    return succeeded;
}

static bool run_preprocess(const struct invocation *invocation)
{
    if (invocation->json && option_given(invocation, "trace"))
        return usage_error(invocation, "--trace writes WML comments, which --json cannot hold");
    if (!require_one_base(invocation))
        return false;
    struct sources sources = invocation->workspace->sources;
    sources.scenario_file = first_operand(invocation);
    sources.file_is_any_wml = true;
    struct layout layout;
    bool is_done =
        layout_resolve(&layout, &sources, invocation->reporter) && preprocess(invocation, &layout);
    layout_release(&layout);
    return is_done;
}

static const struct option_spec preprocess_options[] = {
    {"output", 'o', "FILE", "write there, not to standard output", OPTION_OUTPUT},
    {"trace", 0, NULL, "first list each macro call, with its arguments, as comments", OPTION_ONCE},
    {0},
};

const struct command preprocess_command = {
    .name = "preprocess",
    .operands = "FILE",
    .summary = "expand a file's macros and print canonical WML",
    .details = "FILE can use the macros of the base and the add-ons. With --bare there are none.",
    .examples = "terrac preprocess my-terrain.cfg\n"
                "terrac preprocess --game --trace my-terrain.cfg\n"
                "terrac preprocess --bare -D HARD scenario.cfg",
    .least_operands = 1,
    .most_operands = 1,
    .options = preprocess_options,
    .run = run_preprocess,
};
