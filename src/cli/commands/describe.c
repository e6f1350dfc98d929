/* The man page and the shells' completions, made from the tables that the parser reads. */
#include "cli/commands/commands.h"
#include "cli/console.h"

#define FOR_EACH_COMMAND(command)                                                                  \
    for (const struct command *const *next = all_commands, *(command); ((command) = *next); next++)

static void add_escaped(struct buffer *out, struct slice text, const char *special)
{
    for (size_t i = 0; i < text.size; i++) {
        if (strchr(special, text.data[i]))
            buffer_add_char(out, '\\');
        buffer_add_char(out, text.data[i]);
    }
}

/* Left as they are, these would be typeset as accents, quotes or hyphens, and could not be pasted.
 */
static const char *const man_escapes[] = {
    ['\\'] = "\\e",  ['-'] = "\\-",   ['\''] = "\\(aq",
    ['`'] = "\\(ga", ['^'] = "\\(ha", ['~'] = "\\(ti",
};

/* "\&" keeps a line that starts with a dot from being a request. */
static void add_man_lines(struct buffer *out, const char *text)
{
    struct slice line;
    for (struct slice rest = slice_of(text); slice_split(&rest, '\n', &line);) {
        if (!line.size || line.data[0] == '.')
            buffer_add_text(out, "\\&");
        for (size_t i = 0; i < line.size; i++) {
            unsigned char byte = (unsigned char)line.data[i];
            if (byte < COUNT_OF(man_escapes) && man_escapes[byte])
                buffer_add_text(out, man_escapes[byte]);
            else
                buffer_add_char(out, line.data[i]);
        }
        buffer_add_char(out, '\n');
    }
}

static void add_man_options(struct buffer *out, const struct option_spec *options)
{
    for (const struct option_spec *option = options; option && option->name; option++) {
        buffer_add_text(out, ".TP\n\\fB");
        if (option->letter)
            buffer_printf(out, "\\-%c, ", option->letter);
        buffer_add_text(out, "\\-\\-");
        add_escaped(out, slice_of(option->name), "-");
        if (option->form & OPTION_VALUE_OPTIONAL)
            buffer_printf(out, "\\fR[=\\fI%s\\fR]\n", option->value);
        else
            buffer_printf(out, "\\fR \\fI%s\\fR\n", option->value ? option->value : "");
        add_man_lines(out, option->help);
        if (option->form & OPTION_REPEATS)
            buffer_add_text(out, "(may repeat)\n");
    }
}

static void add_man_command(struct buffer *out, const struct command *command)
{
    buffer_printf(out, ".SS terrac %s ", command->name);
    add_man_lines(out, command->operands);
    add_man_lines(out, command->summary);
    if (command->details) {
        buffer_add_text(out, ".PP\n");
        add_man_lines(out, command->details);
    }
    add_man_options(out, command->options);
    buffer_add_text(out, ".PP\nExamples:\n.RS 2\n.EX\n");
    add_man_lines(out, command->examples);
    buffer_add_text(out, ".EE\n.RE\n");
}

static const char man_opening[] =
    ".TH TERRAC 1 \"\" \"terrac " PACKAGE_VERSION "\"\n.nr HY 0\n.nh\n.ad l\n"
    ".SH NAME\nterrac \\- compile, draw and debug Wesnoth's terrain graphics rules\n"
    ".SH SYNOPSIS\n\\fBterrac\\fR \\fICOMMAND\\fR [\\fIOPTION\\fR...] [\\fIARGUMENT\\fR...]\n"
    ".br\n\\fBterrac \\-\\-help\\fR | \\fB\\-\\-version\\fR\n"
    ".SH DESCRIPTION\n"
    "terrac draws hex maps as Battle for Wesnoth does, and says why each hex looks as it does.\n"
    ".PP\nThe \\fIbase\\fR is the set of rules that yours are added to.\n"
    "It is terrac's own tileset, unless an option such as \\fB\\-\\-game\\fR names another.\n"
    "A MAP is a .map file, a scenario's .cfg, a feature map's .xml, or Tiled's .tmx or .tmj.\n"
    ".SH OPTIONS OF EVERY COMMAND\n";

