if HAVE_CHECK
check_PROGRAMS += tests/scenario/play_test
TESTS += tests/scenario/play_test
endif
