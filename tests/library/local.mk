if HAVE_CHECK
check_PROGRAMS += tests/library/api_test
TESTS += tests/library/api_test
endif
TESTS += tests/library/install.sh
EXTRA_DIST += tests/library/install.sh
