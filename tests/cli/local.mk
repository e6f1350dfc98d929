cli_scripts = \
	tests/cli/habits.sh \
	tests/cli/messages.sh
TESTS += $(cli_scripts)
EXTRA_DIST += $(cli_scripts)
