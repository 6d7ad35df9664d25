#!/usr/bin/env bash
# Drives the playground in Chromium and Firefox, if it has been built and those are installed.
BUILD=$(dirname "$(command -v plytree)") CHROMIUM=$(command -v chromium) FIREFOX=$(command -v firefox-esr)
export BUILD CHROMIUM FIREFOX
if [ -n "$CHROMIUM" ] && [ -f "$BUILD/playground.html" ]; then
  exec node "$SOURCE/tests/web/run.mjs" playground/{learn,explore,keeping,stepping,exports,practise,practise-kept,practise-path,practise-guided,practise-screens,play,links} ${FIREFOX:+playground/firefox}
fi
echo "1..0 # SKIP the playground or Chromium is missing; ./bootstrap tools and ./bootstrap playground provide them"
