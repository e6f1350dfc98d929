libcore_la_SOURCES += src/tiled/format.h

include src/tiled/read/local.mk
include src/tiled/write/local.mk
