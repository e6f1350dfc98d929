if HAVE_CHECK
check_PROGRAMS += tests/workspace/desk_test tests/workspace/open_test
TESTS += tests/workspace/desk_test tests/workspace/open_test
endif
