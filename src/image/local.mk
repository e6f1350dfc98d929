libcore_la_SOURCES += \
	src/image/bitmap.c src/image/bitmap.h \
	src/image/draw.c src/image/draw.h \
	src/image/finder.c src/image/finder.h \
	src/image/folder_index.c src/image/folder_index.h \
	src/image/font.c src/image/font.h \
	src/image/lettering.c src/image/lettering.h \
	src/image/loader.c src/image/loader.h \
	src/image/picture.c src/image/picture.h \
	src/image/store.c src/image/store.h \
	src/image/typesetter.c src/image/typesetter.h \
	src/image/versions.c src/image/versions.h

include src/image/codec/local.mk
include src/image/formula/local.mk
include src/image/functions/local.mk
include src/image/kernels/local.mk
