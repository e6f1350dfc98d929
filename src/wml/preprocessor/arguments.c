/* Splits the inside of a call into items, which are its name and its arguments, and expands
 * each. */
#include "wml/preprocessor/scanner.h"

static const char *skip_plain(const char *at, const char *end)
{
    static const bool special[256] = {
        ['\t' ... '\r'] = true, [' '] = true, ['"'] = true, ['#'] = true,
        ['<'] = true,           ['('] = true, ['{'] = true, ['}'] = true,
    };
    while (at < end && !special[(unsigned char)*at])
        at++;
    return at;
}

struct slice plain_call_at(const char *at, const char *end)
{
    const char *close = skip_plain(at + 1, end);
    return slice_between(at + 1, close < end && *close == '}' ? close : at + 1);
}

const struct binding *parameter_find(const struct scanner *scanner, struct slice name)
{
    if (!scanner->scope || !name.size)
        return NULL;
    const struct binding *items = scanner->scope->items.items;
    scanner->wml->work_bytes += scanner->scope->items.count / 4;
    for (size_t i = scanner->scope->items.count; i-- > 1;)
        if (slice_equals(items[i].name, name))
            return built_in_text(scanner, name).data ? NULL : &items[i];
    return NULL;
}

static bool ends_item(const char *at, const char *end)
{
    return at < end && (is_blank(*at) || *at == '}' || *at == '(');
}

/* Most items are one plain word, or one parameter that is passed on. Neither needs a copy. */
static bool borrow_item(struct scanner *scanner, struct binding *item)
{
    const char *after = skip_plain(scanner->at, scanner->end);
    const struct binding *parameter = NULL;
    if (*scanner->at == '{') {
        struct slice name = plain_call_at(scanner->at, scanner->end);
        parameter = parameter_find(scanner, name);
        if (!parameter || parameter->has_no_first_seam)
            return false;
        after = name.data + name.size + 1;
    }
    if (after == scanner->at || !ends_item(after, scanner->end))
        return false;
    *item = parameter ? *parameter
                      : (struct binding){.data = scanner->at,
                                         .size = (size_t)(after - scanner->at),
                                         .place = scanner->place};
    scanner->at = after;
    return true;
}

static bool scan_item_part(struct scanner *scanner, struct target target, bool is_first)
{
    const char *start = scanner->at;
    if (*start == '{')
        return scan_call(scanner, target);
    if (*start == '"')
        return scan_quoted(scanner, target);
    if (*start == '<')
        return scan_raw(scanner, target);
    if (*start != '#' || scanner->quoted) {
        scanner->at = skip_plain(start + 1, scanner->end);
        scanner_write(scanner, target, 0, slice_between(start, scanner->at));
        return true;
    }
    if (!at_directive(scanner)) {
        scan_comment(scanner, target);
        return true;
    }
    /* In a bare argument, the game drops the text of a conditional, except for the first branch of
     * one that starts the argument. */
    struct target lost = {NULL, true};
    return scan_directive(scanner, is_first ? target : lost, lost, UNTIL_END) != STOP_ERROR;
}

static bool expand_item(struct scanner *scanner, struct call_level *level, struct binding *item)
{
    struct target target = {scanner->skipping ? NULL : &level->text, true};
    *item = (struct binding){
        .data = "", .owner = &level->text, .offset = level->text.size, .place = scanner->place};
    if (*scanner->at == '(') {
        scanner->at++;
        enum scan_stop stop = scan_text(scanner, target, UNTIL_PARENTHESIS);
        if (stop == STOP_END)
            return scanner_error(scanner, item->place.line, CODE_WML_SYNTAX,
                                 "this '(' is never closed");
        if (stop == STOP_ERROR)
            return false;
    } else {
        bool is_first = true;
        for (; scanner->at < scanner->end && !ends_item(scanner->at, scanner->end);
             is_first = false)
            if (!scan_item_part(scanner, target, is_first))
                return false;
    }
    item->size = level->text.size - item->offset;
    return !level->text.failed || scanner_no_memory(scanner);
}

static bool scan_between_items(struct scanner *scanner)
{
    struct target lost = {NULL, true};
    while (scanner->at < scanner->end) {
        if (is_blank(*scanner->at))
            scanner->place.line += *scanner->at++ == '\n';
        else if (*scanner->at != '#' || scanner->quoted || at_conditional(scanner))
            break;
        else if (!at_directive(scanner))
            scan_comment(scanner, lost);
        else if (scan_directive(scanner, lost, lost, UNTIL_END) == STOP_ERROR)
            return false;
    }
    return true;
}

bool scan_items(struct scanner *scanner, struct call_level *level)
{
    unsigned line = scanner->place.line;
    level->items.count = 0;
    level->text.size = 0;
    while (scan_between_items(scanner)) {
        if (scanner->at == scanner->end)
            return scanner_error(scanner, line, CODE_WML_SYNTAX, "this '{' is never closed");
        if (*scanner->at == '}') {
            scanner->at++;
            return true;
        }
        if (level->items.count > LIMIT_MACRO_ARGUMENTS) /* the first item is the name */
            return scanner_error(scanner, line, CODE_LIMIT,
                                 "this call has more than the limit of %d arguments",
                                 LIMIT_MACRO_ARGUMENTS);
        struct binding item;
        if (!borrow_item(scanner, &item) && !expand_item(scanner, level, &item))
            return false;
        if (!ARRAY_PUSH(&level->items, item))
            return scanner_no_memory(scanner);
    }
    return false;
}
