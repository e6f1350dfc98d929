/* A thread that watches the files, loads what changed and matches the map, so that a front end
 * never waits. A map that it reads goes to the front end first, which alone knows whether there are
 * edits to keep, and which answers with reloader_submit. */
#ifndef TERRAC_WORKSPACE_LIVE_RELOADER_H
#define TERRAC_WORKSPACE_LIVE_RELOADER_H

#include "workspace/live/problems.h"
#include "workspace/live/view.h"
#include "workspace/workspace.h"

struct reloader;

struct reloader_setup {
    const struct workspace *workspace; /* must outlive the reloader */
    const char *map_path; /* of any kind; with none, and no scenario, a map is generated */
    const struct reporter *reporter;
    /* Called, on any thread, when there is news. May be NULL. */
    void (*wake)(void *context);
    void *wake_context;
};

/* The receiver owns all of it. */
struct news {
    struct map *read_map;     /* or NULL */
    struct edition *edition;  /* or NULL */
    bool is_reload;           /* the edition comes from a changed file, and not from painting */
    hex_list changed;         /* by a reload, among the hexes in view */
    struct problem problem;   /* what stands in the way now */
    struct warnings warnings; /* of unknown codes and dropped rules in the edition */
    int watch_error;          /* why changes may go unnoticed, or 0 */
};

/* Reads the rules and the map once, without a thread. It fails if a file that the user named cannot
 * be read; a mistake inside the rules is only news, since it can be mended. */
struct reloader *reloader_new(const struct reloader_setup *setup);
bool reloader_start(struct reloader *reloader);
void reloader_free(struct reloader *reloader);

/* Asks for an edition of `map`, which is taken over; with NULL, of the last one. A later request
 * replaces one that is still waiting. */
void reloader_submit(struct reloader *reloader, struct map *map);
/* Gives the front end's edition the terrain of `map`, in place and on the caller's thread. False if
 * a newer edition is on its way, or edition_follow declines: submit the map then. */
bool reloader_paint(struct reloader *reloader, struct edition *edition, const struct map *map);
/* From now on the map comes from this file. */
void reloader_follow(struct reloader *reloader, const char *map_path);
void reloader_read_again(struct reloader *reloader);
/* Says what is on the screen: a new edition has it decoded, and compared with the last one. */
void reloader_set_view(struct reloader *reloader, const struct view_choice *choice,
                       struct rect hexes);

/* False if there is nothing new. */
bool reloader_take_news(struct reloader *reloader, struct news *news);

#endif
