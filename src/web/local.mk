engine_sources += \
  src/web/explanation.c \
  src/web/forms.c \
  src/web/forms.h \
  src/web/page.c \
  src/web/page.h \
  src/web/picture.c \
  src/web/picture.h \
  src/web/practice.c

# The page's files are compiled in, so that plytree needs nothing beside itself.
# Each module comes after those that it imports, and the page holds them joined into one.
web_modules = \
  $(srcdir)/src/web/dom.js \
  $(srcdir)/src/web/store.js \
  $(srcdir)/src/web/theme.js \
  $(srcdir)/src/web/picture.js \
  $(srcdir)/src/web/stage.js \
  $(srcdir)/src/web/maths.js \
  $(srcdir)/src/web/overview-layout.js \
  $(srcdir)/src/web/overview.js \
  $(srcdir)/src/web/figure.js \
  $(srcdir)/src/web/panel.js \
  $(srcdir)/src/web/moments.js \
  $(srcdir)/src/web/player.js \
  $(srcdir)/src/web/reply.js \
  $(srcdir)/src/web/ladder.js \
  $(srcdir)/src/web/coach.js \
  $(srcdir)/src/web/work.js \
  $(srcdir)/src/web/marker.js \
  $(srcdir)/src/web/targets.js \
  $(srcdir)/src/web/work-marks.js \
  $(srcdir)/src/web/grips.js \
  $(srcdir)/src/web/entry-form.js \
  $(srcdir)/src/web/desk-stage.js \
  $(srcdir)/src/web/desk.js \
  $(srcdir)/src/web/practice-view.js \
  $(srcdir)/src/web/main.js
answer_modules = \
  $(srcdir)/src/web/dom.js \
  $(srcdir)/src/web/store.js \
  $(srcdir)/src/web/theme.js \
  $(srcdir)/src/web/picture.js \
  $(srcdir)/src/web/targets.js \
  $(srcdir)/src/web/blanks.js \
  $(srcdir)/src/web/answer/forms.js \
  $(srcdir)/src/web/answer/prose.js \
  $(srcdir)/src/web/answer/choices.js \
  $(srcdir)/src/web/answer/question.js \
  $(srcdir)/src/web/answer/tree.js \
  $(srcdir)/src/web/answer/earlier.js \
  $(srcdir)/src/web/answer/keeper.js \
  $(srcdir)/src/web/answer/saving.js \
  $(srcdir)/src/web/answer/main.js
web_files = $(srcdir)/src/web/page.html $(srcdir)/src/web/page.css \
  $(srcdir)/src/web/answer/answer.css
web_styles = \
  $(srcdir)/src/web/controls.css \
  $(srcdir)/src/web/stage.css \
  $(srcdir)/src/web/figure.css \
  $(srcdir)/src/web/panel.css \
  $(srcdir)/src/web/player.css \
  $(srcdir)/src/web/practice.css
web_assets = $(web_files) $(web_styles) $(web_modules) $(answer_modules)
drop_imports = sed -e '/^import .*;$$/d' -e '/^import /,/;$$/d'
web-assets.h: $(web_assets)
	$(AM_V_at)$(drop_imports) $(web_modules) >page.js
	$(AM_V_at)$(drop_imports) $(answer_modules) >answer.js
	$(AM_V_at)cat $(web_styles) >views.css
	$(AM_V_GEN)$(srcdir)/scripts/embed $(web_files) views.css page.js answer.js >$@.new && mv $@.new $@
