#include "base/hash.h"
#include "rules/load/layout.h"

uint64_t layout_key(const struct layout *layout)
{
    const struct sources *sources = layout->sources;
    uint64_t hash = hash_bytes(&sources->base, sizeof sources->base, 0);
    const char *texts[] = {sources->base_path,   sources->game_of_tables, sources->campaign,
                           sources->scenario_id, sources->scenario_file,  layout->last_file.path};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        hash = hash_text(texts[i], hash);
    for (size_t list = 0; list < SOURCE_LIST_COUNT; list++) {
        for (size_t i = 0; list != SOURCE_ALLOWED && i < sources->lists[list].count; i++)
            hash = hash_text(sources->lists[list].items[i], hash);
        hash = hash_text(NULL, hash);
    }
    /* The same path names another file in another working folder, or once a link has changed. */
    for (size_t i = 0; i < layout->rules.count; i++)
        hash = hash_text(layout->rules.items[i].path,
                         hash_text(layout->rules.items[i].root->real, hash));
    for (size_t i = 0; i < layout->open_folders.count; i++)
        hash = hash_text(layout->open_folders.items[i], hash);
    hash = addons_digest(&layout->addons, hash_text(sources->symbols, hash));
    hash = hash_text(layout->version.text, hash_text(release_name(layout->version.release), hash));
    return hash_text(layout->last_file.root ? layout->last_file.root->real : NULL, hash);
}
