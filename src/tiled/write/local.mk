libcore_la_SOURCES += \
	src/tiled/write/catalog.c src/tiled/write/catalog.h \
	src/tiled/write/document.c src/tiled/write/document.h \
	src/tiled/write/mosaic.c src/tiled/write/mosaic.h \
	src/tiled/write/mosaic_flat.c \
	src/tiled/write/mosaic_layered.c \
	src/tiled/write/palette.c src/tiled/write/palette.h \
	src/tiled/write/tile_art.c src/tiled/write/tile_art.h \
	src/tiled/write/tile_folder.c src/tiled/write/tile_folder.h \
	src/tiled/write/tile_images.c src/tiled/write/tile_images.h \
	src/tiled/write/write.c src/tiled/write/write.h
