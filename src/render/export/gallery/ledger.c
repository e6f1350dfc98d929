#include "render/export/gallery/ledger.h"

#include "base/xml/root.h"
#include "base/xml/writer.h"

#include <inttypes.h>
#include <stdio.h>

#define ROOT "terrac-gallery"

enum { LEDGER_VERSION = 1, DIGEST_BYTES = 17 };

static bool read_shape(const struct xml_element *element, struct pyramid_shape *shape)
{
    int64_t width;
    int64_t height;
    int64_t deepest;
    struct slice ending;
    if (!xml_require_integer(element, "width", 1, PYRAMID_LONGEST_SIDE_PX, &width) ||
        !xml_require_integer(element, "height", 1, PYRAMID_LONGEST_SIDE_PX, &height) ||
        !xml_require_integer(element, "deepest", 0, PYRAMID_DEEPEST_LEVEL, &deepest) ||
        !xml_require(element, "format", &ending))
        return false;
    *shape = (struct pyramid_shape){(int)width, (int)height, .deepest = (int)deepest};
    return format_of_ending(ending, &shape->format) ||
           xml_error(element, CODE_BAD_XML, "format=\"%.*s\" is not png, jpg or webp",
                     SLICE_ARGS(ending));
}

static bool read_element(void *context, const struct xml_element *element)
{
    struct gallery_ledger *ledger = context;
    if (!element->depth)
        return xml_check_root(element, ROOT, "a gallery's ledger", LEDGER_VERSION);
    struct drawn_map map;
    struct slice folder;
    struct slice digest;
    if (!xml_require(element, "folder", &folder) || !xml_require(element, "digest", &digest) ||
        !read_shape(element, &map.shape))
        return false;
    /* A digest that makes no sense equals no map's, which is then drawn again. */
    char digits[DIGEST_BYTES] = "";
    memcpy(digits, digest.data, digest.size < sizeof digits ? digest.size : 0);
    map.digest = strtoull(digits, NULL, 16);
    uint32_t number = names_intern(&ledger->folders, folder);
    return (number != NO_NAME && (number < ledger->maps.count || ARRAY_PUSH(&ledger->maps, map))) ||
           report_no_memory(element->reporter);
}

bool gallery_ledger_read(struct gallery_ledger *ledger, const char *folder,
                         const struct reporter *reporter)
{
    *ledger = (struct gallery_ledger){0};
    char path[OS_PATH_BYTES + sizeof GALLERY_LEDGER];
    snprintf(path, sizeof path, "%s/" GALLERY_LEDGER, folder);
    struct buffer text = {0};
    int error = file_peek(path, LIMIT_FILE_BYTES, &text);
    ledger->exists = !error;
    struct xml_handlers handlers = {read_element, .context = ledger};
    bool is_read = error ? error == ENOENT || file_report(path, error, reporter)
                         : xml_read_text(buffer_slice(&text), path, &handlers, reporter);
    buffer_release(&text);
    return is_read;
}

void gallery_ledger_release(struct gallery_ledger *ledger)
{
    names_release(&ledger->folders);
    free(ledger->maps.items);
    *ledger = (struct gallery_ledger){0};
}

const struct drawn_map *gallery_ledger_find(const struct gallery_ledger *ledger,
                                            struct slice folder)
{
    uint32_t number = names_find(&ledger->folders, folder);
    return number < ledger->maps.count ? &ledger->maps.items[number] : NULL;
}

static void write_map(struct xml_writer *writer, const struct card *card)
{
    struct pyramid_shape shape = card->drawn.shape;
    char digits[DIGEST_BYTES];
    snprintf(digits, sizeof digits, "%016" PRIx64, card->drawn.digest);
    xml_open(writer, "map");
    xml_set(writer, "folder", card->folder);
    xml_set(writer, "digest", digits);
    xml_set_integer(writer, "width", shape.width);
    xml_set_integer(writer, "height", shape.height);
    xml_set_integer(writer, "deepest", shape.deepest);
    xml_set(writer, "format", format_ending(shape.format));
    xml_close(writer);
}

bool gallery_ledger_add(const struct card *cards, size_t count, struct file_set *files,
                        const struct reporter *reporter)
{
    struct output *output = file_set_add(files, GALLERY_LEDGER);
    struct xml_writer *writer = output ? xml_writer_new(output, reporter) : NULL;
    if (writer) {
        xml_open(writer, ROOT);
        xml_set_integer(writer, "version", LEDGER_VERSION);
    }
    for (size_t i = 0; writer && i < count; i++)
        if (!cards[i].problem)
            write_map(writer, &cards[i]);
    return output_close(output, xml_writer_finish(writer));
}
