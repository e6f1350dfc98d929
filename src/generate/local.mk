libcore_la_SOURCES += \
	src/generate/codes.c src/generate/codes.h \
	src/generate/feature_map.c src/generate/feature_map.h \
	src/generate/feature_map_file.h \
	src/generate/feature_map_read.c \
	src/generate/feature_map_write.c \
	src/generate/generate.c src/generate/generate.h \
	src/generate/heightmap.c src/generate/heightmap.h \
	src/generate/neighbors.c src/generate/neighbors.h \
	src/generate/noise.c src/generate/noise.h \
	src/generate/options.c src/generate/options.h \
	src/generate/random.h \
	src/generate/scale.c src/generate/scale.h \
	src/generate/scenario_file.c src/generate/scenario_file.h \
	src/generate/stats.c src/generate/stats.h

include src/generate/fair/local.mk
include src/generate/settings/local.mk
include src/generate/steps/local.mk
