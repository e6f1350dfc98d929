cli_scripts = \
	tests/cli/habits.sh
TESTS += $(cli_scripts)
EXTRA_DIST += $(cli_scripts)
