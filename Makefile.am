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
engine_sources = \
  src/api/example-files.c \
  src/api/example-files.h \
  src/api/formats.c \
  src/api/formats.h \
  src/api/plytree.c \
  src/api/plytree.h \
  src/api/renderer.c \
  src/api/renderer.h \
  src/base/error.c \
  src/base/error.h \
  src/base/host.c \
  src/base/host.h \
  src/base/interval.c \
  src/base/interval.h \
  src/base/json.c \
  src/base/json.h \
  src/base/limits.h \
  src/base/number-parse.c \
  src/base/number-show.c \
  src/base/number.h \
  src/base/options.c \
  src/base/options.h \
  src/base/random.h \
  src/base/request-line.c \
  src/base/request-line.h \
  src/base/request.c \
  src/base/request.h \
  src/base/scan.c \
  src/base/scan.h \
  src/base/source.c \
  src/base/source.h \
  src/base/strings.c \
  src/base/strings.h \
  src/base/suggest.c \
  src/base/suggest.h \
  src/base/system.h \
  src/base/table.c \
  src/base/table.h \
  src/base/tex.c \
  src/base/tex.h \
  src/base/value.c \
  src/base/value.h \
  src/course/generate/distance.c \
  src/course/generate/exams.c \
  src/course/generate/generator.c \
  src/course/generate/generator.h \
  src/course/generate/leaves.c \
  src/course/generate/mcts.c \
  src/course/generate/misere.c \
  src/course/generate/options.c \
  src/course/generate/shape.c \
  src/course/generate/spec.c \
  src/course/generate/spec.h \
  src/course/generate/spread.c \
  src/figure/board.c \
  src/figure/board.h \
  src/figure/chart.c \
  src/figure/chart.h \
  src/figure/edges.c \
  src/figure/edges.h \
  src/figure/figure-scene.c \
  src/figure/figure-scene.h \
  src/figure/figure.c \
  src/figure/figure.h \
  src/figure/fold.c \
  src/figure/fold.h \
  src/figure/formula.c \
  src/figure/formula.h \
  src/figure/node-box.c \
  src/figure/node-box.h \
  src/figure/number-line.c \
  src/figure/number-line.h \
  src/figure/output-spec.c \
  src/figure/output-spec.h \
  src/figure/page.c \
  src/figure/page.h \
  src/figure/panels.c \
  src/figure/panels.h \
  src/figure/result.h \
  src/figure/skeleton.c \
  src/figure/skeleton.h \
  src/figure/tree-layout.c \
  src/figure/tree-layout.h \
  src/figure/view.h \
  src/formats/edit.c \
  src/formats/edit.h \
  src/formats/read/body.c \
  src/formats/read/body.h \
  src/formats/read/dot/lexer.c \
  src/formats/read/dot/lexer.h \
  src/formats/read/dot/survey.c \
  src/formats/read/dot/survey.h \
  src/formats/read/draft-chance.c \
  src/formats/read/draft-chance.h \
  src/formats/read/draft-finish.c \
  src/formats/read/draft-turns.c \
  src/formats/read/draft-value.c \
  src/formats/read/draft.c \
  src/formats/read/draft.h \
  src/formats/read/efg.c \
  src/formats/read/graph/fill.c \
  src/formats/read/graph/graph.c \
  src/formats/read/graph/graph.h \
  src/formats/read/graph/lines.c \
  src/formats/read/graph/lines.h \
  src/formats/read/graph/mermaid-scan.c \
  src/formats/read/graph/mermaid-scan.h \
  src/formats/read/graph/mermaid.c \
  src/formats/read/graph/pacman.c \
  src/formats/read/headers.c \
  src/formats/read/headers.h \
  src/formats/read/label.c \
  src/formats/read/label.h \
  src/formats/read/literal/document.c \
  src/formats/read/literal/document.h \
  src/formats/read/literal/names.c \
  src/formats/read/literal/names.h \
  src/formats/read/literal/nested.c \
  src/formats/read/literal/nested.h \
  src/formats/read/literal/object.c \
  src/formats/read/literal/object.h \
  src/formats/read/literal/parse.c \
  src/formats/read/literal/parse.h \
  src/formats/read/literal/scan.c \
  src/formats/read/literal/scan.h \
  src/formats/read/literal/tables.c \
  src/formats/read/literal/tables.h \
  src/formats/read/literal/value.c \
  src/formats/read/literal/value.h \
  src/formats/read/markup.c \
  src/formats/read/markup.h \
  src/formats/read/outline.c \
  src/formats/read/outline.h \
  src/formats/read/problem.c \
  src/formats/read/problem.h \
  src/formats/read/reader.c \
  src/formats/read/reader.h \
  src/formats/read/regular.c \
  src/formats/read/regular.h \
  src/formats/read/request.c \
  src/formats/read/request.h \
  src/formats/read/sgf.c \
  src/formats/read/tex/forest-keys.c \
  src/formats/read/tex/forest-keys.h \
  src/formats/read/tex/forest.c \
  src/formats/read/tex/qtree.c \
  src/formats/read/tex/qtree.h \
  src/formats/read/tex/text.c \
  src/formats/read/tex/text.h \
  src/formats/sgf.h \
  src/formats/write/dot.c \
  src/formats/write/efg.c \
  src/formats/write/forest.c \
  src/formats/write/json.c \
  src/formats/write/mermaid.c \
  src/formats/write/sgf.c \
  src/formats/write/traits.c \
  src/formats/write/tree-file.c \
  src/formats/write/tree-file.h \
  src/formats/write/writer.c \
  src/formats/write/writer.h \
  src/games/bitboard.h \
  src/games/board.c \
  src/games/board.h \
  src/games/catalogue.c \
  src/games/catalogue.h \
  src/games/connect.c \
  src/games/expand.c \
  src/games/game.c \
  src/games/game.h \
  src/games/go/area.c \
  src/games/go/area.h \
  src/games/go/board.c \
  src/games/go/board.h \
  src/games/go/go.c \
  src/games/go/go.h \
  src/games/go/handicap.c \
  src/games/go/handicap.h \
  src/games/go/network-file.c \
  src/games/go/network.c \
  src/games/go/network.h \
  src/games/go/playout.c \
  src/games/go/playout.h \
  src/games/go/rules.c \
  src/games/go/score.c \
  src/games/grid-cells.h \
  src/games/grid-drawing.c \
  src/games/grid-list.c \
  src/games/grid-read.c \
  src/games/grid-read.h \
  src/games/grid.c \
  src/games/grid.h \
  src/games/grundy.c \
  src/games/heaps.c \
  src/games/heaps.h \
  src/games/misere.c \
  src/games/mnk-score.c \
  src/games/mnk.c \
  src/games/mnk.h \
  src/games/nim.c \
  src/games/outcome-scale.c \
  src/games/outcome-scale.h \
  src/games/place.c \
  src/games/place.h \
  src/games/problem.c \
  src/games/problem.h \
  src/games/walk.c \
  src/games/walk.h \
  src/games/words.c \
  src/games/words.h \
  src/mark/answer-cases.c \
  src/mark/answer-cases.h \
  src/mark/answer-claims.c \
  src/mark/answer-claims.h \
  src/mark/answer-file.c \
  src/mark/answer-file.h \
  src/mark/answer-lists.c \
  src/mark/answer-lists.h \
  src/mark/answer-maths.c \
  src/mark/answer-maths.h \
  src/mark/answer-numbers.c \
  src/mark/answer-numbers.h \
  src/mark/answer-read.c \
  src/mark/answer-read.h \
  src/mark/answer-scan.c \
  src/mark/answer-scan.h \
  src/mark/answer-sections.c \
  src/mark/answer-sections.h \
  src/mark/answer.c \
  src/mark/answer.h \
  src/mark/carry-over.c \
  src/mark/carry-over.h \
  src/mark/exercise.c \
  src/mark/exercise.h \
  src/mark/hint.c \
  src/mark/hint.h \
  src/mark/marking.c \
  src/mark/marking.h \
  src/mark/misconception.c \
  src/mark/misconception.h \
  src/mark/score.c \
  src/mark/score.h \
  src/mark/template.c \
  src/mark/verdict.c \
  src/mark/verdict.h \
  src/methods/alphabeta/alphabeta.c \
  src/methods/alphabeta/alphabeta.h \
  src/methods/alphabeta/comparison.c \
  src/methods/alphabeta/comparison.h \
  src/methods/alphabeta/growth.c \
  src/methods/alphabeta/growth.h \
  src/methods/alphabeta/sheet.c \
  src/methods/alphabeta/sheet.h \
  src/methods/alphabeta/words.c \
  src/methods/alphabeta/words.h \
  src/methods/bare-figure.c \
  src/methods/bare-figure.h \
  src/methods/catalogue.c \
  src/methods/catalogue.h \
  src/methods/check/check.c \
  src/methods/check/check.h \
  src/methods/check/feedback-figure.c \
  src/methods/check/feedback.c \
  src/methods/check/feedback.h \
  src/methods/depth-first/animation.c \
  src/methods/depth-first/animation.h \
  src/methods/depth-first/appearance.c \
  src/methods/depth-first/appearance.h \
  src/methods/depth-first/defaults.c \
  src/methods/depth-first/defaults.h \
  src/methods/depth-first/figure.c \
  src/methods/depth-first/figure.h \
  src/methods/depth-first/json.c \
  src/methods/depth-first/json.h \
  src/methods/depth-first/marking/carried-errors.c \
  src/methods/depth-first/marking/claims.c \
  src/methods/depth-first/marking/claims.h \
  src/methods/depth-first/marking/entries.c \
  src/methods/depth-first/marking/explain.c \
  src/methods/depth-first/marking/infer-ordering.c \
  src/methods/depth-first/marking/marking.c \
  src/methods/depth-first/marking/marking.h \
  src/methods/depth-first/marking/reference.c \
  src/methods/depth-first/marking/reference.h \
  src/methods/depth-first/rounds-figure.c \
  src/methods/depth-first/rounds-report.c \
  src/methods/depth-first/rounds.c \
  src/methods/depth-first/rounds.h \
  src/methods/depth-first/search.c \
  src/methods/depth-first/search.h \
  src/methods/depth-first/sheet.c \
  src/methods/depth-first/sheet.h \
  src/methods/depth-first/steps.c \
  src/methods/depth-first/steps.h \
  src/methods/depth-first/summary.c \
  src/methods/depth-first/summary.h \
  src/methods/depth-first/text-tree.c \
  src/methods/depth-first/text.c \
  src/methods/depth-first/text.h \
  src/methods/draw.c \
  src/methods/expectimax.c \
  src/methods/expectimax.h \
  src/methods/indifference/equation.c \
  src/methods/indifference/equation.h \
  src/methods/indifference/indifference.c \
  src/methods/indifference/marking.c \
  src/methods/indifference/marking.h \
  src/methods/indifference/moves.c \
  src/methods/indifference/moves.h \
  src/methods/json.c \
  src/methods/json.h \
  src/methods/maxn/figure.c \
  src/methods/maxn/marking.c \
  src/methods/maxn/marking.h \
  src/methods/maxn/maxn.c \
  src/methods/maxn/result.c \
  src/methods/maxn/result.h \
  src/methods/method.h \
  src/methods/minimax.c \
  src/methods/negamax.c \
  src/methods/node-steps.c \
  src/methods/node-steps.h \
  src/methods/question.c \
  src/methods/question.h \
  src/methods/text-tree.c \
  src/methods/text-tree.h \
  src/methods/uct/animation.c \
  src/methods/uct/animation.h \
  src/methods/uct/figure.c \
  src/methods/uct/figure.h \
  src/methods/uct/json.c \
  src/methods/uct/live.c \
  src/methods/uct/marking.c \
  src/methods/uct/marking.h \
  src/methods/uct/marks.c \
  src/methods/uct/marks.h \
  src/methods/uct/options.c \
  src/methods/uct/options.h \
  src/methods/uct/plot.c \
  src/methods/uct/report.h \
  src/methods/uct/result.c \
  src/methods/uct/result.h \
  src/methods/uct/rounding.c \
  src/methods/uct/rounding.h \
  src/methods/uct/sheet.c \
  src/methods/uct/sheet.h \
  src/methods/uct/steps.c \
  src/methods/uct/steps.h \
  src/methods/uct/text.c \
  src/methods/uct/uct.c \
  src/methods/uct/words.c \
  src/methods/uct/words.h \
  src/methods/unknown/cases-figure.c \
  src/methods/unknown/cases-marking.c \
  src/methods/unknown/cases-marking.h \
  src/methods/unknown/cases-method.c \
  src/methods/unknown/cases-report.c \
  src/methods/unknown/cases-report.h \
  src/methods/unknown/cases.c \
  src/methods/unknown/cases.h \
  src/methods/unknown/prunable-method.c \
  src/methods/unknown/prunable-words.c \
  src/methods/unknown/prunable-words.h \
  src/methods/unknown/prunable.c \
  src/methods/unknown/prunable.h \
  src/play/agents/agent-read.c \
  src/play/agents/agent.c \
  src/play/agents/agent.h \
  src/play/agents/deepening.c \
  src/play/agents/deepening.h \
  src/play/agents/lookahead-bits.c \
  src/play/agents/lookahead.c \
  src/play/agents/lookahead.h \
  src/play/agents/memo.c \
  src/play/agents/memo.h \
  src/play/agents/plain.c \
  src/play/agents/root.c \
  src/play/agents/root.h \
  src/play/agents/sampling.c \
  src/play/agents/sampling.h \
  src/play/agents/textbook.c \
  src/play/agents/turn.c \
  src/play/agents/turn.h \
  src/play/go/guide.c \
  src/play/go/guide.h \
  src/play/go/guided.c \
  src/play/go/guided.h \
  src/play/go/policy.c \
  src/play/go/policy.h \
  src/play/go/referee.c \
  src/play/go/referee.h \
  src/play/go/shapes.c \
  src/play/go/shapes.h \
  src/play/go/tactics.c \
  src/play/go/tactics.h \
  src/play/played-game.c \
  src/play/played-game.h \
  src/play/report/agent-words.c \
  src/play/report/agent-words.h \
  src/play/report/analysis.c \
  src/play/report/analysis.h \
  src/play/report/game.c \
  src/play/report/game.h \
  src/play/report/heat.c \
  src/play/report/pictures.h \
  src/play/report/strip.c \
  src/play/solver/lines.c \
  src/play/solver/lines.h \
  src/play/solver/maker.c \
  src/play/solver/prove.c \
  src/play/solver/prove.h \
  src/play/solver/solver.c \
  src/render/backend.h \
  src/render/geometry.h \
  src/render/scene.c \
  src/render/scene.h \
  src/render/style.c \
  src/render/style.h \
  src/render/svg.c \
  src/render/tidy.c \
  src/render/tidy.h \
  src/render/tikz.c \
  src/render/tikz.h \
  src/render/typesetter.c \
  src/render/typesetter.h \
  src/search/alphabeta.c \
  src/search/alphabeta.h \
  src/search/deepening.c \
  src/search/deepening.h \
  src/search/formula.h \
  src/search/frame.h \
  src/search/growth.c \
  src/search/growth.h \
  src/search/indifference.c \
  src/search/indifference.h \
  src/search/maxn.c \
  src/search/maxn.h \
  src/search/mcts-tree.c \
  src/search/mcts.c \
  src/search/mcts.h \
  src/search/minimax.c \
  src/search/minimax.h \
  src/search/opponent.c \
  src/search/opponent.h \
  src/search/ordering/cost-cache.c \
  src/search/ordering/cost-cache.h \
  src/search/ordering/ordering.c \
  src/search/ordering/ordering.h \
  src/search/ordering/planner.c \
  src/search/ordering/planner.h \
  src/search/ordering/predict.c \
  src/search/ordering/predict.h \
  src/search/ordering/subtrees.c \
  src/search/ordering/subtrees.h \
  src/search/ordering/twins.c \
  src/search/ordering/twins.h \
  src/search/ordering/window-key.c \
  src/search/ordering/window-key.h \
  src/search/prunable.c \
  src/search/prunable.h \
  src/search/star1.c \
  src/search/star1.h \
  src/search/trace.c \
  src/search/trace.h \
  src/search/truth.c \
  src/search/truth.h \
  src/search/uct.c \
  src/search/uct.h \
  src/search/unknowns.c \
  src/search/unknowns.h \
  src/search/viewpoint.c \
  src/search/viewpoint.h \
  src/tree/builder.c \
  src/tree/builder.h \
  src/tree/names.c \
  src/tree/names.h \
  src/tree/spelling.c \
  src/tree/spelling.h \
  src/tree/tally.c \
  src/tree/tally.h \
  src/tree/tree.c \
  src/tree/tree.h \
  src/web/page.c \
  src/web/page.h \
  src/web/picture.c \
  src/web/picture.h \
  src/web/practice.c

