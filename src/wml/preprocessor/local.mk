libcore_la_SOURCES += \
	src/wml/preprocessor/arguments.c \
	src/wml/preprocessor/calls.c \
	src/wml/preprocessor/directives.c \
	src/wml/preprocessor/includes.c \
	src/wml/preprocessor/macros.c \
	src/wml/preprocessor/remarks.c \
	src/wml/preprocessor/scanner.c src/wml/preprocessor/scanner.h
