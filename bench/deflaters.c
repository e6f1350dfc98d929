/* deflaters ROWS BAND_BYTES: compresses a file of filtered rows in bands, with our deflater and
 * with those of libraries. Prints `name<TAB>milliseconds` and `name size<TAB>bytes` for each. */
#include "base/array.h"
#include "base/disk/files.h"
#include "image/codec/deflate.h"
#include "os/system.h"

#include <isa-l/igzip_lib.h>
#include <libdeflate.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROUNDS = 9, ISAL_SCRATCH_BYTES = ISAL_DEF_LVL3_DEFAULT };

struct room {
    uint8_t *out;
    size_t out_bytes;
    void *scratch;
};

/* Each gives the compressed size, or 0 on failure. */
typedef size_t deflater(struct slice band, int level, const struct room *room);

static size_t by_terrac(struct slice band, int level, const struct room *room)
{
    (void)level;
    return deflate_rows((const uint8_t *)band.data, band.size, false, room->out, room->scratch);
}

static size_t by_isal(struct slice band, int level, const struct room *room)
{
    static struct isal_zstream stream;
    isal_deflate_stateless_init(&stream);
    stream.level = (uint32_t)level;
    stream.level_buf = room->scratch;
    stream.level_buf_size = ISAL_SCRATCH_BYTES;
    stream.flush = FULL_FLUSH;
    stream.next_in = (uint8_t *)(uintptr_t)band.data; /* NOLINT(performance-no-int-to-ptr) */
    stream.avail_in = (uint32_t)band.size;
    stream.next_out = room->out;
    stream.avail_out = (uint32_t)room->out_bytes;
    return isal_deflate_stateless(&stream) == COMP_OK ? stream.total_out : 0;
}

static size_t by_libdeflate(struct slice band, int level, const struct room *room)
{
    static struct libdeflate_compressor *compressor;
    if (!compressor && !(compressor = libdeflate_alloc_compressor(level)))
        return 0;
    return libdeflate_deflate_compress(compressor, band.data, band.size, room->out,
                                       room->out_bytes);
}

static const struct contender {
    const char *name;
    deflater *deflate;
    int level;
} contenders[] = {
    {"terrac", by_terrac, 0},
    {"ISA-L, level 0", by_isal, 0},
    {"ISA-L, level 1", by_isal, 1},
    {"ISA-L, level 2", by_isal, 2},
    {"libdeflate, level 1", by_libdeflate, 1},
};

static size_t deflate_all(const struct contender *contender, struct slice rows, size_t band_bytes,
                          const struct room *room)
{
    size_t total = 0;
    while (rows.size) {
        struct slice band = {rows.data, rows.size < band_bytes ? rows.size : band_bytes};
        size_t bytes = contender->deflate(band, contender->level, room);
        if (!bytes)
            return 0;
        total += bytes;
        rows = slice_from(rows, band.size);
    }
    return total;
}

static bool race(struct slice rows, size_t band_bytes, const struct room *room)
{
    for (size_t turn = 0; turn < ROUNDS * COUNT_OF(contenders); turn++) {
        const struct contender *contender = &contenders[turn % COUNT_OF(contenders)];
        int64_t start_ns = os_clock_ns();
        size_t bytes = deflate_all(contender, rows, band_bytes, room);
        if (!bytes)
            return false;
        printf("%s\t%f\n%s size\t%zu\n", contender->name, (double)(os_clock_ns() - start_ns) / 1e6,
               contender->name, bytes);
    }
    return true;
}

int main(int argc, char **argv)
{
    struct buffer rows = {0};
    size_t band_bytes = argc == 3 ? strtoul(argv[2], NULL, 10) : 0;
    size_t out_bytes = deflate_most_bytes(band_bytes);
    struct room room = {malloc(out_bytes), out_bytes,
                        malloc(deflate_scratch_bytes() + ISAL_SCRATCH_BYTES)};
    bool timed = band_bytes && room.out && room.scratch && file_read(argv[1], &rows, NULL) &&
                 race(buffer_slice(&rows), band_bytes, &room);
    free(room.out);
    free(room.scratch);
    buffer_release(&rows);
    return timed ? EXIT_SUCCESS : EXIT_FAILURE;
}
