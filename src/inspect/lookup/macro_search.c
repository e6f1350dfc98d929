#include "inspect/lookup/macro_search.h"

#include "base/limits.h"
#include "base/text/lines.h"
#include "inspect/statement.h"
#include "wml/site.h"

static const char *search_calls(struct macro_search *search, struct slice text, unsigned depth);

static const char *search_from(struct macro_search *search, struct slice name, unsigned depth)
{
    uint32_t number = names_find(&search->tried, name);
    if (number != NO_NAME)
        return search->results.items[number];
    struct macro_info macro;
    if (depth > LIMIT_MACRO_DEPTH || !wml_macro_info(search->wml, name, &macro))
        return NULL;
    number = ARRAY_RESERVE(&search->results, 1) ? names_intern(&search->tried, name) : NO_NAME;
    search->lacks_memory |= number == NO_NAME;
    if (number == NO_NAME)
        return NULL;
    search->results.items[search->results.count++] = NULL; /* for a macro that calls itself */
    const char *found =
        search->is_wanted(&macro) ? macro.name : search_calls(search, macro.body, depth + 1);
    return search->results.items[number] = found;
}

static const char *search_calls(struct macro_search *search, struct slice text, unsigned depth)
{
    const char *found = NULL;
    char end = line_end_of(text);
    for (struct slice line; !found && slice_split(&text, end, &line);) {
        line = line_without_comment(line);
        for (struct slice name; !found && next_called_name(&line, &name);)
            found = search_from(search, name, depth);
    }
    return found;
}

const char *macro_search_calls(struct macro_search *search, struct slice text)
{
    return search_calls(search, text, 0);
}

const char *macro_search_from(struct macro_search *search, struct slice name)
{
    return search_from(search, name, 0);
}

void macro_search_release(struct macro_search *search)
{
    names_release(&search->tried);
    free(search->results.items);
}

static bool has_terrain_tag(struct slice text)
{
    return slice_find(text, "[terrain_graphics]") || slice_find(text, "[terrain_type]");
}

static bool writes_terrain(const struct macro_info *macro)
{
    return has_terrain_tag(macro->body);
}

struct macro_search terrain_search(const struct wml *wml)
{
    return (struct macro_search){wml, .is_wanted = writes_terrain};
}

bool text_writes_terrain(struct macro_search *search, struct slice text)
{
    return has_terrain_tag(text) || macro_search_calls(search, text);
}