# These need cairo, Pango, cgraph, libcsv, threads or files. src/api/stand-ins.c can replace them.
system_sources = \
  src/base/batch.c \
  src/base/batch.h \
  src/base/csv.c \
  src/base/csv.h \
  src/base/spreadsheet.c \
  src/base/spreadsheet.h \
  src/base/zip.c \
  src/base/zip.h \
  src/course/assignment/asking.c \
  src/course/assignment/asking.h \
  src/course/assignment/assignment.c \
  src/course/assignment/assignment.h \
  src/course/assignment/field.c \
  src/course/assignment/field.h \
  src/course/assignment/from-file.c \
  src/course/assignment/from-options.c \
  src/course/assignment/keys.c \
  src/course/assignment/keys.h \
  src/course/assignment/paper.c \
  src/course/assignment/paper.h \
  src/course/assignment/read.h \
  src/course/folder/answer-table.c \
  src/course/folder/answer-table.h \
  src/course/folder/earlier.c \
  src/course/folder/earlier.h \
  src/course/folder/folder-format.h \
  src/course/folder/folder.c \
  src/course/folder/folder.h \
  src/course/folder/guard.c \
  src/course/folder/guard.h \
  src/course/folder/manifest.c \
  src/course/folder/manifest.h \
  src/course/folder/scheme.c \
  src/course/folder/scheme.h \
  src/course/folder/sheet-code.c \
  src/course/folder/sheet-code.h \
  src/course/folder/student-table.c \
  src/course/folder/student-table.h \
  src/course/grade/attempts.c \
  src/course/grade/attempts.h \
  src/course/grade/class-list.c \
  src/course/grade/class-list.h \
  src/course/grade/collect.c \
  src/course/grade/collect.h \
  src/course/grade/columns.c \
  src/course/grade/columns.h \
  src/course/grade/grade.c \
  src/course/grade/grade.h \
  src/course/grade/gradebook-csv.c \
  src/course/grade/gradebook-json.c \
  src/course/grade/gradebook-write.c \
  src/course/grade/gradebook-write.h \
  src/course/grade/gradebook.c \
  src/course/grade/gradebook.h \
  src/course/grade/gradescope.c \
  src/course/grade/gradescope.h \
  src/course/grade/header.c \
  src/course/grade/header.h \
  src/course/grade/homework.c \
  src/course/grade/homework.h \
  src/course/grade/identity.c \
  src/course/grade/identity.h \
  src/course/grade/likeness.c \
  src/course/grade/likeness.h \
  src/course/grade/marks-table.c \
  src/course/grade/marks-table.h \
  src/course/grade/marks-wanted.c \
  src/course/grade/marks-wanted.h \
  src/course/grade/marks.c \
  src/course/grade/marks.h \
  src/course/grade/origins.c \
  src/course/grade/origins.h \
  src/course/grade/placing.c \
  src/course/grade/placing.h \
  src/course/grade/question-finder.c \
  src/course/grade/question-finder.h \
  src/course/grade/reply.c \
  src/course/grade/reply.h \
  src/course/grade/statistics.c \
  src/course/grade/statistics.h \
  src/course/grade/submission.c \
  src/course/grade/submission.h \
  src/course/grade/total.c \
  src/course/grade/total.h \
  src/course/grade/upload.c \
  src/course/grade/upload.h \
  src/course/grade/wording.c \
  src/course/grade/wording.h \
  src/course/print/answer-page.c \
  src/course/print/answer-page.h \
  src/course/print/block-scene.c \
  src/course/print/block-scene.h \
  src/course/print/booklet.c \
  src/course/print/booklet.h \
  src/course/print/latex.c \
  src/course/print/latex.h \
  src/course/print/pages.c \
  src/course/print/pages.h \
  src/course/print/pictures.c \
  src/course/print/pictures.h \
  src/course/print/press.c \
  src/course/print/press.h \
  src/course/print/sheet.c \
  src/course/print/sheet.h \
  src/course/print/stationery.h \
  src/course/returns/export.c \
  src/course/returns/export.h \
  src/course/returns/feedback.c \
  src/course/returns/feedback.h \
  src/course/returns/fill.c \
  src/course/returns/fill.h \
  src/course/returns/outbox.c \
  src/course/returns/outbox.h \
  src/course/returns/report.c \
  src/course/returns/report.h \
  src/course/roster/headings.c \
  src/course/roster/headings.h \
  src/course/roster/roster.c \
  src/course/roster/roster.h \
  src/course/worksheet/guess.c \
  src/course/worksheet/guess.h \
  src/course/worksheet/worksheet.c \
  src/course/worksheet/worksheet.h \
  src/figure/dot-label.c \
  src/figure/dot-label.h \
  src/figure/dot.c \
  src/figure/dot.h \
  src/formats/read/dot/dot.c \
  src/formats/read/dot/graph.c \
  src/formats/read/dot/graph.h \
  src/formats/read/dot/text.c \
  src/os/atomic-writer.c \
  src/os/atomic-writer.h \
  src/os/files.c \
  src/os/files.h \
  src/os/interrupts.c \
  src/os/interrupts.h \
  src/os/system.c \
  src/play/context-match.c \
  src/play/context-match.h \
  src/play/context.c \
  src/play/context.h \
  src/play/go/engine.c \
  src/play/go/engine.h \
  src/play/go/gtp-client.c \
  src/play/go/gtp-commands.c \
  src/play/go/gtp-server.c \
  src/play/go/gtp-server.h \
  src/play/go/gtp-session.h \
  src/play/go/hybrid.c \
  src/play/go/train.c \
  src/play/go/train.h \
  src/play/match.c \
  src/play/match.h \
  src/play/report/tournament-chart.c \
  src/play/report/tournament-csv.c \
  src/play/report/tournament-json.c \
  src/play/report/tournament.c \
  src/play/report/tournament.h \
  src/play/report/training.c \
  src/play/report/training.h \
  src/render/cairo/document.h \
  src/render/cairo/fonts.c \
  src/render/cairo/fonts.h \
  src/render/cairo/gif.c \
  src/render/cairo/paint.c \
  src/render/cairo/paint.h \
  src/render/cairo/pdf.c \
  src/render/cairo/png.c

