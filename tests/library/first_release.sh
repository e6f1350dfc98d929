#!/usr/bin/env bash
# A program that is built against the first release's header runs on today's shared library.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"
# shellcheck source=tests/library/common.sh
source "$TOP_SOURCE/tests/library/common.sh"
old=$TOP_SOURCE/tests/library/first_release

testing 'the header is the released one'
expect_equal "$(sha256sum <"$old/terrac.h")" '49350d1bfe5d21da48abdae2aed6ac7f8909ed66bd41bec28df233dea58dc463  -'

testing 'the program calls every function of it, in the library of the same name'
build_program "$old/program.c" program
grep -o 'terrac_[a-z_]*(' "$old/terrac.h" | tr -d '(' | sort -u >declared
nm -Du program | grep -o 'terrac_[a-z_]*' | sort >called
diff declared called
objdump -p program | grep NEEDED >needed
expect_in needed libterrac.so.0

testing 'it gets the pictures, the images and the messages that it should'
printf 'Gg,Gg,Hh,Gg\nGg,1 Gg^Fp,Ww,Gg\nGg,Gg,Ww,Gg\n' >a.map
printf 'Gg,Gg,Gg\nGg,Ww,Gg\nGg,Gg,Gg\n' >built.map
cat >s.cfg <<WML
[scenario]
    map_data="Dd,Dd,Dd
Dd,Dd,Dd"
#ifdef MARKED
    [terrain_graphics]
        x,y=1,1
        [tile]
            x,y=0,0
            [image]
                layer=77
                name=grass/green.png
            [/image]
        [/tile]
    [/terrain_graphics]
#endif
[/scenario]
WML
expect_exit 0 ./program
expect_empty err
expect_in out "$(terrac --version)"
expect_in out 'heard error cannot-read: none.map: error: cannot read'
expect_in out 'map 4x3'
expect_in out 'picture 180x180'
expect_in out 'image 77 terrain/grass/green.png'
terrac render a.map --time dusk -o expected-read.png
terrac render built.map -o expected-built.png
terrac render s.cfg -D MARKED -o expected-scenario.png
for name in read built scenario; do
    expect_same_pixels "$name.png" "expected-$name.png"
    /usr/bin/python3 -c 'import sys; from PIL import Image
sys.stdout.buffer.write(Image.open(sys.argv[1]).convert("RGBA").tobytes())' "expected-$name.png" | cmp - "$name.rgba"
done
