match_units = \
	tests/match/edit_test \
	tests/match/match_test
match_scripts = \
	tests/match/edit_1_16.sh \
	tests/match/edit_1_18.sh
if HAVE_CHECK
check_PROGRAMS += $(match_units)
TESTS += $(match_units) $(match_scripts)
endif
EXTRA_DIST += $(match_scripts)
random_world = tests/match/random_world.c tests/match/random_world.h
tests_match_edit_test_SOURCES = tests/match/edit_test.c tests/match/edit_checks.c \
	tests/match/edit_checks.h $(random_world)
tests_match_match_test_SOURCES = tests/match/match_test.c tests/match/plain_matcher.c \
	tests/match/plain_matcher.h $(random_world)
