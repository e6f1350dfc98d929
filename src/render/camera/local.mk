libcore_la_SOURCES += \
	src/render/camera/camera.c src/render/camera/camera.h \
	src/render/camera/clipped.c src/render/camera/clipped.h \
	src/render/camera/matte.c src/render/camera/matte.h \
	src/render/camera/shot.c src/render/camera/shot.h
