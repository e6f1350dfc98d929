libcore_la_SOURCES += \
	src/inspect/check/art.c \
	src/inspect/check/audit.c \
	src/inspect/check/calls.c \
	src/inspect/check/check.c src/inspect/check/check.h \
	src/inspect/check/claims.c \
	src/inspect/check/coverage.c \
	src/inspect/check/findings.c src/inspect/check/findings.h \
	src/inspect/check/flags.c \
	src/inspect/check/forms.c src/inspect/check/forms.h src/inspect/check/forms_ci.c \
	src/inspect/check/idle.c \
	src/inspect/check/missing.c \
	src/inspect/check/pinpoint.c src/inspect/check/pinpoint.h \
	src/inspect/check/pixels.c \
	src/inspect/check/rivals.c src/inspect/check/rivals.h \
	src/inspect/check/shadows.c \
	src/inspect/check/source.c \
	src/inspect/check/state.h \
	src/inspect/check/terrain.c \
	src/inspect/check/unused.c \
	src/inspect/check/ways.c \
	src/inspect/check/wml/files.c \
	src/inspect/check/wml/tags.c \
	src/inspect/check/wml/types.c \
	src/inspect/check/wml/uses.c \
	src/inspect/check/wml/walk.c src/inspect/check/wml/walk.h

include src/inspect/check/looks/local.mk
