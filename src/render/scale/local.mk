libcore_la_SOURCES += \
	src/render/scale/lanes.h \
	src/render/scale/miniatures.c src/render/scale/miniatures.h \
	src/render/scale/reduced.c src/render/scale/reduced.h \
	src/render/scale/resample.c src/render/scale/resample.h \
	src/render/scale/scaled.c src/render/scale/scaled.h
