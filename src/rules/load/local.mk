libcore_la_SOURCES += \
	src/rules/load/base_rules.c \
	src/rules/load/base_trees.c src/rules/load/base_trees.h \
	src/rules/load/contents.c src/rules/load/contents.h \
	src/rules/load/image_faults.c \
	src/rules/load/layout.c src/rules/load/layout.h \
	src/rules/load/layout_key.c \
	src/rules/load/load.c src/rules/load/load.h \
	src/rules/load/loading.h \
	src/rules/load/map_search.c \
	src/rules/load/paths.c \
	src/rules/load/scenario.c \
	src/rules/load/script.c \
	src/rules/load/scenario_tags.h \
	src/rules/load/survey.c src/rules/load/survey.h \
	src/rules/load/tables_base.c \
	src/rules/load/trees.c src/rules/load/trees.h \
	src/rules/load/way_choice.c \
	src/rules/load/way_symbols.c src/rules/load/way_symbols.h \
	src/rules/load/ways.c src/rules/load/ways.h

include src/rules/load/addons/local.mk
