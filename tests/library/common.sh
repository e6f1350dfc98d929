# shellcheck shell=bash
# For the tests that build programs against the shared library.
LIBRARIES=$TOP_BUILD/.libs
[[ -f $LIBRARIES/libterrac.so ]] || skip 'the shared library is not built'
export TERRAC_BUNDLE=$TOP_SOURCE LD_LIBRARY_PATH=$LIBRARIES

# build_program SOURCE PROGRAM [FLAG...]: it sees no header of ours but terrac.h.
build_program() {
    local compiler
    read -ra compiler <<<"${CC:-cc} ${CFLAGS:-}"
    mkdir -p include
    cp "$TOP_SOURCE/src/terrac.h" include
    "${compiler[@]}" -std=c99 -Wall -Wextra -Werror -Iinclude "$1" -o "$2" -L"$LIBRARIES" -lterrac "${@:3}"
}