plytree_SOURCES = \
  src/cli/analyze.c \
  src/cli/command.h \
  src/cli/complete.c \
  src/cli/complete.h \
  src/cli/console.c \
  src/cli/console.h \
  src/cli/convert.c \
  src/cli/examples.c \
  src/cli/generate.c \
  src/cli/growth.c \
  src/cli/gtp.c \
  src/cli/help.c \
  src/cli/help.h \
  src/cli/human.c \
  src/cli/human.h \
  src/cli/main.c \
  src/cli/match.c \
  src/cli/output.c \
  src/cli/output.h \
  src/cli/play.c \
  src/cli/roff.c \
  src/cli/roff.h \
  src/cli/teaching.c \
  src/cli/terminal.c \
  src/cli/terminal.h \
  src/cli/train.c

# The playground is the engine as WebAssembly in one page. Only `make playground` builds it.
glue_sources = \
  src/playground/glue/catalogue.c \
  src/playground/glue/input.c \
  src/playground/glue/job.c \
  src/playground/glue/job.h \
  src/playground/glue/marking.c \
  src/playground/glue/outputs.h \
  src/playground/glue/playing.c \
  src/playground/glue/tracing.c
playground: $(BUILT_SOURCES)
	$(MAKE) -f $(srcdir)/src/playground/build.mk srcdir=$(srcdir) VERSION=$(VERSION) \
	  SOURCES='$(engine_sources) $(glue_sources) src/playground/glue/browser.c src/api/stand-ins.c' \
	  ENGINE_FLAGS='$(PORTABLE_CFLAGS) $(DEFS) -D_XOPEN_SOURCE=700 -I. -I$(srcdir)/src'
