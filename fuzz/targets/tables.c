/* Tables with a forged checksum, on through the matcher and the renderer. */
#include "../harness.h"

#include "base/xml/reader.h"
#include "rules/tables/format.h"

#define SEAL_START "<checksum value=\""

static bool sum_open(void *context, const struct xml_element *element)
{
    uint32_t *checksum = context;
    if (strcmp(element->name, "checksum") == 0)
        return false;
    *checksum = tables_checksum_open(*checksum, element->name);
    for (size_t i = 0; i < element->attribute_count; i++)
        *checksum = tables_checksum_attribute(*checksum, xml_attribute_name(element, i),
                                              xml_attribute_value(element, i));
    return true;
}

static bool sum_close(void *context, const char *name, unsigned depth)
{
    (void)name;
    (void)depth;
    uint32_t *checksum = context;
    *checksum = tables_checksum_close(*checksum);
    return true;
}

/* Replaces all from the checksum on. */
static void reseal(struct buffer *out, struct slice text)
{
    const char *seal = slice_find(text, SEAL_START);
    buffer_add_slice(out, seal ? slice_between(text.data, seal) : text);
    if (!seal)
        return;
    uint32_t checksum = 0;
    (void)xml_read_text(text, "", &(struct xml_handlers){sum_open, NULL, sum_close, &checksum},
                        NULL);
    buffer_printf(out, SEAL_START "%u\"/></" TABLES_ELEMENT ">", checksum);
}

void fuzz_tables(struct slice input)
{
    struct buffer sealed = {0};
    reseal(&sealed, input);
    struct scratch_path path = scratch_write("input.xml", buffer_slice(&sealed));
    buffer_release(&sealed);
    struct ruleset *set =
        load_rules((struct sources){.base = BASE_TABLES, .base_path = path.text}, NULL);
    if (!set)
        return;
    draw_tiny_map(set);
    struct origin_chain chain;
    for (size_t i = 0; i < set->rules.count; i++)
        report_warning(&listener, ruleset_origin(set, set->rules.items[i].place, &chain),
                       CODE_DEAD_RULE, "its place can be shown");
    ruleset_free(set);
}
