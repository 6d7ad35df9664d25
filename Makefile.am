# No fused multiply-add, so that the same input gives the same bytes on every processor.
PORTABLE_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno -Wall -Wextra -Wshadow -Wmissing-prototypes $(WERROR)
AM_CFLAGS = $(PORTABLE_CFLAGS) $(POPCOUNT) $(SANITIZERS)
AM_CPPFLAGS = -D_XOPEN_SOURCE=700 -I$(srcdir)/src -I$(srcdir)/tests $(LIBRARIES_CFLAGS)
ARFLAGS = cr

bin_PROGRAMS = plytree
noinst_LIBRARIES = libplytree.a
plytree_LDADD = libplytree.a $(LIBRARIES_LIBS)

libplytree_a_SOURCES = $(engine_sources) $(system_sources)

# These need only GLib and GMP.
engine_sources =

# These need cairo, Pango, cgraph, libcsv, threads or files. src/api/stand-ins.c can replace them.
system_sources =

plytree_SOURCES =

# Each folder adds its files to those three lists.
include src/api/local.mk
include src/base/local.mk
include src/cli/local.mk
include src/course/local.mk
include src/figure/local.mk
include src/formats/local.mk
include src/games/local.mk
include src/mark/local.mk
include src/methods/local.mk
include src/os/local.mk
include src/play/local.mk
include src/render/local.mk
include src/search/local.mk
include src/tree/local.mk
include src/web/local.mk

# The playground is the engine as WebAssembly in one page. Only `make playground` builds it.
playground_pages = playground.html playground-python.html
playground: $(BUILT_SOURCES)
	$(MAKE) -f $(srcdir)/src/playground/build.mk srcdir=$(srcdir) VERSION=$(VERSION) \
	  SOURCES='$(engine_sources) src/playground/glue/browser.c src/api/stand-ins.c' \
	  ENGINE_FLAGS='$(PORTABLE_CFLAGS) $(DEFS) -D_XOPEN_SOURCE=700 -I. -I$(srcdir)/src'
clean-local:
	rm -rf wasm $(playground_pages)

BUILT_SOURCES = web-assets.h network-assets.h example-texts.h
CLEANFILES = $(BUILT_SOURCES) views.css page.js answer.js plytree.1

# The value networks are compiled in; the installed copies are there to be read and compared.
networksdir = $(pkgdatadir)/networks
dist_networks_DATA = networks/go5.network networks/go9.network
network-assets.h: $(dist_networks_DATA)
	$(AM_V_GEN)(cd $(srcdir) && scripts/embed $(dist_networks_DATA)) >$@.new && mv $@.new $@

# So is every file in trees/.
example-texts.h: $(srcdir)/trees $(wildcard $(srcdir)/trees/* $(srcdir)/trees/*/*)
	$(AM_V_GEN)$(srcdir)/scripts/embed-examples $(srcdir) >$@.new && mv $@.new $@

# The program writes the man page's commands and options from its own tables.
if NATIVE_BUILD
man1_MANS = plytree.1
endif
plytree.1: $(srcdir)/data/plytree.1.in plytree$(EXEEXT)
	$(AM_V_GEN){ sed -e '/^@COMMANDS/,$$d' -e 's/[@]VERSION@/$(VERSION)/' $(srcdir)/data/plytree.1.in \
	  && ./plytree$(EXEEXT) --roff && sed '1,/^@COMMANDS/d' $(srcdir)/data/plytree.1.in; } >$@.new && mv $@.new $@

bashdir = $(datadir)/bash-completion/completions
zshdir = $(datadir)/zsh/site-functions
dist_bash_DATA = data/bash/plytree
dist_zsh_DATA = data/zsh/_plytree

# The manual keeps its folders, so that its links work.
manual_folders = docs output trees
dist_doc_DATA = LICENSE NEWS README.md
install-data-local:
	(cd $(srcdir) && find $(manual_folders) -type f) | while read -r file; do \
	  $(MKDIR_P) "$(DESTDIR)$(docdir)/$${file%/*}" \
	  && $(INSTALL_DATA) "$(srcdir)/$$file" "$(DESTDIR)$(docdir)/$$file" || exit; \
	done
	test ! -f playground-python.html || { $(MKDIR_P) "$(DESTDIR)$(pkgdatadir)" && $(INSTALL_DATA) $(playground_pages) "$(DESTDIR)$(pkgdatadir)"; }
uninstall-local:
	for page in $(playground_pages); do rm -f "$(DESTDIR)$(pkgdatadir)/$$page"; done
	(cd $(srcdir) && find $(manual_folders) -type f) | while read -r file; do \
	  rm -f "$(DESTDIR)$(docdir)/$$file"; \
	done

include tests/local.mk

# "bench" alone would name the target, and so run the benchmarks.
EXTRA_DIST = bootstrap bench/run $(srcdir)/bench/*.bash bench/playground.mjs data/plytree.1.in $(manual_folders) scripts $(test_scripts) \
  tests/support/copy-key tests/support/leaks.txt tests/support/read-bank.py tests/support/tap.sh tests/support/type-into tests/web tests/playground \
  python tests/programs tests/python .flake8 \
  lessons src/playground $(web_assets) .prettierrc.json eslint.config.mjs package.json package-lock.json tsconfig.json $(fuzz_data) $(golden_files) tests/released

gallery: plytree$(EXEEXT)
	cd $(srcdir) && PATH='$(abs_builddir)':"$$PATH" scripts/gallery output

bench: plytree$(EXEEXT)
	cd $(srcdir) && PATH='$(abs_builddir)':"$$PATH":/usr/games bench/run $(ONLY)

lint: $(BUILT_SOURCES)
	cd $(srcdir) && scripts/lint $(DEFS) -std=c11 -D_XOPEN_SOURCE=700 -Isrc -Itests -I'$(abs_builddir)' $(LIBRARIES_CFLAGS)

.PHONY: playground gallery bench fuzz lint
