#!/usr/bin/env bash
# Drives the HTML pages in Chromium and Firefox, where those and their drivers are installed.
CHROMIUM=$(command -v chromium) FIREFOX=$(command -v firefox-esr)
export CHROMIUM FIREFOX
if [ -n "$CHROMIUM" ] && [ -d "$SOURCE/node_modules/puppeteer-core" ]; then
  exec node "$SOURCE/tests/web/run.mjs" web/{player,narration,practice,assignment,answering,forms,marker,kept} ${FIREFOX:+web/firefox}
fi
echo "1..0 # SKIP Chromium or its driver is missing; ./bootstrap tools installs them"
