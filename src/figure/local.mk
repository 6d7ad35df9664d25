engine_sources += \
  src/figure/board.c \
  src/figure/board.h \
  src/figure/chart.c \
  src/figure/chart.h \
  src/figure/edges.c \
  src/figure/edges.h \
  src/figure/explanation.h \
  src/figure/figure-scene.c \
  src/figure/figure-scene.h \
  src/figure/figure.c \
  src/figure/figure.h \
  src/figure/fold.c \
  src/figure/fold.h \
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
  src/figure/result.c \
  src/figure/result.h \
  src/figure/side-table.c \
  src/figure/side-table.h \
  src/figure/skeleton.c \
  src/figure/skeleton.h \
  src/figure/tree-layout.c \
  src/figure/tree-layout.h \
  src/figure/view.h

system_sources += \
  src/figure/dot-label.c \
  src/figure/dot-label.h \
  src/figure/dot.c \
  src/figure/dot.h
