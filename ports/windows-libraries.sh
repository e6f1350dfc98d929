# shellcheck shell=bash
# The libraries of the Windows port, with only the parts that terrac uses. Those that terrac always
# needs are linked in. The others are DLLs, which it loads when it needs them.

WINDOWS_LIBRARIES=(xxhash libdeflate libpng1.6 libzstd libxml2 libjpeg-turbo libwebp freetype libsdl2
    libsdl2-image libsdl2-ttf cjson libstb)

build_windows_libraries() {
    # The linker takes an archive from here before it sees the DLLs that lie beside Debian's.
    mkdir -p "$PREFIX"/{bin,lib/pkgconfig}
    ln -sf "/usr/$HOST/lib"/lib{z,pthread,winpthread}.a "$PREFIX/lib"
    printf '%s\n' 'Name: zlib' 'Description: zlib' 'Version: 1' "Libs: -L$PREFIX/lib -lz" \
        >"$PREFIX/lib/pkgconfig/zlib.pc"
    CFLAGS='-O2 -DWIN32_LEAN_AND_MEAN' build_libraries xxhash libdeflate libjpeg-turbo
    CFLAGS='-O1 -DWIN32_LEAN_AND_MEAN' build_libraries "${WINDOWS_LIBRARIES[@]}" check
}

# turn_into_dll NAME FILE [LINKER'S ARGUMENT...]: replaces libNAME.a with a DLL and its import library.
turn_into_dll() {
    $CC -shared -s -o "$PREFIX/bin/$2" -Wl,--whole-archive "$PREFIX/lib/lib$1.a" -Wl,--no-whole-archive \
        -L"$PREFIX/lib" "${@:3}" -Wl,--out-implib,"$PREFIX/lib/lib$1.dll.a"
    rm "$PREFIX/lib/lib$1.a"
}

recipe_libjpeg_turbo() {
    cmake -S . -B built -G Ninja -DCMAKE_BUILD_TYPE=None "${CMAKE_OPTIONS[@]}" -DCMAKE_INSTALL_PREFIX="$PREFIX" \
        -DENABLE_STATIC=OFF -DWITH_TURBOJPEG=OFF -DREQUIRE_SIMD=ON -DCMAKE_SHARED_LINKER_FLAGS=-s
    cmake --build built --target jpeg
    cp built/libjpeg-62.dll "$PREFIX/bin"
    cp built/libjpeg.dll.a "$PREFIX/lib"
    cp built/jconfig.h jerror.h jmorecfg.h jpeglib.h "$PREFIX/include"
    describe_library libjpeg -ljpeg
}

recipe_libwebp() {
    compile_archive webp sharpyuv/*.c src/{dec,dsp,enc,utils}/*.c
    turn_into_dll webp libwebp-7.dll
    cp -r src/webp "$PREFIX/include"
    describe_library libwebp -lwebp
}

recipe_cjson() {
    compile_cjson
    turn_into_dll cjson libcjson-1.dll
}

# TrueType and OpenType fonts alone.
recipe_freetype() {
    compile_freetype
    turn_into_dll freetype libfreetype-6.dll
}

# Windows, events and the software renderer. There is no sound, no joystick and no 3D.
recipe_libsdl2() {
    local unused='SDL_(AUDIO_DRIVER|JOYSTICK|HAPTIC|SENSOR|VIDEO_RENDER|VIDEO_OPENGL|VIDEO_VULKAN|POWER)'
    sed -i -E "/^#define ($unused|HAVE_(DDRAW|DINPUT|DSOUND|DXGI|XINPUT|D3D1.|MMDEVICEAPI|AUDIOCLIENT)_H)/d" \
        include/SDL_config_windows.h
    DEFINES="-Iinclude -DDLL_EXPORT -DHAVE_LIBC -DSDL_LEAN_AND_MEAN=1 -DSDL_VIDEO_RENDER_SW=1
        -DSDL_HAVE_BLIT_N=1 $(printf -- '-DSDL_%s_DISABLED=1 ' AUDIO JOYSTICK HAPTIC HIDAPI SENSOR POWER)"
    DEFINES=${DEFINES//$'\n'/} compile_archive SDL2 src/*.c \
        src/{atomic,audio,cpuinfo,dynapi,events,file,haptic,hidapi,joystick,libm,power,sensor,stdlib}/*.c \
        src/{locale,misc,thread,timer,video}{,/windows}/*.c src/{core,filesystem,loadso}/windows/*.c \
        src/{haptic,joystick,sensor,video}/dummy/*.c src/render{,/software}/*.c \
        src/render/direct3d*/SDL_render_*.c src/thread/generic/SDL_syscond.c
    turn_into_dll SDL2 SDL2.dll -l{gdi32,imm32,ole32,oleaut32,version,uuid,winmm,setupapi}
    cp include/*.h "$PREFIX/include"
    describe_library sdl2 '-lSDL2 -mwindows'
}

recipe_libsdl2_image() {
    DEFINES='-DDLL_EXPORT -DLOAD_JPG -DSDL_IMAGE_SAVE_JPG=0 -DSDL_IMAGE_SAVE_PNG=0' \
        compile_archive SDL2_image IMG.c IMG_{avif,bmp,gif,jpg,jxl,lbm,pcx,png,pnm,qoi,svg,tga,tif,webp,xcf,xpm,xv}.c
    turn_into_dll SDL2_image SDL2_image.dll -lSDL2 -ljpeg
    cp SDL_image.h "$PREFIX/include"
    describe_library SDL2_image '-lSDL2_image -lSDL2'
}

recipe_libsdl2_ttf() {
    DEFINES=-DDLL_EXPORT compile_archive SDL2_ttf SDL_ttf.c
    turn_into_dll SDL2_ttf SDL2_ttf.dll -lSDL2 -lfreetype
    cp SDL_ttf.h "$PREFIX/include"
    describe_library SDL2_ttf '-lSDL2_ttf -lSDL2'
}

# For the unit tests. It cannot fork here.
recipe_check() {
    cmake -S . -B built -G Ninja -DCMAKE_BUILD_TYPE=None "${CMAKE_OPTIONS[@]}" -DBUILD_TESTING=OFF
    cmake --build built --target check
    cp built/src/libcheck.a "$PREFIX/lib"
    cp built/src/check.h built/check_stdint.h "$PREFIX/include"
    describe_library check -lcheck
}
