plytree_SOURCES += \
  src/cli/complete.c \
  src/cli/console.c \
  src/cli/console.h \
  src/cli/help.c \
  src/cli/help.h \
  src/cli/main.c \
  src/cli/roff.c \
  src/cli/terminal.c \
  src/cli/terminal.h
