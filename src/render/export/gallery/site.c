#include "render/export/gallery/site.h"

#include "base/hash.h"
#include "render/digest.h"

static const struct shrinking picture_box = {.fit_width = 640, .fit_height = 640};

static const char *const top_files[] = {GALLERY_PAGE, GALLERY_JSON, GALLERY_LEDGER, LEAFLET_SCRIPT,
                                        LEAFLET_STYLE};

static bool read_earlier_ledger(void *context, const char *folder)
{
    struct gallery_site *site = context;
    gallery_ledger_release(&site->earlier);
    return gallery_ledger_read(&site->earlier, folder, site->reporter);
}

/* `name` is a path from GALLERY_MAPS. */
static bool is_of_earlier_map(const struct gallery_ledger *earlier, const char *name,
                              bool is_folder)
{
    size_t length = strcspn(name, "/");
    const struct drawn_map *map = gallery_ledger_find(earlier, (struct slice){name, length});
    if (!map || !name[length])
        return map && is_folder;
    name += length + 1;
    if (!strcmp(name, PYRAMID_PAGE) || !strcmp(name, card_picture_name(map->shape.format)))
        return !is_folder;
    return pyramid_has_name(&map->shape, name, is_folder);
}

static bool is_of_earlier_site(const struct gallery_ledger *earlier, const struct set_entry *entry)
{
    bool is_folder = entry->kind == OS_FOLDER;
    if (!earlier->exists || (!is_folder && entry->kind != OS_FILE))
        return false;
    for (size_t i = 0; i < COUNT_OF(top_files); i++)
        if (!strcmp(entry->name, top_files[i]))
            return !is_folder;
    if (slice_starts_with(slice_of(entry->name), GALLERY_MAPS "/"))
        return is_of_earlier_map(earlier, entry->name + sizeof GALLERY_MAPS, is_folder);
    return is_folder && !strcmp(entry->name, GALLERY_MAPS);
}

static enum ownership judge(void *context, const struct set_entry *entry)
{
    const struct gallery_site *site = context;
    return is_of_earlier_site(&site->earlier, entry) ? OWNED_BY_SET : OWNED_BY_USER;
}

bool site_open(struct gallery_site *site, const char *path, const struct gallery_index *index,
               const struct reporter *reporter)
{
    *site = (struct gallery_site){.reporter = reporter};
    struct file_set_spec spec = {path, read_earlier_ledger, judge, .context = site};
    struct leaflet leaflet;
    bool is_open = leaflet_read(&leaflet, reporter) &&
                   (site->files = file_set_open(spec, reporter)) &&
                   leaflet_add(&leaflet, site->files);
    leaflet_release(&leaflet);
    for (size_t i = 0; is_open && i < COUNT_OF(top_files); i++)
        is_open = file_set_check_name(site->files, top_files[i]);
    for (size_t i = 0; is_open && i < index->count; i++)
        is_open = file_set_check_name(site->files, card_path(&index->cards[i], PYRAMID_PAGE).text);
    return is_open;
}

static struct framing framing_of_picture(const struct scene *scene, struct framing framing)
{
    framing.scale = framing_scale(scene->match->map, picture_box);
    framing.region = framing_whole(scene->match->map, framing.scale);
    return framing;
}

bool site_study_map(struct card *card, const struct scene *scene, const struct scenario *scenario,
                    const struct pyramid_plan *plan, const struct reporter *reporter)
{
    struct pyramid_shape shape = pyramid_shape_of(plan);
    const int settings[] = {
        shape.width,          shape.height,           (int)shape.format,
        plan->encoding.small, plan->framing.has_grid, plan->framing.has_coordinates};
    uint64_t digest;
    if (!scene_digest(scene, scenario, &digest, reporter))
        return false;
    digest = hash_text(PACKAGE_VERSION, hash_bytes(settings, sizeof settings, digest));
    card->drawn = (struct drawn_map){shape, digest};
    return true;
}

/* Releases `text`. */
static bool add_text(struct gallery_site *site, const char *name, struct buffer *text)
{
    bool is_added = text->failed ? report_no_memory(site->reporter)
                                 : file_set_update(site->files, name, buffer_slice(text));
    buffer_release(text);
    return is_added;
}

static bool keep_pictures(struct gallery_site *site, const struct card *card, const struct map *map,
                          const struct pyramid_plan *plan)
{
    const struct drawn_map *earlier = gallery_ledger_find(&site->earlier, slice_of(card->folder));
    const char *picture = card_picture_name(plan->encoding.format);
    return earlier && earlier->digest == card->drawn.digest &&
           file_set_keep(site->files, card_path(card, picture).text) &&
           pyramid_each_tile(map, plan, card_path(card, "").text, file_set_keep, site->files);
}

static bool draw_pictures(struct gallery_site *site, const struct card *card,
                          const struct scene *scene, const struct pyramid_plan *plan,
                          const struct meter *meter)
{
    struct framed_scene framed;
    struct picture picture =
        framed_picture(&framed, scene, framing_of_picture(scene, plan->framing));
    struct card_path path = card_path(card, card_picture_name(plan->encoding.format));
    return picture_write_and_close(&picture, file_set_add(site->files, path.text), plan->encoding,
                                   site->reporter) &&
           pyramid_add_tiles(scene, plan, site->files, card_path(card, "").text, meter,
                             site->reporter);
}

bool site_add_map(struct gallery_site *site, const struct card *card, const struct scene *scene,
                  const struct pyramid_plan *plan, const struct meter *meter, bool *is_kept)
{
    *is_kept = keep_pictures(site, card, scene->match->map, plan);
    if (*is_kept)
        meter_advance(meter, 1);
    else if (!draw_pictures(site, card, scene, plan, meter))
        return false;
    struct buffer page = {0};
    pyramid_compose_page(&page, scene, plan,
                         (struct page_heading){card->name, card_details(card).text, "../../"});
    return add_text(site, card_path(card, PYRAMID_PAGE).text, &page);
}

static bool add_index(struct gallery_site *site, const struct gallery_index *index)
{
    struct buffer text = {0};
    gallery_index_html(&text, index);
    if (!add_text(site, GALLERY_PAGE, &text))
        return false;
    text = (struct buffer){0};
    gallery_index_json(&text, index);
    return add_text(site, GALLERY_JSON, &text) &&
           gallery_ledger_add(index->cards, index->count, site->files, site->reporter);
}

bool site_close(struct gallery_site *site, const struct gallery_index *index)
{
    bool is_in_place = file_set_close(site->files, index && add_index(site, index));
    gallery_ledger_release(&site->earlier);
    return is_in_place;
}
