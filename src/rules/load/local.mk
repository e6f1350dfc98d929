libcore_la_SOURCES += \
	src/rules/load/base_rules.c \
	src/rules/load/game_version.c src/rules/load/game_version.h \
	src/rules/load/layout.c src/rules/load/layout.h \
	src/rules/load/load.c src/rules/load/load.h \
	src/rules/load/loading.h \
	src/rules/load/locate.c src/rules/load/locate.h \
	src/rules/load/paths.c \
	src/rules/load/scenario.c \
	src/rules/load/tables_base.c \
	src/rules/load/trees.c src/rules/load/trees.h
