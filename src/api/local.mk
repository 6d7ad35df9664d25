engine_sources += \
  src/api/example-files.c \
  src/api/example-files.h \
  src/api/formats.c \
  src/api/formats.h \
  src/api/plytree.c \
  src/api/plytree.h \
  src/api/renderer.c \
  src/api/renderer.h
