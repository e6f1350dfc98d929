/* replay FILE...: gives each file to a target, without libFuzzer, and says what the worst cost. */
#include "harness.h"

#include "base/disk/files.h"

#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

static void replay_file(fuzz_target *target, const char *path)
{
    struct buffer file = {0};
    REQUIRE(file_read(path, &file, NULL));
    /* A copy with no room to spare shows a read past its end. */
    char *bytes = malloc(file.size + !file.size);
    REQUIRE(bytes);
    memcpy(bytes, buffer_text(&file), file.size);
    target((struct slice){bytes, file.size});
    free(bytes);
    buffer_release(&file);
}

int main(int argc, char **argv)
{
    fuzz_target *target = target_from_environment();
    const char *slowest = "none";
    clock_t longest = 0;
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "%s\n", argv[i]);
        clock_t start = clock();
        replay_file(target, argv[i]);
        clock_t taken = clock() - start;
        if (taken > longest) {
            longest = taken;
            slowest = argv[i];
        }
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("%d inputs, %ld MiB at most, %ld ms for the slowest: %s\n", argc - 1,
           usage.ru_maxrss / 1024, (long)(longest / (CLOCKS_PER_SEC / 1000)), slowest);
    return 0;
}
