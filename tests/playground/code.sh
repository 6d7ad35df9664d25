#!/usr/bin/env bash
# Drives the mode Code in Chromium, if the playground has been built and Chromium is installed.
BUILD=$(dirname "$(command -v plytree)") CHROMIUM=$(command -v chromium)
export BUILD CHROMIUM
if [ -n "$CHROMIUM" ] && [ -f "$BUILD/playground-python.html" ]; then
  exec node "$SOURCE/tests/web/run.mjs" playground/code
fi
echo "1..0 # SKIP the playground or Chromium is missing; ./bootstrap tools and ./bootstrap playground provide them"
