/* Paints the bundled tileset, or checks that a folder holds exactly its pixels. */
#include <stdio.h>
#include <string.h>

#include "subjects.h"

static int usage(void)
{
    (void)fputs("usage: paint [--compare] FOLDER [PREFIX]\n"
                "Paints the tileset into FOLDER, such as images/terrain, or only the names that "
                "start with PREFIX.\n"
                "With --compare it writes nothing, and names each file whose pixels differ.\n",
                stderr);
    return 2;
}

int main(int argc, char **argv)
{
    struct easel easel = {.compare = argc > 1 && strcmp(argv[1], "--compare") == 0};
    int first = easel.compare ? 2 : 1;
    if (argc <= first || argc > first + 2 || argv[first][0] == '-' || argv[first][0] == '\0')
        return usage();
    easel.folder = argv[first];
    easel.prefix = argc > first + 1 ? argv[first + 1] : "";

    paint_grounds(&easel);
    paint_edges(&easel);
    paint_sheets(&easel);
    paint_relief(&easel);
    paint_forests(&easel);
    paint_villages(&easel);
    paint_castles(&easel);
    paint_bridges(&easel);
    paint_details(&easel);

    if (easel.finished == 0) {
        (void)fprintf(stderr, "paint: error: no image's name starts with %s\n", easel.prefix);
        return 1;
    }
    printf("%d of %d images %s\n", easel.finished - easel.failed, easel.finished,
           easel.compare ? "match" : "written");
    return easel.failed > 0;
}
