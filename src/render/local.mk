libcore_la_SOURCES += \
	src/render/art.c src/render/art.h \
	src/render/changes.c src/render/changes.h \
	src/render/comparer.c src/render/comparer.h \
	src/render/compose.c src/render/compose.h \
	src/render/digest.c src/render/digest.h \
	src/render/framing.c src/render/framing.h \
	src/render/minimap.c src/render/minimap.h \
	src/render/motion.c src/render/motion.h \
	src/render/overlay.c src/render/overlay.h \
	src/render/piece.c src/render/piece.h \
	src/render/scene.c src/render/scene.h \
	src/render/scene_init.c \
	src/render/sprite_source.c src/render/sprite_source.h

include src/render/camera/local.mk
include src/render/export/local.mk
include src/render/shown/local.mk
include src/render/scale/local.mk
