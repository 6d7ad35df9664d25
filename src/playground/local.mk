glue_sources += \
  src/playground/glue/catalogue.c \
  src/playground/glue/input.c \
  src/playground/glue/job.c \
  src/playground/glue/job.h \
  src/playground/glue/marking.c \
  src/playground/glue/outputs.h \
  src/playground/glue/playing.c \
  src/playground/glue/tracing.c
