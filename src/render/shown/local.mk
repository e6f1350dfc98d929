libcore_la_SOURCES += \
	src/render/shown/halos.c \
	src/render/shown/marks.c src/render/shown/marks.h \
	src/render/shown/props.c src/render/shown/props.h \
	src/render/shown/prop_lists.h \
	src/render/shown/signs.c src/render/shown/signs.h
