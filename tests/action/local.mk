TESTS += tests/action/steps.sh
EXTRA_DIST += tests/action/steps.sh tests/action/run_action.py
