libcore_la_SOURCES += \
	src/generate/climate.c \
	src/generate/codes.c \
	src/generate/codes.h \
	src/generate/course.c \
	src/generate/course.h \
	src/generate/cover.c \
	src/generate/feature_map.c \
	src/generate/feature_map.h \
	src/generate/feature_map_file.h \
	src/generate/feature_map_read.c \
	src/generate/feature_map_write.c \
	src/generate/floodplains.c \
	src/generate/generate.c \
	src/generate/generate.h \
	src/generate/grid.c \
	src/generate/grid.h \
	src/generate/heightmap.c \
	src/generate/heightmap.h \
	src/generate/heights.c \
	src/generate/ice.c \
	src/generate/neighbors.c \
	src/generate/neighbors.h \
	src/generate/noise.c \
	src/generate/noise.h \
	src/generate/plates.c \
	src/generate/random.h \
	src/generate/recipe.c \
	src/generate/recipe.h \
	src/generate/rivers.c \
	src/generate/scale.c \
	src/generate/scale.h \
	src/generate/settings.c \
	src/generate/settings.h \
	src/generate/settings_read.c \
	src/generate/settings_table.c \
	src/generate/settings_table.h \
	src/generate/settings_write.c \
	src/generate/settlements.c \
	src/generate/shores.c \
	src/generate/steps.h \
	src/generate/xml_root.h

terrac_SOURCES += \
	src/cli/generate_command.c \
	src/cli/generate_stats.c \
	src/cli/generate_stats.h

generatorschemadir = $(pkgdatadir)/schemas
dist_generatorschema_DATA = schemas/feature-map.xsd schemas/generator-settings.xsd

generate_scripts = tests/generate/command.sh tests/generate/game.sh tests/generate/properties.sh \
	tests/generate/schemas.sh
TESTS += $(generate_scripts)
EXTRA_DIST += $(generate_scripts) tests/generate/properties.py tests/generate/rules.py \
	tests/generate/settings_schema.py tests/generate/world.py
if HAVE_CHECK
check_PROGRAMS += tests/generate/files_test tests/generate/settings_test
TESTS += tests/generate/files_test tests/generate/settings_test
endif
