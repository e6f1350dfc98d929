libcore_la_SOURCES += \
	src/inspect/diff_hexes.c src/inspect/diff_hexes.h \
	src/inspect/diff_picture.c \
	src/inspect/diff_report.c src/inspect/diff_report.h \
	src/inspect/diff_rules.c src/inspect/diff_rules.h

terrac_SOURCES += src/cli/diff_command.c

TESTS += tests/tables/diff.sh
EXTRA_DIST += tests/tables/diff.sh
