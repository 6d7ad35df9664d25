// The menu that takes a picture or its tree out of the page.
import { download, html } from "../../web/dom.js";
import { menu } from "../parts/controls.js";
import { valueOf } from "../parts/options.js";
import { copy, copyLink } from "../parts/share.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {{text: string, search: string, options: Options, step: ?number}} Shown
 * @typedef {{shown: () => Shown, link: () => Options, make: (output:
 *   import("../types.js").TextOutput, options: Options) => Promise<string | undefined>}} Source
 */

const PNG_SCALE = 3; // as on the command line

/** @param {string} picture as SVG @param {number} scale @returns {Promise<?Blob>} */
async function toPng(picture, scale) {
  const image = html("img", { src: `data:image/svg+xml,${encodeURIComponent(picture)}` });
  await image.decode();
  const canvas = html("canvas", {
    width: Math.ceil(image.naturalWidth * scale),
    height: Math.ceil(image.naturalHeight * scale),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Promise((resolve) => canvas.toBlob(resolve));
}

/**
 * @param {Source} source
 * @param {(failure: import("../types.js").Failure) => void} onFailure
 * @returns {[string, () => unknown][]}
 */
function actionsOn({ shown, link, make }, onFailure) {
  /** @returns {Options} those for the picture as it is shown */
  const pictured = () =>
    shown().step === null ? shown().options : [...shown().options, ["step", String(shown().step)]];
  /** @type {(extension: string, type: string, content?: string | Blob) => void} */
  const save = (extension, type, content) =>
    void (
      content !== undefined &&
      download(`${shown().search}.${extension}`, new Blob([content], { type }))
    );
  const savePng = async () => {
    const picture = await make("svg", pictured());
    const png =
      picture &&
      (await toPng(
        picture,
        valueOf(pictured(), "scale") || valueOf(pictured(), "width") ? 1 : PNG_SCALE,
      ));
    if (png) save("png", "image/png", png);
    else if (picture)
      onFailure({
        message: "the picture is too large for a PNG",
        hint: "Export it as SVG, or show less of it.",
      });
  };
  const copyCommand = async () => {
    const line = await make("line", [...pictured(), ["output", `${shown().search}.png`]]);
    if (line) copy(line, "Command copied. It is quoted for sh, bash and zsh.");
  };
  return [
    ["SVG", async () => save("svg", "image/svg+xml", await make("svg", pictured()))],
    ["PNG", savePng],
    ["TikZ", async () => save("tex", "application/x-tex", await make("tex", pictured()))],
    ["Print, or save as PDF", () => print()],
    ["Stepping page", async () => save("html", "text/html", await make("html", shown().options))],
    [
      "Tree file",
      () => save("tree", "application/octet-stream", shown().text.replace(/\n*$/, "\n")),
    ],
    ["Copy link", () => copyLink(link())],
    ["Copy command line", copyCommand],
  ];
}

/** @param {Source} source @param {(failure: import("../types.js").Failure) => void} onFailure */
export function exportMenu(source, onFailure) {
  return menu("Export", actionsOn(source, onFailure));
}
