libcore_la_SOURCES += \
	src/rules/builder.c src/rules/builder.h \
	src/rules/lookup.c src/rules/lookup.h \
	src/rules/ruleset.c src/rules/ruleset.h \
	src/rules/terrain_types.c src/rules/terrain_types.h \
	src/rules/sources.h

include src/rules/compile/local.mk
include src/rules/installs/local.mk
include src/rules/load/local.mk
include src/rules/tables/local.mk
