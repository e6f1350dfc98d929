libcore_la_SOURCES += \
	src/image/functions/blur.c \
	src/image/functions/call.c \
	src/image/functions/channels.c \
	src/image/functions/colour.c \
	src/image/functions/evaluate.c \
	src/image/functions/file.c \
	src/image/functions/functions.h \
	src/image/functions/geometry.c \
	src/image/functions/layers.c \
	src/image/functions/palette.c \
	src/image/functions/path.c src/image/functions/path.h \
	src/image/functions/scale.c
