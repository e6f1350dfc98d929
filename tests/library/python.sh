#!/usr/bin/env bash
# The example in Python.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/library/common.sh
source "$TOP_SOURCE/tests/library/common.sh"

# ASan must be loaded before a library that uses it, and Python itself leaks.
sanitizer=$(ldd "$LIBRARIES/libterrac.so" | awk '/libasan/ {print $3}')
pond=(env LD_PRELOAD="$sanitizer" ASAN_OPTIONS="$ASAN_OPTIONS:detect_leaks=0" /usr/bin/python3 "$TOP_SOURCE/examples/pond.py")

testing 'it digs, explains and draws'
expect_exit 0 "${pond[@]}"
expect_empty err
expect_in out terrain/water/coast
IFS=' ,' read -r _ x y _ <out
terrac generate --seed 7 --latitudes 25..55 --players 2 -o - |
    awk -F ', ' -v OFS=', ' -v x="$x" -v y="$y" 'NR == y + 1 { $(x + 1) = "Ww" } 1' >dug.map
terrac render dug.map --at 0 --region "$((54 * x + 9 - 320)),$((72 * y + (x % 2 ? 0 : 36) - 200)),640,400" -o expected.png
expect_same_pixels pond.ppm expected.png

testing 'an unknown code ends it, with the cause'
expect_error "no [terrain_type] has the code 'Zzz'" "${pond[@]}" Zzz
