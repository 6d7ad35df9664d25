# Tests. Each program is built from the one file of its name; all speak TAP.
check_LIBRARIES = libsupport.a
LDADD = libsupport.a libplytree.a $(LIBRARIES_LIBS)

libsupport_a_SOURCES = \
  tests/support/agents.c \
  tests/support/agents.h \
  tests/support/answers.c \
  tests/support/answers.h \
  tests/support/geometry.c \
  tests/support/geometry.h \
  tests/support/host.c \
  tests/support/host.h \
  tests/support/orderings.c \
  tests/support/orderings.h \
  tests/support/round-trip.c \
  tests/support/round-trip.h \
  tests/support/targets.c \
  tests/support/targets.h \
  tests/support/trees.c \
  tests/support/trees.h

check_PROGRAMS = \
  tests/api/engine \
  tests/base/error \
  tests/base/number \
  tests/base/report \
  tests/course/generate \
  tests/course/runs \
  tests/course/students \
  tests/figure/agents \
  tests/figure/frames \
  tests/figure/layout \
  tests/formats/corpus \
  tests/formats/edit \
  tests/formats/foreign \
  tests/formats/forms \
  tests/formats/read \
  tests/formats/round-trip \
  tests/formats/sgf \
  tests/formats/tex \
  tests/games/boards \
  tests/games/go \
  tests/games/rules \
  tests/methods/check \
  tests/methods/credit \
  tests/methods/deepening \
  tests/methods/every-method \
  tests/methods/maxn \
  tests/methods/negamax \
  tests/methods/unknown \
  tests/os/atomic-writer \
  tests/play/gnugo \
  tests/play/knowledge \
  tests/play/solver \
  tests/play/textbook \
  tests/playground/jobs \
  tests/render/png \
  tests/render/typesetter \
  tests/search/alphabeta \
  tests/search/chance \
  tests/search/ordering \
  tests/search/revisit \
  tests/search/uct

# Every object of the engine is linked in, so a call to anything outside it is an undefined symbol.
tests_api_engine_SOURCES = tests/api/engine.c tests/support/host.c src/api/stand-ins.c $(engine_sources)
tests_api_engine_LDADD = $(ENGINE_LIBS)

tests_course_runs_SOURCES = tests/course/runs.c src/cli/console.c

test_scripts = \
  tests/cli/agents.sh \
  tests/cli/assignment-errors.sh \
  tests/cli/assignments.sh \
  tests/cli/banks.sh \
  tests/cli/check.sh \
  tests/cli/classroom.sh \
  tests/cli/convert.sh \
  tests/cli/depth.sh \
  tests/cli/docs.sh \
  tests/cli/documents.sh \
  tests/cli/exams.sh \
  tests/cli/exec.sh \
  tests/cli/failures.sh \
  tests/cli/files.sh \
  tests/cli/go.sh \
  tests/cli/golden.sh \
  tests/cli/grade.sh \
  tests/cli/homework.sh \
  tests/cli/install.sh \
  tests/cli/keys.sh \
  tests/cli/late-students.sh \
  tests/cli/leaves.sh \
  tests/cli/limits.sh \
  tests/cli/marks.sh \
  tests/cli/markup.sh \
  tests/cli/options.sh \
  tests/cli/papers.sh \
  tests/cli/programs.sh \
  tests/cli/returns.sh \
  tests/cli/revisits.sh \
  tests/cli/rosters.sh \
  tests/cli/saved.sh \
  tests/cli/tracing.sh \
  tests/cli/uct.sh \
  tests/cli/uploads.sh \
  tests/web/page.sh

golden_files = \
  tests/golden/alphabeta.svg \
  tests/golden/expectimax.svg \
  tests/golden/fonts.txt \
  tests/golden/marked.svg \
  tests/golden/step.svg \
  tests/golden/uct.svg

# Only `make fuzz` builds this, in a folder of its own.
EXTRA_PROGRAMS = tests/fuzz/fuzzer
tests_fuzz_fuzzer_LDFLAGS = -fsanitize=fuzzer
fuzz_data = tests/fuzz/corpus tests/fuzz/words.dict

fuzz:
	$(srcdir)/scripts/fuzz fuzz $(ONLY)

playground_tests = tests/playground/browser.sh tests/playground/code.sh tests/playground/parity.sh
python_tests = tests/programs/mutants.sh tests/python/package.sh
TESTS = $(playground_tests) $(python_tests) $(check_PROGRAMS) $(test_scripts)
TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
AM_TESTS_ENVIRONMENT = \
  ulimit -s $(TEST_STACK_KB); export STACK_KB=$(TEST_STACK_KB); \
  export PATH='$(abs_builddir)':"$$PATH":/usr/games SOURCE='$(abs_srcdir)' G_SLICE=always-malloc \
    ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 \
    LSAN_OPTIONS='suppressions=$(abs_srcdir)/tests/support/leaks.txt:print_suppressions=0';
