if HAVE_CHECK
check_PROGRAMS += tests/workspace/open_test
TESTS += tests/workspace/open_test
endif