clean-local:
	rm -rf wasm playground.html

# The page's files are compiled in, so that plytree needs nothing beside itself.
# Each module comes after those that it imports, and the page holds them joined into one.
web_modules = \
  $(srcdir)/src/web/dom.js \
  $(srcdir)/src/web/picture.js \
  $(srcdir)/src/web/stage.js \
  $(srcdir)/src/web/player.js \
  $(srcdir)/src/web/coach.js \
  $(srcdir)/src/web/work.js \
  $(srcdir)/src/web/marker.js \
  $(srcdir)/src/web/targets.js \
  $(srcdir)/src/web/practice.js \
  $(srcdir)/src/web/main.js
answer_modules = \
  $(srcdir)/src/web/dom.js \
  $(srcdir)/src/web/picture.js \
  $(srcdir)/src/web/targets.js \
  $(srcdir)/src/web/answer/forms.js \
  $(srcdir)/src/web/answer/question.js \
  $(srcdir)/src/web/answer/tree.js \
  $(srcdir)/src/web/answer/main.js
web_files = $(srcdir)/src/web/page.html $(srcdir)/src/web/page.css $(srcdir)/src/web/views.css \
  $(srcdir)/src/web/answer/answer.css
web_assets = $(web_files) $(web_modules) $(answer_modules)
BUILT_SOURCES = web-assets.h network-assets.h example-texts.h
CLEANFILES = $(BUILT_SOURCES) page.js answer.js plytree.1
web-assets.h: $(web_assets)
	$(AM_V_at)sed '/^import /d' $(web_modules) >page.js
	$(AM_V_at)sed '/^import /d' $(answer_modules) >answer.js
	$(AM_V_GEN)$(srcdir)/scripts/embed $(web_files) page.js answer.js >$@.new && mv $@.new $@

