/* Why a hex looks as it does, as data. Rules are given by number; rule_label names them. */
#ifndef TERRAC_INSPECT_EXPLAIN_H
#define TERRAC_INSPECT_EXPLAIN_H

#include "inspect/corners.h"
#include "inspect/rule_names.h"
#include "match/verdict.h"
#include "render/scene.h"

struct held_flag {
    const char *name;
    uint32_t flag;
    uint32_t rule;  /* that set it first; NONE if the hex had it from the start */
    struct hex hex; /* that has it */
    bool is_edge;
    enum corner corner; /* of `hex`, that it stands for; or CORNER_COUNT */
};

typedef ARRAY(struct held_flag) held_flags;

/* What came of one call's rules at the hex, or of one rule where they are unfolded. */
struct outcome {
    struct attempt attempt; /* of the narrowest rule */
    struct verdict verdict;
    uint32_t call;
    unsigned edges;    /* of the hex, as 1 << dir: those won, or those lost */
    bool is_by_design; /* another rule of the same call stands in for it */
    bool is_of_frame; /* a rule of the base that needs `_border`, and so loses on every inner hex */
};

typedef ARRAY(struct outcome) outcomes;

/* A zeroed one is empty, and one can be filled again and again. */
struct explanation {
    struct hex hex;
    shown_images images; /* in drawing order; `tile->rule` put each there */
    held_flags flags;    /* by name */
    /* One holder for each family of flags. Its `hex` is the neighbour if only that has the flag. */
    held_flags edges[HEX_DIR_COUNT];
    /* One holder for each rule and family of flags, on any of the corner's three hexes. */
    held_flags corners[CORNER_COUNT];
    outcomes won;
    outcomes lost;         /* the user's rules first, then the nearest misses */
    outcomes frame_losses; /* kept out of `lost` when the question is a zeroed one */
};

/* A zeroed one asks for the near misses, folded. */
struct question {
    const char *place, *image_glob; /* as for choose_rules */
    unsigned edges;                 /* as 1 << dir; 0 for all, and the hex itself */
    bool is_unfolded;
    /* By rule, or NULL for all: explain_report_init finds those of the place and the glob. A chosen
     * rule is explained even where its terrain does not fit. */
    bool *chosen;
};

/* It is cheap to make, and looks only at the part of the map that it is asked about. It serves one
 * thread. `scene` must outlive it. */
struct explainer;

struct explainer *explainer_new(const struct scene *scene, const struct reporter *reporter);
void explainer_free(struct explainer *explainer);

/* The hex must be on the map. */
bool explain_hex(struct explainer *explainer, struct hex hex, struct question question,
                 struct explanation *explanation, const struct reporter *reporter);
void explanation_release(struct explanation *explanation);

static inline bool explanation_has_corners(const struct explanation *explanation)
{
    for (enum corner corner = CORNER_TR; corner < CORNER_COUNT; corner++)
        if (explanation->corners[corner].count)
            return true;
    return false;
}

enum { CALL_WON = 1, CALL_LOST = 2 };

/* Where the call that made `rule` applied, and where it lost a flag to another call. A hex can have
 * both. The result has a byte for each hex, by map_index, and is for free(). */
uint8_t *call_fortunes(const struct match *match, uint32_t rule, const struct reporter *reporter);

#endif
