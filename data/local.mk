# The bundle is installed as whole folders, so that a new rule file or image needs no line here.
BUNDLE_FOLDERS = macros data/terrain-graphics images
EXTRA_DIST += $(BUNDLE_FOLDERS)

install-data-local: install-bundle
uninstall-local: uninstall-bundle
.PHONY: install-bundle uninstall-bundle

install-bundle:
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
