base_units = \
	tests/base/escape_test \
	tests/base/file_set_test \
	tests/base/files_test \
	tests/base/inputs_test \
	tests/base/memory_test \
	tests/base/numbers_test \
	tests/base/output_test \
	tests/base/report_test \
	tests/base/text_test \
	tests/base/workers_test \
	tests/base/xml_test
if HAVE_CHECK
check_PROGRAMS += $(base_units)
TESTS += $(base_units)
tests_base_file_set_test_LDFLAGS = $(AM_LDFLAGS) -Wl,--wrap=os_rename,--wrap=access
endif
