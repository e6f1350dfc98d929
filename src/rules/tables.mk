libcore_la_SOURCES += \
	src/rules/tables_base.c \
	src/rules/tables_bundle.c src/rules/tables_bundle.h \
	src/rules/tables_depfile.c src/rules/tables_depfile.h \
	src/rules/tables_format.c src/rules/tables_format.h \
	src/rules/tables_images.c src/rules/tables_images.h \
	src/rules/tables_read.c src/rules/tables_read.h \
	src/rules/tables_reader.h \
	src/rules/tables_records.c \
	src/rules/tables_write.c src/rules/tables_write.h

terrac_SOURCES += src/cli/compile_command.c
