plytree_SOURCES += \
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
