libcore_la_SOURCES += \
	src/image/finder.c src/image/finder.h \
	src/rules/base_rules.c \
	src/rules/brackets.c src/rules/brackets.h \
	src/rules/builder.c src/rules/builder.h \
	src/rules/cache.c src/rules/cache.h \
	src/rules/choices.c \
	src/rules/compiler.c src/rules/compiler.h \
	src/rules/copies.c \
	src/rules/definitions.c src/rules/definitions.h \
	src/rules/draft.c \
	src/rules/keys.c src/rules/keys.h \
	src/rules/layout.c src/rules/layout.h \
	src/rules/load.c src/rules/load.h \
	src/rules/load_paths.c \
	src/rules/loading.h \
	src/rules/locate.c src/rules/locate.h \
	src/rules/lookup.c src/rules/lookup.h \
	src/rules/rotation.c src/rules/rotation.h \
	src/rules/ruleset.c src/rules/ruleset.h \
	src/rules/scenario.c \
	src/rules/sources.h \
	src/rules/trees.c src/rules/trees.h
