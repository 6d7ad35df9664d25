#!/usr/bin/env bash
# Drives the HTML page in Chromium, where that and its driver are installed.
if command -v chromium >/dev/null && [ -d "$SOURCE/node_modules/playwright-core" ]; then
  CHROMIUM=$(command -v chromium) exec node "$SOURCE/tests/web/page.mjs"
fi
echo "1..0 # SKIP Chromium or its driver is missing; ./bootstrap tools installs them"
