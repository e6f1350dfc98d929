libcore_la_SOURCES += \
	src/render/camera/camera.c src/render/camera/camera.h
