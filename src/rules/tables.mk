libcore_la_SOURCES += \
	src/rules/tables_base.c \
	src/rules/tables_bundle.c src/rules/tables_bundle.h \
	src/rules/tables_depfile.c src/rules/tables_depfile.h \
	src/rules/tables_format.c src/rules/tables_format.h \
	src/rules/path_files.c src/rules/path_files.h \
	src/rules/tables_images.c src/rules/tables_images.h \
	src/rules/tables_read.c src/rules/tables_read.h \
	src/rules/tables_reader.h \
	src/rules/tables_records.c \
	src/rules/tables_write.c src/rules/tables_write.h

terrac_SOURCES += src/cli/compile_command.c

tablesschemadir = $(pkgdatadir)/schemas
dist_tablesschema_DATA = schemas/tables.xsd

tables_tests = tests/tables/bundle.sh tests/tables/compile.sh tests/tables/game.sh \
	tests/tables/independent.sh tests/tables/refusals.sh
TESTS += $(tables_tests)
EXTRA_DIST += $(tables_tests) tests/tables/draw_from_tables.py tests/tables/fixture.sh \
	tests/tables/reseal.py
