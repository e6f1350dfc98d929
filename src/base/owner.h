/* Whose a file is, which decides whether its faults are worth telling the user. */
#ifndef TERRAC_BASE_OWNER_H
#define TERRAC_BASE_OWNER_H

/* From the nearest to the user to the farthest. */
enum owner {
    OWNER_USER, /* of --addon, --rules, --images or a scenario's file */
    OWNER_WITH, /* an add-on that is loaded only because it is needed */
    OWNER_BASE, /* the game, the bundle or tables */
};

#endif
