// Emscripten links these in as the functions that glue/browser.c declares. engine.js provides
// Module.page.
/* global mergeInto, LibraryManager, Module */

mergeInto(LibraryManager.library, {
  /** @param {number} font @param {number} text @param {number} extent */
  page_measure: function (font, text, extent) {
    Module.page.measure(font, text, extent);
  },
  /** @param {number} font @param {number} text @param {number} width */
  page_wrap: function (font, text, width) {
    return Module.page.wrap(font, text, width);
  },
});
