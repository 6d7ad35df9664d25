# shellcheck shell=bash disable=SC2154 # bench/run sets scratch
# The playground's size, its delays in Chromium, and its engine against the native one.

build=$(dirname "$(command -v plytree)")
if [ -f "$build/playground.html" ]; then
  row "playground.html" "$(($(wc -c <"$build/playground.html") / 1000)) KB, $(($(gzip -c "$build/playground.html" | wc -c) / 1000)) KB gzipped"
  BUILD=$build CHROMIUM=$(command -v chromium) node bench/playground.mjs | while IFS=$'\t' read -r label result; do row "$label" "$result"; done
else
  row "the playground" "not built; run ./bootstrap playground"
fi
