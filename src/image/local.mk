libcore_la_SOURCES += \
	src/image/animation.c \
	src/image/animation.h \
	src/image/bands.c \
	src/image/bands.h \
	src/image/bitmap.c \
	src/image/bitmap.h \
	src/image/call.c \
	src/image/decode.c \
	src/image/decode.h \
	src/image/decode_libpng.c \
	src/image/decode_png.c \
	src/image/decode_sdl.c \
	src/image/deflate.c \
	src/image/deflate.h \
	src/image/draw.c \
	src/image/draw.h \
	src/image/encode.h \
	src/image/encode_jpeg.c \
	src/image/encode_png.c \
	src/image/encode_webp.c \
	src/image/evaluate.c \
	src/image/font.c \
	src/image/font.h \
	src/image/functions.h \
	src/image/functions_blur.c \
	src/image/functions_colour.c \
	src/image/functions_geometry.c \
	src/image/functions_layers.c \
	src/image/functions_palette.c \
	src/image/functions_scale.c \
	src/image/huffman.c \
	src/image/huffman.h \
	src/image/kernels.c \
	src/image/kernels.h \
	src/image/kernels_avx2.c \
	src/image/loader.c \
	src/image/loader.h \
	src/image/path.c \
	src/image/path.h \
	src/image/picture.c \
	src/image/picture.h \
	src/image/png_format.h \
	src/image/shared_library.c \
	src/image/shared_library.h \
	src/image/store.c \
	src/image/store.h

terrac_SOURCES += src/cli/image_command.c

image_tests = \
	tests/image/decode_test \
	tests/image/deflate_test \
	tests/image/draw_test \
	tests/image/kernels_test \
	tests/image/loader_test \
	tests/image/picture_test
if HAVE_CHECK
check_PROGRAMS += $(image_tests)
TESTS += $(image_tests)
endif

check_PROGRAMS += tests/image/animate tests/image/convert
tests_image_animate_LDADD = libcore.la
tests_image_convert_LDADD = libcore.la
image_scripts = \
	tests/image/animation.sh \
	tests/image/command.sh \
	tests/image/formats.sh \
	tests/image/game_functions.sh
TESTS += $(image_scripts)
EXTRA_DIST += $(image_scripts) tests/image/functions.tsv
