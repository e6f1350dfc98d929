#include "inspect/statement.h"

#include "base/text/lines.h"

struct slice line_without_comment(struct slice line)
{
    struct slice code = line;
    slice_split(&line, '#', &code);
    return code;
}

static int brace_balance(struct slice line)
{
    int balance = 0;
    for (size_t i = 0; i < line.size; i++)
        balance += (line.data[i] == '{') - (line.data[i] == '}');
    return balance;
}

int tag_balance(struct slice line)
{
    int balance = 0;
    for (size_t i = 0; i + 1 < line.size && line.data[i] != '='; i++)
        if (line.data[i] == '[')
            balance += line.data[i + 1] == '/' ? -1 : 1;
    return balance;
}

size_t statement_line_count(struct slice text, bool is_tag)
{
    size_t count = 0;
    int depth = 0;
    char end = line_end_of(text);
    for (struct slice line; slice_split(&text, end, &line);) {
        count++;
        depth += (is_tag ? tag_balance : brace_balance)(line_without_comment(line));
        if (depth <= 0 || slice_find(line, "#enddef"))
            break;
    }
    return count ? count : 1;
}
