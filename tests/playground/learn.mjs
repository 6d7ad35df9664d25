// Learn: every lesson from its first step to Practise, the links, the glossary and the first visit.
import assert from "node:assert/strict";
import { assertAccessible, inBrowser, SCREENS } from "../web/harness.mjs";
import { assertNoJargon, assertReadable, tapOn } from "../web/people.mjs";
import { course } from "./course.mjs";
import { ADDRESS, addressOf, LECTURE, linkOf, press, says, test } from "./page.mjs";
import { Pupil } from "./pupil.mjs";

const WAYS = {
  keyboard: { viewport: { width: 1366, height: 768 } },
  touch: { ...SCREENS.phone, colorScheme: "dark" },
};

const stepOf = (lesson, step) => ({ mode: "learn", lesson, step });

/** The page is looked over after the first reply of each tone, since axe-core is slow. */
function lookOver(page) {
  const seen = new Set();
  return async (tone) => {
    if (seen.has(tone) || !seen.add(tone)) return;
    await assertReadable(page);
    await assertNoJargon(page);
    if (tone !== "plain") await assertAccessible(page);
  };
}

for (const [way, screen] of Object.entries(WAYS)) {
  for (const { name, title, steps, practise } of course.lessons) {
    await test(
      `the lesson ${name} is done wrongly and rightly by ${way}, and leads into Practise`,
      { mode: "learn", lesson: name },
      async (page) => {
        const pupil = new Pupil(page, way === "touch");
        for (const step of steps) {
          await says(page, ".lesson > h2", step.title);
          await pupil.settle();
          pupil.onReply = lookOver(page);
          await pupil.doStep(step);
          await pupil.press("Continue");
        }
        await says(page, ".lesson-list", `✓ ${title}`);
        await assertAccessible(page);
        await press(page, practise.label);
        await page.waitForURL((address) => linkOf(address).topic === practise.topic);
      },
      screen,
    );
  }
}

await test("a node is chosen by a tap on the tree too", stepOf("minimax", 1), async (page) => {
  await says(page, ".lesson-text", "Go for the 20");
  await tapOn(page, '[data-part="node-2"] .min');
  await says(page, ".reply", "MIN chose G, so you got only 1");
});

await test("a value that is asked for is not in the page", stepOf("minimax", 3), async (page) => {
  const valueAt = (id) => page.locator(`[data-part="node-${id}"] .value`).allTextContents();
  const pupil = new Pupil(page, false);
  await pupil.settle();
  assert.deepEqual([await valueAt(0), await valueAt(1)], [[], []]);
  await pupil.type("6");
  await pupil.type("5");
  await says(page, ".reply.wrong", "The answer is 4");
  await pupil.type(" 8 / 2 ");
  assert.deepEqual([await valueAt(0), await valueAt(1)], [[], ["4"]]);
});

await test(
  "a slider that passes its goal leaves the idea on show",
  stepOf("windows", 3),
  async (page) => {
    const pupil = new Pupil(page, false);
    await pupil.settle();
    for (const stop of [5, 0]) await pupil.setSlider(page.getByRole("slider"), stop);
    await says(page, ".reply.right", "That range is the window");
    await says(page, ".reply.plain", "MAX has no need of C");
  },
);

await test("a double click answers one question", stepOf("windows", 4), async (page) => {
  const pupil = new Pupil(page, false);
  await pupil.settle();
  await pupil.setSlider(page.getByRole("slider", { name: "β" }), 3);
  await page.getByRole("button", { name: "Check" }).dblclick({ delay: 60 });
  await pupil.settle();
  await says(page, ".tracing", "Does the search still need to look at E?");
});

await test("a search by hand goes on after a reload", stepOf("windows", 4), async (page) => {
  const pupil = new Pupil(page, false);
  await pupil.settle();
  await pupil.setSlider(page.getByRole("slider", { name: "β" }), 3);
  await pupil.press("Check");
  await pupil.press(/^Go on to E/);
  await page.reload();
  await says(page, ".tracing", "E gives B the value");
});

await test("the place and the ticks outlast the page", stepOf("pruning", 5), async (page) => {
  await press(page, "Prune G");
  await press(page, "Continue ›");
  await says(page, ".lesson", "Step 6 of 6");
  assert.deepEqual(linkOf(page.url()), stepOf("pruning", "6"));
  await page.goBack();
  await says(page, ".lesson", "Step 5 of 6");
  await page.goto("about:blank");
  await page.goto(addressOf({ mode: "learn" }));
  await says(page, ".lesson", "Step 5 of 6");
  await says(page, ".lesson-turns", "Continue");
});

await test("a link to a lesson that is not there says so", stepOf("magic", 3), async (page) => {
  await says(page, ".lesson", /no lesson called “magic”.*Step 1 of/);
  await page.goto(addressOf(stepOf("chance", 99)));
  await says(page, ".lesson > h2", "What you have found");
});

await test(
  "a term in any mode gives its meaning, and leads to its lesson",
  { tree: LECTURE, search: "alphabeta", step: 1 },
  async (page) => {
    await page.locator('.said [data-term="β"]').tap();
    await says(page, ".meaning", "only MIN lowers it");
    await assertAccessible(page);
    await press(page, "Lesson: α and β");
    await says(page, ".lesson > h2", "What is MIN sure of?");
    await press(page, "Glossary");
    assert.equal(await page.locator(".glossary dt").count(), course.glossary.length);
    await assertAccessible(page);
  },
  SCREENS.phone,
);

await inBrowser("a first visit offers the lessons, and a link does not", async (page) => {
  const visit = async (address) => {
    await page.goto("about:blank");
    await page.goto(address);
    await page.locator("main .figure").waitFor();
    return page.locator(".offer").isVisible();
  };
  assert.equal(await visit(addressOf({ tree: LECTURE })), false);
  assert.equal(await visit(ADDRESS), true);
  await assertAccessible(page);
  await press(page, "Start the lessons");
  await says(page, ".lesson > h2", "Finish this game");
  assert.equal(await visit(ADDRESS), false);
});
