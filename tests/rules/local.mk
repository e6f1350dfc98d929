rules_scripts = \
	tests/rules/addon_cases.sh \
	tests/rules/addons.sh \
	tests/rules/cache.sh \
	tests/rules/cache_art.sh \
	tests/rules/cache_base.sh \
	tests/rules/cache_macros.sh \
	tests/rules/image_folders.sh \
	tests/rules/installs.sh \
	tests/rules/lenient.sh \
	tests/rules/scenarios.sh \
	tests/rules/sources.sh
TESTS += $(rules_scripts)
EXTRA_DIST += $(rules_scripts) tests/rules/cases tests/rules/common.sh

rules_units = \
	tests/rules/brackets_test
if HAVE_CHECK
check_PROGRAMS += $(rules_units)
TESTS += $(rules_units)
endif
