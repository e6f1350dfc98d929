# shellcheck shell=bash
# Builds libraries for a port, from their sources as Debian ships them, into $PREFIX. A port exports
# CC, AR and CFLAGS, sets HOST to its triplet, and calls build_libraries. It may define more recipes.

# private_apt ARGUMENT...: apt-get with lists of its own, so that the system's stay as they are. It
# knows the sources, and the packages of $APT_ARCHITECTURE if that is set.
private_apt() {
    local state=$DOWNLOADS/apt-${APT_ARCHITECTURE:-sources} codename mirror
    local options=(-qq -o "Dir::Etc::SourceList=$state/sources.list" -o Dir::Etc::SourceParts=/dev/null
        -o "Dir::State::Lists=$state/lists" -o "Dir::State::Status=$state/status" -o "Dir::Cache=$state"
        -o "APT::Sandbox::User=$(id -un)")
    local kind=deb-src
    if [[ ${APT_ARCHITECTURE:-} ]]; then
        kind="deb [arch=$APT_ARCHITECTURE]"
        options+=(-o "APT::Architecture=$APT_ARCHITECTURE")
    fi
    # The mirror drops old versions, so a list is good for a day.
    if [[ ! $(find "$state/updated" -mtime -1 2>/dev/null) ]]; then
        codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
        [[ $(debian_mirror "$codename") ]] || as_root apt-get update -qq
        mirror=$(debian_mirror "$codename")
        mkdir -p "$state/lists/partial"
        touch "$state/status"
        echo "$kind ${mirror:?is unknown: the ports need Debian} $codename main" >"$state/sources.list"
        apt-get "${options[@]}" --error-on=any update
        touch "$state/updated"
    fi
    apt-get "${options[@]}" "$@"
}

# unpack_source PACKAGE FOLDER: with Debian's patches applied.
unpack_source() {
    local download=$DOWNLOADS/$1
    if [[ ! -d $download ]]; then
        rm -rf "$download.part"
        mkdir -p "$download.part"
        (cd "$download.part" && private_apt source --only-source --download-only "$1" >/dev/null)
        mv "$download.part" "$download"
    fi
    rm -rf "$2"
    mkdir -p "$(dirname "$2")"
    # apt has checked the files against the archive's signature.
    dpkg-source -q --no-check --no-copy -x "$download"/*.dsc "$2" >/dev/null
}

# build_libraries PACKAGE...: for each source package that is not built yet, runs recipe_PACKAGE in
# its unpacked folder, and keeps its licence as $PREFIX/licences/PACKAGE.txt.
build_libraries() {
    local package folder
    mkdir -p "$PREFIX"/{include,lib/pkgconfig,licences}
    for package in "$@"; do
        [[ ! -f $PREFIX/licences/$package.txt ]] || continue
        echo "Building $package for $HOST" >&2
        folder=$BUILD/sources/$package
        unpack_source "$package" "$folder"
        (
            trap '(($? == 0)) || tail -n 30 "$folder.log" >&3' EXIT
            cd "$folder" || exit
            "recipe_${package//[-.]/_}"
        ) 3>&2 >"$folder.log" 2>&1
        cp "$folder/debian/copyright" "$PREFIX/licences/$package.txt"
        rm -rf "$folder"
    done
}

# compile_archive NAME SOURCE...: makes libNAME.a. This takes less time than most libraries' own
# build systems need to configure. $DEFINES holds more flags.
compile_archive() {
    local name=$1 flags
    shift
    read -ra flags <<<"$CC $CFLAGS -I. -I$PREFIX/include ${DEFINES:-}"
    printf '%s\n' "$@" | xargs -P "$(nproc)" -I{} "${flags[@]}" -c {} -o {}.o
    rm -f "$PREFIX/lib/lib$name.a"
    "$AR" rcs "$PREFIX/lib/lib$name.a" "${@/%/.o}"
}

# describe_library MODULE LIBS: tells pkg-config of it.
describe_library() {
    printf '%s\n' "Name: $1" "Description: $1" "Version: $(dpkg-parsechangelog -S Version)" \
        "Cflags: -I$PREFIX/include" "Libs: -L$PREFIX/lib $2" >"$PREFIX/lib/pkgconfig/$1.pc"
}

# build_with_cmake [OPTION...]: a port names its system in the array CMAKE_OPTIONS.
build_with_cmake() {
    cmake -S . -B built -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_INSTALL_PREFIX="$PREFIX" \
        -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_FIND_ROOT_PATH="$PREFIX" "${CMAKE_OPTIONS[@]}" "$@"
    cmake --build built --target install
}

recipe_zlib() {
    DEFINES=-DHAVE_UNISTD_H compile_archive z ./*.c
    cp zlib.h zconf.h "$PREFIX/include"
    describe_library zlib -lz
}

recipe_libdeflate() {
    compile_archive deflate lib/*.c lib/*/*.c
    cp libdeflate.h "$PREFIX/include"
    describe_library libdeflate -ldeflate
}

