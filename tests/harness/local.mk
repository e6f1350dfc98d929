harness_scripts = \
	tests/harness/layout.sh \
	tests/harness/self_test.sh
TESTS += $(harness_scripts)
EXTRA_DIST += $(harness_scripts) tests/harness/verdict.bash tests/harness/scripts.txt
