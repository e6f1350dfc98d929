/* The limits that several parts share. docs/limits.md lists all; a refusal has the code "limit". */
#ifndef TERRAC_BASE_LIMITS_H
#define TERRAC_BASE_LIMITS_H

enum {
    MEBIBYTE = 1 << 20,

    LIMIT_FILE_BYTES = 256 * MEBIBYTE,
    LIMIT_THREADS = 64,

    /* The first two are the game's, where a macro or folder counts 1 and a file 2. */
    LIMIT_MACRO_DEPTH = 100,
    LIMIT_INCLUDE_DEPTH = 40,
    LIMIT_CALL_NESTING = 400, /* calls inside arguments too */
    LIMIT_MACRO_CALLS = 5000000,
    LIMIT_MACRO_ARGUMENTS = 1000,
    LIMIT_INCLUDES = 100000,
    LIMIT_EXPANDED_BYTES = 256 * MEBIBYTE, /* text scanned and text written */
    LIMIT_TAG_DEPTH = 1000,
    LIMIT_AMEND_STEPS = 50000000, /* tags passed over in the search for each [+tag] */
    LIMIT_WARNINGS = 1000,        /* from one load; later ones are dropped */
    LIMIT_TREE_BYTES = 384 * MEBIBYTE,

    LIMIT_RULES = 500000, /* after rotation */
    LIMIT_TILES_IN_RULE = 4096,
    LIMIT_TILE_OFFSET = 4096,
    LIMIT_BRACKET_ITEMS = 10000,
    LIMIT_TERRAIN_TYPES = 10000,
    LIMIT_FLAGS = 65536,
    LIMIT_IMAGE_FOLDERS = 10000,
    LIMIT_BINARY_PATHS = 1000,
    LIMIT_RULESET_BYTES = 256 * MEBIBYTE,

    /* Every rule set has these, on top of the limits: the rule for _off^_usr, the folder of its
     * image, and the flags base, _board and _border. */
    BUILT_IN_RULES = 1,
    BUILT_IN_IMAGE_FOLDERS = 1,
    BUILT_IN_FLAGS = 3,

    LIMIT_IMAGE_SIDE_PX = 16384,
    LIMIT_IMAGE_BYTES = 256 * MEBIBYTE,   /* one decoded image */
    LIMIT_DECODED_BYTES = 768 * MEBIBYTE, /* all that one rule set holds */
    LIMIT_IMAGE_NESTING = 16,
    LIMIT_IMAGE_FUNCTIONS = 256, /* in one path, its arguments included */
    LIMIT_FORMULA_TOKENS = 2000,
    LIMIT_FORMULA_DEPTH = 200,
    /* What spilling images may cover: the picture so many times over, and so much more. */
    LIMIT_SPILLED_LAYERS = 64,
    LIMIT_SPILLED_MEGAPIXELS = 4000,

    LIMIT_MAP_SIDE = 4000, /* without the border */
    LIMIT_MAP_CODES = 65000,
    LIMIT_IMAGES_ON_HEX = 1024,
    LIMIT_MATCH_BYTES = 256 * MEBIBYTE, /* and this much more for each hex: */
    LIMIT_MATCH_BYTES_PER_HEX = 512,

    LIMIT_SCENARIO_THINGS = 10000, /* items, labels or time areas */
    LIMIT_HALO_FRAMES = 100000,
    LIMIT_LABEL_BYTES = 32 * MEBIBYTE, /* drawn at one size */
    LIMIT_SCENARIO_STEPS = 100000000,

    LIMIT_OUTPUT_SIDE_PX = 1000000,
    LIMIT_XML_DEPTH = 64,
};

#endif