# It needs zlib.
recipe_libpng1_6() {
    cp scripts/pnglibconf.h.prebuilt pnglibconf.h
    rm pngtest.c
    DEFINES=-DPNG_ARM_NEON_OPT=0 compile_archive png png*.c
    cp png.h pngconf.h pnglibconf.h "$PREFIX/include"
    describe_library libpng '-lpng -lz -lm'
}

# Only the half that decompresses.
recipe_libzstd() {
    DEFINES=-DZSTD_DISABLE_ASM compile_archive zstd lib/{common,decompress}/*.c
    cp lib/zstd.h lib/zstd_errors.h "$PREFIX/include"
    describe_library libzstd -lzstd
}

# terrac loads it when it needs it, so each port makes a shared library of this archive.
compile_cjson() {
    compile_archive cjson cJSON.c
    install -D cJSON.h "$PREFIX/include/cjson/cJSON.h"
}

# For TrueType and OpenType fonts.
compile_freetype() {
    sed -i -E '/^FT_USE_MODULE/ { /autofit|tt_driver|cff_|ps(aux|names|hinter)|sfnt|smooth/!d }' \
        include/freetype/config/ftmodule.h
    sed -i -E '/^#define FT_CONFIG_OPTION_(USE_LZW|USE_ZLIB|MAC_FONTS|SVG)$/d' include/freetype/config/ftoption.h
    DEFINES='-Iinclude -DFT2_BUILD_LIBRARY -DDLL_EXPORT' compile_archive freetype \
        src/base/ft{base,bbox,bitmap,debug,glyph,init,mm,stroke,system}.c src/autofit/autofit.c src/cff/cff.c \
        src/psaux/psaux.c src/pshinter/pshinter.c src/psnames/psnames.c src/sfnt/sfnt.c src/smooth/smooth.c \
        src/truetype/truetype.c
    cp -r include/* "$PREFIX/include"
    describe_library freetype2 -lfreetype
}

recipe_libstb() {
    install -D -m 644 stb_rect_pack.h "$PREFIX/include/stb/stb_rect_pack.h"
}

recipe_xxhash() {
    cp xxhash.h "$PREFIX/include"
}

# Only the push parser and the writer. Arguments are more options for its configure.
# shellcheck disable=SC2120
recipe_libxml2() {
    [[ -x configure ]] || autoreconf -i
    ./configure --host="$HOST" --prefix="$PREFIX" --disable-shared --disable-dependency-tracking \
        --disable-maintainer-mode --with-minimum --with-{push,writer,output,tree,sax1,iso8859x,threads} \
        --without-{python,zlib,lzma} "$@"
    make -j"$(nproc)" install-libLTLIBRARIES install-pkgconfigDATA
    make -C include install
    # libtool would take the archive for a part of ours, and then not link it.
    rm "$PREFIX/lib/libxml2.la"
}