# So are the value networks; the installed copies are there to be read and compared.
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
	test ! -f playground.html || { $(MKDIR_P) "$(DESTDIR)$(pkgdatadir)" && $(INSTALL_DATA) playground.html "$(DESTDIR)$(pkgdatadir)"; }
uninstall-local:
	rm -f "$(DESTDIR)$(pkgdatadir)/playground.html"
	(cd $(srcdir) && find $(manual_folders) -type f) | while read -r file; do \
	  rm -f "$(DESTDIR)$(docdir)/$$file"; \
	done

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
  tests/search/uct

# Every object of the engine is linked in, so a call to anything outside it is an undefined symbol.
tests_api_engine_SOURCES = tests/api/engine.c tests/support/host.c src/api/stand-ins.c $(engine_sources)
tests_api_engine_LDADD = $(ENGINE_LIBS)

tests_course_runs_SOURCES = tests/course/runs.c src/cli/console.c

tests_playground_jobs_SOURCES = tests/playground/jobs.c $(glue_sources)

test_scripts = \
  tests/cli/agents.sh \
  tests/cli/assignment-errors.sh \
  tests/cli/assignments.sh \
  tests/cli/check.sh \
  tests/cli/classroom.sh \
  tests/cli/convert.sh \
  tests/cli/depth.sh \
  tests/cli/docs.sh \
  tests/cli/exams.sh \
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
  tests/cli/options.sh \
  tests/cli/returns.sh \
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

