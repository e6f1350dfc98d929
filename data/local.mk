# The bundle is installed as whole folders, so that a new rule file or image needs no line here.
BUNDLE_FOLDERS = macros data/terrain-graphics images
EXTRA_DIST += $(BUNDLE_FOLDERS) $(DERIVED_MACROS)

# WML cannot compute the name in a #define, so the macros for two to six edges are derived from those
# for one. They are written to the source folder, where a build that is not installed reads the bundle.
ONE_EDGE_MACROS = $(srcdir)/macros/transition-restricted1.cfg
DERIVED_MACROS = \
	$(srcdir)/macros/transition-restricted2.cfg \
	$(srcdir)/macros/transition-restricted3.cfg \
	$(srcdir)/macros/transition-restricted4.cfg \
	$(srcdir)/macros/transition-restricted5.cfg \
	$(srcdir)/macros/transition-restricted6.cfg
EXTRA_libcore_la_DEPENDENCIES = $(DERIVED_MACROS)
MAINTAINERCLEANFILES = $(DERIVED_MACROS)

$(DERIVED_MACROS): $(ONE_EDGE_MACROS)
	$(AM_V_GEN)edges=$$(expr '$@' : '.*\(.\)\.cfg') && \
	sed -e "s/_RESTRICTED/&$$edges/g" -e "s/one edge/$$edges edges in a row/" \
		-e '1s/$$/ Edit transition-restricted1.cfg, from which the build makes this file./' \
		$(ONE_EDGE_MACROS) >$@.$$$$ && mv -f $@.$$$$ $@

install-bundle: $(DERIVED_MACROS)
	(cd '$(srcdir)' && find $(BUNDLE_FOLDERS) -type d) | while read -r folder; do \
		$(MKDIR_P) "$(DESTDIR)$(pkgdatadir)/$$folder" || exit; \
		for ending in cfg png; do \
			set -- "$(srcdir)/$$folder"/*.$$ending; \
			test ! -f "$$1" || $(INSTALL_DATA) "$$@" "$(DESTDIR)$(pkgdatadir)/$$folder" || exit; \
		done; \
	done

uninstall-bundle:
	(cd '$(srcdir)' && find $(BUNDLE_FOLDERS) -type f) | while read -r file; do \
		rm -f "$(DESTDIR)$(pkgdatadir)/$$file" || exit; \
	done
