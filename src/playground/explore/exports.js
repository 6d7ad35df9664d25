// Takes a picture or its tree out of the page.
import { download, html } from "../../web/dom.js";
import { menu } from "../parts/controls.js";
import { namesWithRole, only, valueOf } from "../parts/options.js";
import { copy } from "../parts/share.js";

/**
 * @typedef {import("../types.js").Options} Options
 * @typedef {import("./explore.js").Explore} Explore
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

/** @param {string} name @param {string} type @param {?string | Blob} [content] none after a failure */
function save(name, type, content) {
  if (content) download(name, new Blob([content], { type }));
}

/** @param {Explore} explore @param {Options} options @param {string} [command] @param {string} [tree] */
async function makePng(explore, options, command, tree) {
  const picture = await explore.make("svg", options, command, tree);
  const png =
    picture &&
    (await toPng(picture, valueOf(options, "scale") || valueOf(options, "width") ? 1 : PNG_SCALE));
  if (picture && !png)
    explore.notice.show({
      error: {
        message: "the picture is too large for a PNG",
        hint: "Export it as SVG, or show less of it.",
      },
    });
  return png;
}

/** The bare tree, and the same tree worked out. @param {Explore} explore */
export async function saveQuestionAndKey(explore) {
  if (explore.refusesQuestion()) return;
  const { options, methods, outline } = explore.searches;
  // Only UCT takes a/b for counts without being told.
  const tree = outline.hasCounts
    ? await explore.make("shortest", only(options, ["credit", "rewards"]))
    : undefined;
  const bare = only(
    options,
    namesWithRole(methods[0], ["input", "position", "view", "look"]).filter(
      (name) => name !== "collapse-pruned",
    ),
  );
  const key = await makePng(explore, options);
  const question = key && (await makePng(explore, bare, methods[0].name, tree));
  if (!question) return;
  save("question.png", "image/png", question);
  save("key.png", "image/png", key);
}

/** @param {Explore} explore */
export function exportMenu(explore) {
  /** @returns {Options} those for the picture as it is shown */
  const pictured = () => [...explore.searches.options, ...only(explore.link(), ["step"])];
  /** @param {string} extension */
  const named = (extension) => `${explore.searches.search}.${extension}`;
  const copyCommand = async () => {
    const line = await explore.make("line", [...pictured(), ["output", named("png")]]);
    if (line) copy(line, "Command copied. It is quoted for sh, bash and zsh.");
  };
  return menu("Export", [
    ["Question and key", () => saveQuestionAndKey(explore)],
    ["PNG", async () => save(named("png"), "image/png", await makePng(explore, pictured()))],
    ["SVG", async () => save(named("svg"), "image/svg+xml", await explore.make("svg", pictured()))],
    [
      "TikZ",
      async () => save(named("tex"), "application/x-tex", await explore.make("tex", pictured())),
    ],
    ["Print, or save as PDF", () => print()],
    [
      "Stepping page",
      async () =>
        save(named("html"), "text/html", await explore.make("html", explore.searches.options)),
    ],
    [
      "Tree file",
      async () =>
        save(
          named("tree"),
          "application/octet-stream",
          (await explore.wholeText())?.replace(/\n*$/, "\n"),
        ),
    ],
    ["Copy the command line", copyCommand],
  ]);
}
