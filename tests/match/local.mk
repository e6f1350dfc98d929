match_units = \
	tests/match/match_test
if HAVE_CHECK
check_PROGRAMS += $(match_units)
TESTS += $(match_units)
endif
tests_match_match_test_SOURCES = tests/match/match_test.c tests/match/plain_matcher.c \
	tests/match/plain_matcher.h
