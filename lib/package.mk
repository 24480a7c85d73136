# make install and make dist. See docs/install.md.

PACKAGES += zip
.PHONY: install install-library dist manifests

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man

VERSION := $(shell awk '$$1 ~ /define$$/ && $$2 ~ /^GW_VERSION_/ { printf "%s%s", dot, $$3; dot = "." }' \
	lib/include/gridwave/base.h)
DESCRIPTION := Breadth-first search on grids and graphs for microcontrollers
MANUAL := $(BUILD)/host/gridwave.1
DIST := $(BUILD)/dist
PACKAGE_ENV = VERSION='$(VERSION)' DESCRIPTION='$(DESCRIPTION)'

$(MANUAL): $(TOOL) lib/package/manual.awk
	$(Q)$(PACKAGE_ENV) GRIDWAVE='$(TOOL)' awk -f lib/package/manual.awk >$@

install: install-library $(TOOL) $(MANUAL) ## install the tool and the library in DESTDIR and PREFIX
	$(Q)install -d '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(MANDIR)/man1'
	$(Q)install -m 755 $(TOOL) '$(DESTDIR)$(BINDIR)'
	$(Q)install -m 644 $(MANUAL) '$(DESTDIR)$(MANDIR)/man1'

install-library: $(LIBRARY) ## install only the library, its headers and gridwave.pc
	$(Q)install -d '$(DESTDIR)$(LIBDIR)/pkgconfig' '$(DESTDIR)$(INCLUDEDIR)/gridwave/detail'
	$(Q)install -m 644 $(LIBRARY) '$(DESTDIR)$(LIBDIR)'
	$(Q)install -m 644 lib/include/gridwave.h '$(DESTDIR)$(INCLUDEDIR)'
	$(Q)install -m 644 lib/include/gridwave/*.h '$(DESTDIR)$(INCLUDEDIR)/gridwave'
	$(Q)install -m 644 lib/include/gridwave/detail/*.h '$(DESTDIR)$(INCLUDEDIR)/gridwave/detail'
	$(Q)$(PACKAGE_ENV) sh lib/package/pkgconfig.sh $(LIBRARY) '$(PREFIX)' '$(LIBDIR)' '$(INCLUDEDIR)' \
		>'$(DESTDIR)$(LIBDIR)/pkgconfig/gridwave.pc'
	$(Q)chmod 644 '$(DESTDIR)$(LIBDIR)/pkgconfig/gridwave.pc'

AMALGAMATE = $(PACKAGE_ENV) awk -f lib/package/amalgamate.awk

dist: ## write gridwave.c, gridwave.h and an Arduino library ZIP in build/dist
	$(Q)rm -rf $(DIST) && mkdir -p $(DIST)
	$(Q)$(AMALGAMATE) lib/include/gridwave/gridwave.h >$(DIST)/gridwave.h
	$(Q)$(AMALGAMATE) $(sort $(LIBRARY_SOURCES)) >$(DIST)/gridwave.c
	$(Q)$(PACKAGE_ENV) sh lib/package/arduino.sh '$(abspath $(DIST))/gridwave-$(VERSION).zip' $(LIBRARY_FOLDERS)
	@ls $(DIST)/*

# Package managers read these straight from the repository, so they are kept in it.
MANIFESTS_TO ?= lib
manifests: ## rewrite lib's manifests, after a change to the version or to lib/folders.txt
	$(Q)for name in library.json idf_component.yml; do \
		$(PACKAGE_ENV) sh lib/package/manifest.sh $$name $(LIBRARY_FOLDERS:lib/%=%) >'$(MANIFESTS_TO)'/$$name || exit 1; done
