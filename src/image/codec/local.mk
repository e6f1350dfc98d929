libcore_la_SOURCES += \
	src/image/codec/animation.c src/image/codec/animation.h \
	src/image/codec/bands.c src/image/codec/bands.h \
	src/image/codec/decode.c src/image/codec/decode.h \
	src/image/codec/decode_jpeg.c \
	src/image/codec/decode_libpng.c \
	src/image/codec/decode_png.c \
	src/image/codec/decode_sdl.c \
	src/image/codec/decode_webp.c \
	src/image/codec/deflate.c src/image/codec/deflate.h \
	src/image/codec/encode.h \
	src/image/codec/encode_jpeg.c \
	src/image/codec/encode_png.c \
	src/image/codec/encode_webp.c \
	src/image/codec/huffman.c src/image/codec/huffman.h \
	src/image/codec/libjpeg.h src/image/codec/libwebp.h \
	src/image/codec/png_format.h
