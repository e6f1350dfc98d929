TEST_EXTENSIONS = .sh
SH_LOG_COMPILER = bash
AM_TESTS_ENVIRONMENT = export TOP_SOURCE='$(abs_top_srcdir)' TOP_BUILD='$(abs_top_builddir)' \
	TERRAC_BUNDLE='$(abs_top_srcdir)' CC='$(CC)' CFLAGS='$(CFLAGS)';
EXTRA_DIST += tests/lib.sh tests/support/digest.py tests/support/game-screenshot

# A test program links with this unless it says otherwise.
LDADD = libsupport.la libcore.la $(CHECK_LIBS)
check_LTLIBRARIES =
libsupport_la_SOURCES = tests/support/main.c tests/support/support.c tests/support/support.h
if HAVE_CHECK
check_LTLIBRARIES += libsupport.la
endif

if HAVE_CHECK
CORE_UNIT_TESTS = tests/map/map_test tests/rules/brackets_test tests/match/match_test
endif
check_PROGRAMS += $(CORE_UNIT_TESTS)
tests_match_match_test_SOURCES = tests/match/match_test.c tests/match/plain_matcher.c \
	tests/match/plain_matcher.h

GAME_TESTS = tests/game/screenshots.sh tests/game/campaigns.sh tests/game/random_maps.sh \
	tests/game/random_addons.sh tests/game/whole_wml.sh
CORE_SHELL_TESTS = $(GAME_TESTS) tests/docs/with_game.sh \
	tests/wml/cases.sh tests/wml/places.sh tests/rules/cache.sh \
	tests/rules/sources.sh tests/cli/habits.sh tests/formats/released.sh tests/docs/without_game.sh
TESTS += $(CORE_UNIT_TESTS) $(CORE_SHELL_TESTS)
EXTRA_DIST += $(CORE_SHELL_TESTS) tests/formats/1 tests/wml/cases tests/game/screenshots.tsv \
	tests/game/random_addon.py tests/docs/run_page.py tests/docs/pages.bash

# Every shipped map and scenario, and more seeds, where `make check` takes a sample.
.PHONY: check-game
check-game:
	EVERY=1 SEEDS="$$(seq 10)" $(MAKE) $(AM_MAKEFLAGS) check TESTS='$(GAME_TESTS) tests/tiled/game.sh'
