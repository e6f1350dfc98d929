#!/usr/bin/env bash
# tools/lint-layout refuses each kind of include that breaks the order of the folders.
# shellcheck source=tests/lib.sh
source "$(dirname "$0")/../lib.sh"

mkdir -p src/{os/posix,base,map}
printf 'include src/%s/local.mk\n' os base map >Makefile.am
echo '#include <unistd.h>' >src/os/posix/files.c
printf '#include %s\n' '<stdio.h>' '"os/files.h"' '"base/arena.h"' >src/base/arena.c
printf '#include %s\n' '<png.h>' '"base/arena.h"' >src/map/map.h

# refused FILE LINE CAUSE
refused() {
    mkdir -p "${1%/*}"
    printf '/* One line down. */\n%s\n' "$2" >"$1"
    expect_error "$1:2: $3" "$TOP_SOURCE/tools/lint-layout" .
    rm "$1"
}

testing 'a tree in order passes'
expect_exit 0 "$TOP_SOURCE/tools/lint-layout" .
expect_empty out err

testing 'a folder may not include one below it'
refused src/base/a.c '#include "map/map.h"' 'src/base may not include src/map'
refused src/os/posix/a.h ' # include "base/arena.h"' 'src/os may not include src/base'

testing "only os includes the system's headers"
refused src/map/a.c '#include <unistd.h>' 'only src/os may include <unistd.h>'
refused src/map/deep/a.h '#include <sys/time.h>' 'only src/os may include <sys/time.h>'

testing 'a folder must have its place in the order'
refused src/new/a.c '#include "base/arena.h"' 'src/new is not in Makefile.am'

testing 'two structs may not share a name'
echo 'struct twin {' | tee src/base/a.h >src/map/b.h
expect_error 'twin is also the name at src/' "$TOP_SOURCE/tools/lint-layout" .
