check_PROGRAMS += tests/robust/failing_terrac
tests_robust_failing_terrac_SOURCES = $(terrac_SOURCES) tests/robust/failing_malloc.c
tests_robust_failing_terrac_LDADD = $(terrac_LDADD)
tests_robust_failing_terrac_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc

check_PROGRAMS += tests/robust/failing_library
tests_robust_failing_library_SOURCES = tests/library/every_call.c tests/robust/failing_malloc.c
tests_robust_failing_library_LDADD = libcore.la
tests_robust_failing_library_LDFLAGS = $(tests_robust_failing_terrac_LDFLAGS)

ROBUST_TESTS = tests/robust/no_memory.sh tests/robust/faults.sh tests/robust/confinement.sh \
	tests/robust/limits.sh tests/robust/file_sets.sh tests/robust/inputs.sh tests/robust/refusals.sh
TESTS += $(ROBUST_TESTS)
EXTRA_DIST += $(ROBUST_TESTS) tests/robust/oversized.py tests/robust/edges.py
