engine_sources += \
  src/api/command.h \
  src/api/commands/deliver.c \
  src/api/commands/deliver.h \
  src/api/commands/generate.c \
  src/api/commands/methods.c \
  src/api/commands/test-replies.c \
  src/api/commands/test.h \
  src/api/example-files.c \
  src/api/example-files.h \
  src/api/formats.c \
  src/api/formats.h \
  src/api/job.c \
  src/api/job.h \
  src/api/memory-host.c \
  src/api/memory-host.h \
  src/api/page/catalogue.c \
  src/api/page/gallery.c \
  src/api/page/input.c \
  src/api/page/judging.c \
  src/api/page/marking.c \
  src/api/page/outputs.h \
  src/api/page/playing.c \
  src/api/page/tracing.c \
  src/api/renderer.c \
  src/api/renderer.h \
  src/api/slideshow.c \
  src/api/slideshow.h \
  src/api/terminal.h

system_sources += \
  src/api/commands/analyze.c \
  src/api/commands/convert.c \
  src/api/commands/course.c \
  src/api/commands/examples.c \
  src/api/commands/growth.c \
  src/api/commands/gtp.c \
  src/api/commands/human.c \
  src/api/commands/human.h \
  src/api/commands/match.c \
  src/api/commands/play.c \
  src/api/commands/test.c \
  src/api/commands/train.c \
  src/api/system-commands.c
