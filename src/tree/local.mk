engine_sources += \
  src/tree/builder.c \
  src/tree/builder.h \
  src/tree/names.c \
  src/tree/names.h \
  src/tree/spelling.c \
  src/tree/spelling.h \
  src/tree/tally.c \
  src/tree/tally.h \
  src/tree/tree.c \
  src/tree/tree.h
