# Builds the engine as WebAssembly, and the two pages from it. `make playground` runs this in the
# build folder, and gives it srcdir, VERSION, SOURCES and ENGINE_FLAGS.

# Both may point to sources that are unpacked elsewhere.
GLIB_SOURCE ?= wasm/sources/glib
GMP_SOURCE ?= wasm/sources/gmp
export GLIB_SOURCE GMP_SOURCE VERSION

# Debian's emcc finds its own packages here, even under another Node.
export NODE_PATH := $(NODE_PATH):/usr/share/nodejs

port = $(srcdir)/src/playground/port
OPTIMISE = -O2
glib_flags = -DG_DISABLE_CHECKS -isystem wasm/include -isystem $(GLIB_SOURCE) -isystem $(GLIB_SOURCE)/glib
gmp_flags = -isystem $(port) -isystem $(GMP_SOURCE)/mini-gmp

glib_modules = garcbox garray gatomic gbacktrace gbytes gcharset gchecksum gconvert gdataset genviron gerror \
  gfileutils ghash glist gmain gmarkup gmem gmessages gnode gpattern gprintf gqsort gquark grand grcbox grefcount gshell \
  gslice gslist gstrfuncs gstring gstringchunk gtestutils gthread gthread-posix gunidecomp guniprop gutf8 gutils \
  glib-init ggettext gqueue libcharset/localcharset

objects = $(patsubst %.c,wasm/%.o,$(filter %.c,$(SOURCES))) $(glib_modules:%=wasm/glib/%.o) \
  wasm/gmp/mini-gmp.o wasm/gmp/mini-mpq.o

page_files = $(wildcard $(addprefix $(srcdir)/src/,web/*.js playground/*.* playground/*/*.* playground/*/*/*.js) \
  $(srcdir)/lessons/*.yaml)

BUNDLE = EMSCRIPTEN_ROOT=$$(em-config EMSCRIPTEN_ROOT) node $(srcdir)/src/playground/bundle.mjs

# It waits for the ordinary page, since both runs write wasm/node.mjs.
playground-python.html: playground.html $(wildcard $(srcdir)/python/plytree/*.py)
	$(BUNDLE) --python >$@.new
	mv $@.new $@

playground.html: wasm/engine.mjs wasm/source-url $(page_files) $(srcdir)/package-lock.json
	$(BUNDLE) >$@.new
	mv $@.new $@

# This file changes only when SOURCE_URL does, and the page is then built again.
wasm/source-url: FORCE
	mkdir -p $(@D)
	echo "$$SOURCE_URL" | cmp -s - $@ || echo "$$SOURCE_URL" >$@
FORCE:

# GLib calls functions through casts of their pointers, which WebAssembly allows only with the
# emulation. The stack is as large as a native one, for trees that are thousands of levels deep.
wasm/engine.mjs: $(srcdir)/src/playground/engine/imports.js $(objects)
	emcc $(OPTIMISE) --js-library $^ -o $@ --no-entry -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web \
	  -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sEMULATE_FUNCTION_POINTER_CASTS \
	  -sEXPORTED_FUNCTIONS=_malloc,_free,_browser_host_new,_memory_host_add,_memory_host_notes,_memory_host_free,_job_new,_job_set,_job_run,_job_output,_job_spell,_job_free

wasm/src/%.o: $(srcdir)/src/%.c | wasm/include/glibconfig.h
	mkdir -p $(@D)
	emcc $(OPTIMISE) $(ENGINE_FLAGS) -Wno-bitwise-instead-of-logical $(glib_flags) $(gmp_flags) -MMD -MP -c $< -o $@

wasm/glib/%.o: $(port)/config.h wasm/include/glibconfig.h
	mkdir -p $(@D)
	emcc $(OPTIMISE) -w -I$(port) $(glib_flags) -c $(GLIB_SOURCE)/glib/$*.c -o $@

# The mini-mpq.c of GMP 6.2 uses GMP_LIMB_MAX without defining it.
wasm/gmp/%.o: | $(GMP_SOURCE)
	mkdir -p $(@D)
	emcc $(OPTIMISE) -w -DGMP_LIMB_MAX=ULONG_MAX -c $(GMP_SOURCE)/mini-gmp/$*.c -o $@

wasm/include/glibconfig.h: $(port)/glibconfig.sed | $(GLIB_SOURCE)
	mkdir -p $(@D)
	sed -f $< $(GLIB_SOURCE)/glib/glibconfig.h.in >$@

wasm/sources/gmp: | wasm/sources/glib
wasm/sources/glib:
	$(srcdir)/scripts/fetch-sources wasm/sources

.DELETE_ON_ERROR:
%.d: ;
-include $(objects:.o=.d)