static const char man_closing[] =
    ".SH ENVIRONMENT\n"
    ".TP\n.B TERRAC_GAME\nthe folder or release that a bare \\-\\-game takes\n"
    ".TP\n.B TERRAC_BUNDLE\nthe folder of terrac's own macros, rules and images\n"
    ".TP\n.B TERRAC_FONT\nthe font file for labels and for the viewer\n"
    ".TP\n.B TERRAC_LEAFLET\nthe folder of leaflet.js and leaflet.css, for pyramids and galleries\n"
    ".TP\n.B TERRAC_SIMD\n\"off\" uses no vector instructions; the pixels are the same\n"
    ".TP\n.B VISUAL, EDITOR\nthe editor in which the viewer opens a rule\n"
    ".TP\n.B GDK_SCALE\nthe viewer's default \\-\\-density on X11\n"
    ".TP\n.B XDG_CACHE_HOME\nholds the cache, in its folder terrac; by default \\(ti/.cache\n"
    ".TP\n.B XDG_DATA_HOME\nsearched for games and for the player's add-ons\n"
    ".TP\n.B NO_COLOR\nturns colour off\n"
    ".SH EXIT STATUS\n0 for success; 1 for bad input, a finding of check or a difference\n"
    "from diff; 2 for a wrong command line.\n"
    ".SH SEE ALSO\nThe manual has a page for each job. Its index is docs/README.md in terrac's "
    "source.\n"
    "\\fBterrac show\\fR \\fICODE\\fR explains the code at the end of a message.\n";

static void describe_for_man(struct buffer *out)
{
    buffer_add_text(out, man_opening);
    add_man_options(out, common_options);
    buffer_add_text(out, ".SH COMMANDS\n");
    FOR_EACH_COMMAND (command)
        add_man_command(out, command);
    buffer_add_text(out, man_closing);
}

static bool has_choices(const struct option_spec *option)
{
    return option->value && strchr(option->value, '|');
}

static void add_words(struct buffer *out, const char *choices)
{
    for (; *choices; choices++)
        buffer_add_char(out, (char)(*choices == '|' ? ' ' : *choices));
}

static void add_bash_options(struct buffer *out, const struct option_spec *options)
{
    for (const struct option_spec *option = options; option && option->name; option++) {
        buffer_printf(out, " --%s", option->name);
        if (option->letter)
            buffer_printf(out, " -%c", option->letter);
    }
}

/* Each case is a pattern for the command's name, joined to the word before the cursor. */
static void add_bash_choices(struct buffer *out, const char *pattern,
                             const struct option_spec *options)
{
    for (const struct option_spec *option = options; option && option->name; option++) {
        if (!has_choices(option))
            continue;
        buffer_printf(out, "        %s--%s) words='", pattern, option->name);
        add_words(out, option->value);
        buffer_add_text(out, "' ;;\n");
    }
}

static void add_bash_values(struct buffer *out, const struct command *command)
{
    if (command->add_first_words) {
        buffer_printf(out, "        %s%s) words='", command->name, command->name);
        command->add_first_words(out);
        buffer_add_text(out, "' ;;\n");
    }
    add_bash_choices(out, command->name, command->options);
}

