libcore_la_SOURCES += \
	src/inspect/check.c src/inspect/check.h \
	src/inspect/check_art.c \
	src/inspect/check_axial.h \
	src/inspect/check_calls.c \
	src/inspect/check_claims.c \
	src/inspect/check_coverage.c \
	src/inspect/check_findings.c src/inspect/check_findings.h \
	src/inspect/check_flags.c \
	src/inspect/check_idle.c src/inspect/check_idle.h \
	src/inspect/check_missing.c \
	src/inspect/check_pixels.c \
	src/inspect/check_shadows.c \
	src/inspect/check_source.c \
	src/inspect/check_state.h \
	src/inspect/check_terrain.c \
	src/inspect/check_unused.c \
	src/inspect/swatch.c src/inspect/swatch.h

terrac_SOURCES += src/cli/check_command.c src/cli/swatch_command.c

linter_tests = \
	tests/check/command.sh \
	tests/check/dead_rules.sh \
	tests/check/game.sh \
	tests/check/images.sh \
	tests/check/rules.sh \
	tests/check/swatch.sh
TESTS += $(linter_tests)
EXTRA_DIST += $(linter_tests) tests/check/common.sh
