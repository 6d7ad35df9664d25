engine_sources += \
  src/render/backend.h \
  src/render/formula.c \
  src/render/formula.h \
  src/render/geometry.h \
  src/render/prose.c \
  src/render/prose.h \
  src/render/scene.c \
  src/render/scene.h \
  src/render/style.c \
  src/render/style.h \
  src/render/svg.c \
  src/render/tidy.c \
  src/render/tidy.h \
  src/render/tikz.c \
  src/render/tikz.h \
  src/render/typesetter.c \
  src/render/typesetter.h

system_sources += \
  src/render/cairo/document.h \
  src/render/cairo/fonts.c \
  src/render/cairo/fonts.h \
  src/render/cairo/gif.c \
  src/render/cairo/paint.c \
  src/render/cairo/paint.h \
  src/render/cairo/pdf.c \
  src/render/cairo/png.c
