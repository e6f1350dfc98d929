rules_scripts = \
	tests/rules/cache.sh \
	tests/rules/cache_art.sh \
	tests/rules/cache_base.sh \
	tests/rules/cache_macros.sh \
	tests/rules/sources.sh
TESTS += $(rules_scripts)
EXTRA_DIST += $(rules_scripts)

rules_units = \
	tests/rules/brackets_test
if HAVE_CHECK
check_PROGRAMS += $(rules_units)
TESTS += $(rules_units)
endif
