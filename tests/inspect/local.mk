inspect_scripts = \
	tests/inspect/call.sh \
	tests/inspect/contention.sh \
	tests/inspect/explain.sh \
	tests/inspect/explain_game.sh \
	tests/inspect/info.sh \
	tests/inspect/lookup.sh \
	tests/inspect/page.sh
TESTS += $(inspect_scripts)
EXTRA_DIST += $(inspect_scripts) tests/inspect/lake.sh tests/inspect/same_images.py

inspect_units = \
	tests/inspect/verdict_test
if HAVE_CHECK
check_PROGRAMS += $(inspect_units)
TESTS += $(inspect_units)
endif