static void describe_for_bash(struct buffer *out)
{
    buffer_add_text(out, "_terrac() {\n    local word=${COMP_WORDS[COMP_CWORD]} words=\n"
                         "    if ((COMP_CWORD == 1)); then\n        words='--help --version");
    FOR_EACH_COMMAND (command)
        buffer_printf(out, " %s", command->name);
    buffer_add_text(out, "'\n    elif [[ $word == -* ]]; then\n        case ${COMP_WORDS[1]} in\n");
    FOR_EACH_COMMAND (command) {
        buffer_printf(out, "        %s) words='", command->name);
        add_bash_options(out, command->options);
        add_bash_options(out, common_options);
        buffer_add_text(out, "' ;;\n");
    }
    buffer_add_text(out, "        esac\n    else\n"
                         "        case ${COMP_WORDS[1]}${COMP_WORDS[COMP_CWORD - 1]} in\n");
    FOR_EACH_COMMAND (command)
        add_bash_values(out, command);
    add_bash_choices(out, "*", common_options);
    buffer_add_text(out, "        esac\n    fi\n"
                         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$word\")\n}\n"
                         "complete -o default -F _terrac terrac\n");
}

static void add_zsh_option(struct buffer *out, const struct option_spec *option, bool by_letter)
{
    buffer_printf(out, " \\\n        \"%s", (option->form & OPTION_REPEATS) ? "*" : "");
    if (by_letter)
        buffer_printf(out, "-%c[", option->letter);
    else
        buffer_printf(out, "--%s%s[", option->name,
                      (option->form & OPTION_VALUE_OPTIONAL) ? "=-" : "");
    add_escaped(out, slice_of(option->help), "[]\"$`\\");
    buffer_add_char(out, ']');
    if (has_choices(option)) {
        buffer_add_text(out, ":value:(");
        add_words(out, option->value);
        buffer_add_char(out, ')');
    } else if (option->value) {
        buffer_printf(out, "%s:value:%s", (option->form & OPTION_VALUE_OPTIONAL) ? ":" : "",
                      option_takes_path(option) ? "_files" : "");
    }
    buffer_add_char(out, '"');
}

static void add_zsh_options(struct buffer *out, const struct option_spec *options)
{
    for (const struct option_spec *option = options; option && option->name; option++) {
        add_zsh_option(out, option, false);
        if (option->letter)
            add_zsh_option(out, option, true);
    }
}

static void describe_for_zsh(struct buffer *out)
{
    buffer_add_text(out, "#compdef terrac\nif ((CURRENT == 2)); then\n    local -a names=(\n");
    FOR_EACH_COMMAND (command) {
        buffer_printf(out, "        \"%s:", command->name);
        add_escaped(out, slice_of(command->summary), "\"$`\\");
        buffer_add_text(out, "\"\n");
    }
    buffer_add_text(out, "    )\n    _describe command names\n    return\nfi\n"
                         "shift words\n((CURRENT--))\ncase $words[1] in\n");
    FOR_EACH_COMMAND (command) {
        buffer_printf(out, "%s)\n    _arguments '*:file:_files'", command->name);
        if (command->add_first_words) {
            buffer_add_text(out, " '1:word:(");
            command->add_first_words(out);
            buffer_add_text(out, ")'");
        }
        add_zsh_options(out, command->options);
        add_zsh_options(out, common_options);
        buffer_add_text(out, "\n    ;;\n");
    }
    buffer_add_text(out, "esac\n");
}

static bool run_describe(const struct invocation *invocation)
{
    const char *reader = first_operand(invocation);
    struct buffer out = {0};
    if (strcmp(reader, "man") == 0)
        describe_for_man(&out);
    else if (strcmp(reader, "bash") == 0)
        describe_for_bash(&out);
    else if (strcmp(reader, "zsh") == 0)
        describe_for_zsh(&out);
    else
        return usage_error(invocation, "describe takes man, bash or zsh, not '%s'", reader);
    return console_print_last(&out, invocation->reporter);
}

static void add_readers(struct buffer *out)
{
    add_words(out, describe_command.operands);
}

const struct command describe_command = {
    .name = "describe",
    .operands = "man|bash|zsh",
    .summary = "print the man page, or a shell's completion script",
    .examples = "terrac describe man | man -l -\n"
                "source <(terrac describe bash)",
    .least_operands = 1,
    .most_operands = 1,
    .takes_words = true,
    .run = run_describe,
    .add_first_words = add_readers,
};
