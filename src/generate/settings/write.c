/* The default settings as a file to edit. It is laid out for people, with each comment beside its
 * value, which libxml2's writer cannot do; all its text is our own. */
#include "base/disk/output.h"
#include "base/numbers.h"
#include "generate/settings/table.h"

enum { COMMENT_COLUMN = 44 };

static void add_setting(struct buffer *text, const struct setting *row)
{
    size_t start = text->size;
    buffer_printf(text, "    <%s>%s</%s>", row->name, row->preset, row->name);
    int padding = int_max(1, COMMENT_COLUMN - (int)(text->size - start));
    buffer_printf(text, "%*s<!-- %s", padding, "", row->meaning);
    if (row->kind == SETTING_NUMBER || row->kind == SETTING_SHARE)
        buffer_printf(text, " (%s to %s)", setting_format(row, row->least).text,
                      setting_format(row, row->most).text);
    buffer_add_text(text, " -->\n");
}

bool generator_settings_write_defaults(const char *path, const struct reporter *reporter)
{
    struct buffer text = {0};
    buffer_printf(&text,
                  "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                  "<!-- Settings for terrac generate. Whatever you delete keeps its default.\n"
                  "     A share or a chance is a percentage, such as 0.5%%, or a fraction, such as "
                  "2/3. -->\n"
                  "<" SETTINGS_ROOT " version=\"%d\">\n",
                  SETTINGS_VERSION);
    for (const struct setting *row = settings_table; row->name;) {
        const struct setting *section = row++;
        buffer_printf(&text, "\n  <!-- %s. -->\n  <%s>\n", section->meaning, section->name);
        for (; row->name && row->kind != SETTING_SECTION; row++)
            add_setting(&text, row);
        buffer_printf(&text, "  </%s>\n", section->name);
    }
    buffer_add_text(&text, "</" SETTINGS_ROOT ">\n");
    bool written = output_save(path, &text, reporter);
    buffer_release(&text);
    return written;
}
