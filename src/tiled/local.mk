libcore_la_SOURCES += \
	src/tiled/layer_data.c src/tiled/layer_data.h \
	src/tiled/mosaic.c src/tiled/mosaic.h \
	src/tiled/mosaic_flat.c \
	src/tiled/mosaic_layered.c \
	src/tiled/painting.c src/tiled/painting.h \
	src/tiled/palette.c src/tiled/palette.h \
	src/tiled/read_head.c src/tiled/read_head.h \
	src/tiled/tile_art.c src/tiled/tile_art.h \
	src/tiled/tile_folder.c src/tiled/tile_folder.h \
	src/tiled/tilesets.c src/tiled/tilesets.h \
	src/tiled/tmx_elements.h \
	src/tiled/tmx_format.h \
	src/tiled/tmx_read.c src/tiled/tmx_read.h \
	src/tiled/tmx_write.c src/tiled/tmx_write.h
