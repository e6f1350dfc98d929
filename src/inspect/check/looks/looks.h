/* The checks of what players will see. Most of them try the rules on sample terrain. */
#ifndef TERRAC_INSPECT_CHECK_LOOKS_H
#define TERRAC_INSPECT_CHECK_LOOKS_H

#include "inspect/check/state.h"
#include "render/scene.h"

enum {
    LIMIT_CHECK_WALLS = 400,     /* terrains whose corners are tried */
    LIMIT_CHECK_WILDCARDS = 200, /* calls that are tried for side effects */
    PLOTS_ON_MAP = 512,
    NEARLY_WHOLE = 4, /* a set with this many of a tag's six turns was meant to be whole */
};

/* A terrain that stands for one [terrain_type]. An overlay lies on some base. */
struct sample {
    struct terrain terrain;
    struct terrain code; /* of the type */
    bool is_users;
};

typedef ARRAY(struct sample) sample_array;

/* What these checks share. */
struct looks {
    struct checker *checker;
    const struct ruleset *set;
    struct art *art;
    struct reporter quiet; /* a bad image has a finding of its own */
    /* Plain ground first, then the user's types, then those of the base that are not hidden. */
    sample_array types;
    struct sample *first_samples; /* by type list; zeroed until it is known */
};

/* samples.c */
void samples_collect(struct looks *looks);
/* Replaces `samples` with up to `most` that fit the list, in the order of `types`. An overlay is
 * one only where the list tells it from its base. */
void samples_of_list(struct looks *looks, uint32_t list, size_t most, sample_array *samples);
/* NULL if no type fits. */
const struct sample *sample_of_list(struct looks *looks, uint32_t list);
/* Appends "Gg, ^Fp and Ww", cut short if they are very many. */
void samples_list(struct buffer *out, const sample_array *samples);

/* plots.c */
/* A map of up to PLOTS_ON_MAP plots, each large enough for the rules round its middle hex. */
struct map *plots_new(struct looks *looks, size_t count);
struct hex plot_middle(size_t plot);
void plot_fill(struct looks *looks, struct map *map, size_t plot, struct terrain terrain);
/* Shows the middle of a field of each terrain to `visit`. */
typedef void field_visitor(void *context, size_t number, const struct scene *scene, struct hex hex);
void fields_visit(struct looks *looks, const sample_array *samples, field_visitor *visit,
                  void *context);

/* looks.c */
/* The rule's only tile with conditions; NULL if it has none, or several. */
const struct rule_tile *rule_sole_tile(const struct ruleset *set, uint32_t rule);
/* How many of the turns of the rule's tag have their images. */
size_t rule_live_turns(const struct ruleset *set, uint32_t rule);
/* Whether both need one flag free, so that a hex gets only one of them. */
bool tiles_compete(const struct ruleset *set, const struct rule_tile *a, const struct rule_tile *b);
/* The family of the first flag of that kind that the tile sets, or NONE. */
uint32_t tile_claimed_family(const struct checker *checker, const struct rule_tile *tile,
                             enum flag_kind kind);
#define tile_claims_edge(checker, tile) (tile_claimed_family(checker, tile, FLAG_OF_EDGE) != NONE)
/* The untinted piece of a choice's first frame. NULL if it cannot be loaded. */
const struct piece *looks_piece(struct looks *looks, const struct rule_tile *tile,
                                const struct rule_image *image, const struct rule_choice *choice);

/* The checks, each in the file of its kind. */
void check_covered_images(struct looks *looks);
void check_ground_holes(struct looks *looks);
void check_spoilt_images(struct looks *looks);
void check_side_effects(struct looks *looks);
void check_walls(struct looks *looks);

#endif
