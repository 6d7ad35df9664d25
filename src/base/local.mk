engine_sources += \
  src/base/autograder.c \
  src/base/autograder.h \
  src/base/circumstances.c \
  src/base/circumstances.h \
  src/base/error.c \
  src/base/error.h \
  src/base/host.c \
  src/base/host.h \
  src/base/interval.c \
  src/base/interval.h \
  src/base/json.c \
  src/base/json.h \
  src/base/limits.h \
  src/base/message.c \
  src/base/message.h \
  src/base/number-parse.c \
  src/base/number-show.c \
  src/base/number.h \
  src/base/option-value.c \
  src/base/option-values.h \
  src/base/options.c \
  src/base/options.h \
  src/base/random.h \
  src/base/report.c \
  src/base/report.h \
  src/base/request-line.c \
  src/base/request-line.h \
  src/base/request.c \
  src/base/request.h \
  src/base/scan.c \
  src/base/scan.h \
  src/base/source.c \
  src/base/source.h \
  src/base/stop.c \
  src/base/stop.h \
  src/base/strings.c \
  src/base/strings.h \
  src/base/suggest.c \
  src/base/suggest.h \
  src/base/system.h \
  src/base/table.c \
  src/base/table.h \
  src/base/tex.c \
  src/base/tex.h \
  src/base/value.c \
  src/base/value.h

system_sources += \
  src/base/batch.c \
  src/base/batch.h \
  src/base/csv.c \
  src/base/csv.h \
  src/base/spreadsheet.c \
  src/base/spreadsheet.h \
  src/base/zip.c \
  src/base/zip.h
