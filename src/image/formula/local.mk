libcore_la_SOURCES += \
	src/image/formula/formula.h \
	src/image/formula/parse.c \
	src/image/formula/run.c \
	src/image/formula/tokens.c src/image/formula/tokens.h
