libcore_la_SOURCES += \
	src/author/cut/corners.c src/author/cut/corners.h \
	src/author/cut/cut.c src/author/cut/cut.h \
	src/author/cut/fringe.c src/author/cut/fringe.h \
	src/author/cut/lattice.c src/author/cut/lattice.h \
	src/author/cut/pieces.c src/author/cut/pieces.h \
	src/author/cut/quilt.c src/author/cut/quilt.h \
	src/author/cut/texture.c src/author/cut/texture.h
