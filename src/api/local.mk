engine_sources += \
  src/api/example-files.c \
  src/api/example-files.h \
  src/api/formats.c \
  src/api/formats.h \
  src/api/plytree.c \
  src/api/plytree.h \
  src/api/renderer.c \
  src/api/renderer.h

plytree_SOURCES += \
  src/api/command.h \
  src/api/commands/analyze.c \
  src/api/commands/convert.c \
  src/api/commands/deliver.c \
  src/api/commands/deliver.h \
  src/api/commands/examples.c \
  src/api/commands/generate.c \
  src/api/commands/growth.c \
  src/api/commands/gtp.c \
  src/api/commands/human.c \
  src/api/commands/human.h \
  src/api/commands/match.c \
  src/api/commands/play.c \
  src/api/commands/teaching.c \
  src/api/commands/train.c

glue_sources += \
  src/api/job.c \
  src/api/job.h \
  src/api/page/catalogue.c \
  src/api/page/input.c \
  src/api/page/marking.c \
  src/api/page/outputs.h \
  src/api/page/playing.c \
  src/api/page/tracing.c
