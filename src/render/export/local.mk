libcore_la_SOURCES += \
	src/render/export/atlas.c src/render/export/atlas.h \
	src/render/export/atlas_export.c src/render/export/atlas_export.h \
	src/render/export/atlas_index.c src/render/export/atlas_index.h \
	src/render/export/atlas_scene.c src/render/export/atlas_scene.h \
	src/render/export/film.c src/render/export/film.h \
	src/render/export/leaflet.c src/render/export/leaflet.h \
	src/render/export/meter.h \
	src/render/export/pyramid.c src/render/export/pyramid.h \
	src/render/export/names.c src/render/export/names.h \
	src/render/export/pyramid_folder.c src/render/export/pyramid_folder.h \
	src/render/export/pyramid_page.c src/render/export/pyramid_page.h \
	src/render/export/timeline.c src/render/export/timeline.h
EMBEDDED += src/render/export/pyramid.html src/render/export/pyramid.css src/render/export/pyramid.js
EXTRA_DIST += src/render/export/pyramid.globals.d.ts

include src/render/export/gallery/local.mk
