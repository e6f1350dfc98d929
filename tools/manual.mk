# The manual is installed with all that it links to, each at its place in the source.
MANUAL_LINKED = LICENSE src/terrac.h src/web/package/README.md tests/atlas/draw.py \
	tests/tables/draw_from_tables.py
LIST_MANUAL = cd '$(srcdir)' && find README.md docs examples schemas $(MANUAL_LINKED) -type f

install-manual:
	($(LIST_MANUAL)) | while read -r file; do \
		$(MKDIR_P) "$(DESTDIR)$(docdir)/$$(dirname "$$file")" && \
		$(INSTALL_DATA) "$(srcdir)/$$file" "$(DESTDIR)$(docdir)/$$file" || exit; \
	done

uninstall-manual:
	($(LIST_MANUAL)) | while read -r file; do rm -f "$(DESTDIR)$(docdir)/$$file" || exit; done
