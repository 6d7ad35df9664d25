system_sources += \
  src/os/atomic-writer.c \
  src/os/atomic-writer.h \
  src/os/child.c \
  src/os/child.h \
  src/os/files.c \
  src/os/files.h \
  src/os/interrupts.c \
  src/os/interrupts.h \
  src/os/system.c
