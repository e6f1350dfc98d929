#include "base/text/json_reader.h"

#include "base/array.h"
#include "base/shared_library.h"
#include "os/paths.h"
#include "os/threads.h"

#include <cjson/cJSON.h>
#include <errno.h>
#include <math.h>

#define CJSON_LIBRARY OS_LIBRARY("cjson", "1")

/* Guards the loading, and the place of the last error, which cJSON keeps in a global. */
static os_mutex lock = OS_MUTEX_INIT;
static __typeof__(cJSON_ParseWithLengthOpts) *parse;
static __typeof__(cJSON_Delete) *delete_tree;

bool json_reader_load(const struct reporter *reporter)
{
    const struct library_symbol symbols[] = {{"cJSON_Delete", &delete_tree},
                                             {"cJSON_ParseWithLengthOpts", &parse}};
    os_mutex_lock(&lock);
    bool is_loaded = parse || shared_library_load(CJSON_LIBRARY, symbols, COUNT_OF(symbols),
                                                  "read JSON", NULL, reporter);
    os_mutex_unlock(&lock);
    return is_loaded;
}

static unsigned line_of(struct slice text, const char *place)
{
    unsigned line = 1;
    for (const char *at = text.data; at < place; at++)
        line += *at == '\n';
    return line;
}

struct text_place {
    const char *at, *end;
    int line;
};

static void pass_next_brace(struct text_place *place)
{
    bool is_in_string = false;
    while (place->at < place->end) {
        char c = *place->at++;
        if (c == '{' && !is_in_string)
            return;
        place->line += c == '\n';
        is_in_string ^= c == '"';
        place->at += c == '\\' && place->at < place->end;
    }
}

/* cJSON keeps no places. But the nth object of the tree starts at the nth brace of the text, and
 * has a field to spare. */
static void note_lines(cJSON *node, struct text_place *place)
{
    if (node->type & cJSON_Object) {
        pass_next_brace(place);
        node->valueint = place->line;
    }
    for (cJSON *child = node->child; child; child = child->next)
        note_lines(child, place);
}

struct json_value *json_parse(struct slice text, const char *file, const struct reporter *reporter)
{
    if (!json_reader_load(reporter))
        return NULL;
    const char *end = text.data;
    os_mutex_lock(&lock);
    errno = 0;
    cJSON *root = parse(text.data, text.size, &end, false);
    bool lacks_memory = !root && errno == ENOMEM;
    os_mutex_unlock(&lock);
    if (root && !slice_trim(slice_between(end, text.data + text.size)).size) {
        note_lines(root, &(struct text_place){text.data, end, 1});
        return (struct json_value *)root;
    }
    delete_tree(root);
    if (lacks_memory)
        report_no_memory(reporter);
    else
        report_error(reporter, (&(struct origin){file, .line = line_of(text, end)}), CODE_BAD_JSON,
                     "this is not JSON, or it nests deeper than %d", CJSON_NESTING_LIMIT);
    return NULL;
}

void json_free(struct json_value *root)
{
    if (root)
        delete_tree((cJSON *)root);
}

static const cJSON *node_of(const struct json_value *value)
{
    return (const cJSON *)value;
}

enum json_kind json_kind_of(const struct json_value *value)
{
    int type = value ? node_of(value)->type : cJSON_Invalid;
    return type & cJSON_Object                 ? JSON_OBJECT
           : type & cJSON_Array                ? JSON_LIST
           : type & cJSON_String               ? JSON_TEXT
           : type & cJSON_Number               ? JSON_NUMBER
           : type & (cJSON_True | cJSON_False) ? JSON_TRUTH
           : type & cJSON_NULL                 ? JSON_NULL
                                               : JSON_ABSENT;
}

unsigned json_line(const struct json_value *object)
{
    return json_kind_of(object) == JSON_OBJECT ? (unsigned)node_of(object)->valueint : 0;
}

const struct json_value *json_member(const struct json_value *object, const char *key)
{
    const cJSON *member = json_kind_of(object) == JSON_OBJECT ? node_of(object)->child : NULL;
    while (member && strcmp(member->string, key) != 0)
        member = member->next;
    return (const struct json_value *)member;
}

const struct json_value *json_first(const struct json_value *list)
{
    return json_kind_of(list) == JSON_LIST ? (const struct json_value *)node_of(list)->child : NULL;
}

const struct json_value *json_next(const struct json_value *item)
{
    return item ? (const struct json_value *)node_of(item)->next : NULL;
}

const char *json_as_text(const struct json_value *value)
{
    return json_kind_of(value) == JSON_TEXT ? node_of(value)->valuestring : NULL;
}

bool json_is_true(const struct json_value *value)
{
    return value && node_of(value)->type & cJSON_True;
}

double json_as_real(const struct json_value *value)
{
    return json_kind_of(value) == JSON_NUMBER ? node_of(value)->valuedouble : NAN;
}

bool json_as_integer(const struct json_value *value, int64_t least, int64_t most, int64_t *number)
{
    if (json_kind_of(value) != JSON_NUMBER)
        return false;
    double real = node_of(value)->valuedouble;
    if (!(real >= -0x1p53 && real <= 0x1p53))
        return false;
    *number = (int64_t)real;
    return (double)*number == real && *number >= least && *number <= most;
}