playground_tests = tests/playground/browser.sh tests/playground/parity.sh
TESTS = $(playground_tests) $(check_PROGRAMS) $(test_scripts)
TEST_EXTENSIONS = .sh
LOG_DRIVER = env AM_TAP_AWK='$(AWK)' $(SHELL) $(top_srcdir)/build-aux/tap-driver.sh
SH_LOG_DRIVER = $(LOG_DRIVER)
AM_TESTS_ENVIRONMENT = \
  ulimit -s $(TEST_STACK_KB); export STACK_KB=$(TEST_STACK_KB); \
  export PATH='$(abs_builddir)':"$$PATH":/usr/games SOURCE='$(abs_srcdir)' G_SLICE=always-malloc \
    ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99 \
    LSAN_OPTIONS='suppressions=$(abs_srcdir)/tests/support/leaks.txt:print_suppressions=0';

# "bench" alone would name the target, and so run the benchmarks.
EXTRA_DIST = bootstrap bench/run $(srcdir)/bench/*.bash bench/playground.mjs data/plytree.1.in $(manual_folders) scripts $(test_scripts) \
  tests/support/copy-key tests/support/leaks.txt tests/support/tap.sh tests/support/type-into tests/web tests/playground \
  src/playground $(web_assets) eslint.config.mjs package.json package-lock.json tsconfig.json $(fuzz_data) $(golden_files) tests/released

gallery: plytree$(EXEEXT)
	cd $(srcdir) && PATH='$(abs_builddir)':"$$PATH" scripts/gallery output

bench: plytree$(EXEEXT)
	cd $(srcdir) && PATH='$(abs_builddir)':"$$PATH":/usr/games bench/run $(ONLY)

lint: $(BUILT_SOURCES)
	cd $(srcdir) && scripts/lint $(DEFS) -std=c11 -D_XOPEN_SOURCE=700 -Isrc -Itests -I'$(abs_builddir)' $(LIBRARIES_CFLAGS)

.PHONY: playground gallery bench fuzz lint
