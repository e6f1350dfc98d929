#!/usr/bin/env bash
# An installed copy works from any folder, and the example builds against both forms of the library.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

testing 'make install'
MAKEFLAGS='' make -s -C "$TOP_BUILD" install DESTDIR="$PWD/root" >/dev/null 2>&1
unset TERRAC_BUNDLE
program=$(find root -type f -path '*/bin/terrac')
prefix=$PWD/${program%/bin/terrac}
for file in include/terrac.h share/man/man1/terrac.1 share/bash-completion/completions/terrac \
    share/zsh/site-functions/_terrac share/terrac/schemas/{tables,feature-map}.xsd; do
    [[ -s $prefix/$file ]] || fail "$file is not installed"
done

testing 'each link of the installed manual leads somewhere'
/usr/bin/python3 "$TOP_SOURCE/tests/docs/links.py" "$prefix/share/doc/terrac"

testing 'the installed program uses the installed bundle'
"$program" generate --seed 1 --size 20x16 -o world.map
"$program" explain world.map 3,3 >explained
"$program" render world.map -o world.png
expect_equal "$(digest world.png | cut -f1)" 1152x1260
expect_in explained "$prefix/share/terrac/data"

testing 'both libraries export just what the header declares'
libraries=$(dirname "$(find "$prefix" -name libterrac.a)")
nm -D --defined-only "$libraries/libterrac.so" | awk '{print $3}' | sort >shared-names
nm -g --defined-only "$libraries/libterrac.a" | awk 'NF == 3 {print $3}' | sort >static-names
grep -o 'terrac_[a-z_]*(' "$prefix/include/terrac.h" | tr -d '(' | sort -u >declared-names
diff declared-names shared-names
diff declared-names static-names

testing 'the example builds against both libraries'
read -ra compiler <<<"${CC:-cc} ${CFLAGS:-}"
export PKG_CONFIG_PATH=$libraries/pkgconfig PKG_CONFIG_SYSROOT_DIR=$PWD/root
read -ra shared <<<"$(pkg-config --cflags --libs terrac)"
read -ra static <<<"$(pkg-config --cflags --libs --static terrac | sed 's/-lterrac/-l:libterrac.a/')"
"${compiler[@]}" -std=c99 -Wall -Wextra -Werror "$TOP_SOURCE/examples/island.c" "${shared[@]}" -o shared
LD_LIBRARY_PATH=$libraries ./shared shared.png >images
expect_in images terrain/grass/
"${compiler[@]}" "$TOP_SOURCE/examples/island.c" "${static[@]}" -o static
TERRAC_BUNDLE=$prefix/share/terrac ./static static.png >/dev/null
cmp shared.png static.png

testing 'the game builds as its first lines say'
unset PKG_CONFIG_SYSROOT_DIR
pkg-config --exists sdl2 || skip 'SDL2 is not installed'
read -ra sdl <<<"$(pkg-config --cflags --libs sdl2)"
"${compiler[@]}" "$TOP_SOURCE/examples/game.c" "${shared[@]}" "${sdl[@]}" -o game
