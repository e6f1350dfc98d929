map_units = \
	tests/map/map_test
if HAVE_CHECK
check_PROGRAMS += $(map_units)
TESTS += $(map_units)
endif
