plytree_SOURCES += \
  src/cli/complete.c \
  src/cli/complete.h \
  src/cli/console.c \
  src/cli/console.h \
  src/cli/help.c \
  src/cli/help.h \
  src/cli/main.c \
  src/cli/roff.c \
  src/cli/roff.h \
  src/cli/terminal.c \
  src/cli/terminal.h
