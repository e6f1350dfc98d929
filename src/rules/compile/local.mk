libcore_la_SOURCES += \
	src/rules/compile/brackets.c src/rules/compile/brackets.h \
	src/rules/compile/choices.c \
	src/rules/compile/compiler.c src/rules/compile/compiler.h \
	src/rules/compile/copies.c \
	src/rules/compile/definitions.c src/rules/compile/definitions.h \
	src/rules/compile/draft.c \
	src/rules/compile/keys.c src/rules/compile/keys.h \
	src/rules/compile/rotation.c src/rules/compile/rotation.h
