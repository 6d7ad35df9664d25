#!/usr/bin/env bash
# Tests the WebAssembly engine under Node, if the playground has been built.
BUILD=$(dirname "$(command -v plytree)")
export BUILD
[ ! -f "$BUILD/playground.html" ] || exec node "$SOURCE/tests/web/run.mjs" playground/{parity,review,lessons,tutor}
echo "1..0 # SKIP the playground is not built; ./bootstrap playground builds it"
