/* The add-on that a new terrain goes into, which may not exist yet. Its _main.cfg includes one
 * folder of terrains, so only the first terrain adds lines to it. */
#ifndef TERRAC_AUTHOR_HOME_H
#define TERRAC_AUTHOR_HOME_H

#include "author/template.h"
#include "base/arena.h"
#include "base/report.h"

struct home {
    const char *folder;
    const char *name;     /* that the game knows it by */
    const char *terrains; /* the folder of terrain files, inside it */
    const char *main_path;
    struct buffer main_text;
    bool has_main;
    bool includes_terrains;
    bool has_trials; /* it gets a scenario for each terrain, as only one that terrac began does */
};

/* The texts live in `arena`. Release `home` after a failure too. */
bool home_study(struct home *home, const char *folder, struct arena *arena,
                const struct reporter *reporter);
void home_release(struct home *home);

/* Whether anything lies at this path inside it. */
bool home_has(const struct home *home, const char *name);
/* Adds the lines that load the terrains to the end of `main_text`. */
void home_extend_main(struct home *home, const struct template_slot *slots);

/* Whether a name can stand between WML's quotes as it is. */
bool is_plain_wml_text(const char *text);

#endif
