libcore_la_SOURCES += \
	src/render/export/gallery/card.c src/render/export/gallery/card.h \
	src/render/export/gallery/index.c src/render/export/gallery/index.h \
	src/render/export/gallery/ledger.c src/render/export/gallery/ledger.h \
	src/render/export/gallery/site.c src/render/export/gallery/site.h
EMBEDDED += \
	src/render/export/gallery/card.html \
	src/render/export/gallery/gallery.css \
	src/render/export/gallery/gallery.html \
	src/render/export/gallery/gallery.js \
	src/render/export/gallery/problem_card.html
