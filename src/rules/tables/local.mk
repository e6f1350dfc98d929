libcore_la_SOURCES += \
	src/rules/tables/cache.c src/rules/tables/cache.h \
	src/rules/tables/depfile.c src/rules/tables/depfile.h \
	src/rules/tables/format.c src/rules/tables/format.h \
	src/rules/tables/images.c src/rules/tables/images.h \
	src/rules/tables/outputs.c src/rules/tables/outputs.h \
	src/rules/tables/pack.c src/rules/tables/pack.h \
	src/rules/tables/read.c src/rules/tables/read.h \
	src/rules/tables/reader.h \
	src/rules/tables/records.c \
	src/rules/tables/write.c src/rules/tables/write.h
