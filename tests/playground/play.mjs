// Play: each game and each agent, the review, questions about a move, and what is kept.
import assert from "node:assert/strict";
import { assertAccessible, SCREENS } from "../web/harness.mjs";
import { ADDRESS, addressOf, linkOf, plytree, press, says, test } from "./page.mjs";

const FREE = '.table button[aria-disabled="false"]';
const RULES = {
  tictactoe: "The first to get 3 in a line",
  misere: "Whoever pays less in all wins",
  "nim:2,3,4": "Whoever takes the very last object wins",
  connect4: "The first to get 4 in a line",
};
/** X fails to block the diagonal at move 5. */
const LOST_GAME = { mode: "play", game: "tictactoe", agent: "solver", moves: "8,4,7,6,3,2" };

const texts = async (page, selector) =>
  (await page.locator(selector).allTextContents()).map((text) => text.trim());
const askAbout = (page, number) => page.locator(`.history li:nth-child(${number}) button`).click();
const chooseOpponent = (page, name) => page.getByRole("radio", { name }).check();

/** Makes the first free move with ACT, and waits for the reply. */
async function move(page, act = (target) => target.click()) {
  const count = await page.locator(".history li").count();
  await act(page.locator(FREE).first());
  await page.locator(".history li").nth(count).waitFor();
  await says(page, ".game strong", /Your move|You win|You lose|a draw/);
}

async function assertUsable(page) {
  await assertAccessible(page);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), 0);
}

const WAYS = [
  ["keyboard", (target) => target.press("Enter"), { viewport: { width: 1366, height: 768 } }],
  ["touch", (target) => target.tap(), { ...SCREENS.phone, colorScheme: "dark" }],
];
for (const [game, rule] of Object.entries(RULES)) {
  for (const [way, act, screen] of WAYS) {
    await test(
      `a whole game of ${game} and its review, by ${way}`,
      { mode: "play", game, seed: 1 },
      async (page) => {
        await says(page, ".game .summary", rule);
        while ((await page.locator(FREE).count()) > 0) await move(page, act);
        await says(page, ".review .remark", /move \d/);
        await assertUsable(page);
        await act(page.locator(".review button"));
        await act(page.locator(".line-tree .branch button").first());
        await says(page, ".game strong", "Suppose X");
        await act(page.locator(".line-tree > button"));
        await says(page, ".game strong", "Before move");
        await assertUsable(page);
        for (const name of ["Back to the game", "Take back"])
          await act(page.getByRole("button", { name }));
        await says(page, ".game strong", "Your move");
      },
      screen,
    );
  }
}

await test(
  "the review shows the losing move, a better one and its tree",
  LOST_GAME,
  async (page) => {
    await says(page, ".review", "Until move 5 you could draw. The move to find was top right.");
    assert.deepEqual(await texts(page, ".history em"), ["", "", "", "", "✗ mistake", ""]);
    await press(page, "Show move 5");
    await says(page, ".why h2", "Move 5: you played middle left");
    assert.deepEqual(await texts(page, ".table .outlook"), [
      "loses",
      "loses",
      "draws",
      "loses",
      "loses",
    ]);
    assert.deepEqual(await texts(page, ".branch > .outlook"), ["O wins", "Draw"]);
    await press(page, "Open this tree in Explore");
    await says(page, ".explore .headline", "Value 0, best move C (top right)");
  },
);

await test(
  "the review says if other moves would do, and if the winner slipped too",
  { mode: "play", moves: "1,4,7,0,2,8" },
  async (page) => {
    await says(page, ".review", "you could draw. One way was");
    await page.goto(addressOf({ mode: "play", moves: "0,3,1,4,8,6,2" }));
    await says(page, ".review .plain", /move 6 the opponent could win.*move 5 was a mistake too/);
  },
);

await test("Back returns from a new game to the one before", LOST_GAME, async (page) => {
  await says(page, ".game strong", "You lose");
  await page.getByLabel("Game", { exact: false }).first().selectOption("nim:2,3,4");
  await page.waitForURL(/game=nim/);
  await page.goBack();
  await says(page, ".review", "Until move 5");
});

await test("the keyboard's focus follows a question, and comes back", LOST_GAME, async (page) => {
  await page.getByRole("button", { name: "Show move 5" }).press("Enter");
  await says(page, ":focus", "Move 5: you played");
  await page.getByRole("button", { name: "Later" }).press("Enter");
  await says(page, ".why", "A winning move");
  await page.getByRole("button", { name: "Back to the game" }).press("Enter");
  await says(page, ".history :focus", "top right");
});

await test(
  "a review that is not exact says so",
  { mode: "play", game: "connect4", moves: "0,3,0,3,6,3,6,3" },
  async (page) => {
    await says(page, ".review", "could not see to the end");
    await says(page, ".aside", "the search could not judge");
    assert.deepEqual(await texts(page, ".columns b"), [..."0123456"]);
    await askAbout(page, 7);
    await says(page, ".why .remark", "A losing move");
    await press(page, "Open this tree in Explore");
    await says(page, ".explore .stage", "unproved");
    await page.goBack();
    await askAbout(page, 1);
    await says(page, ".why .remark", "The search cannot tell");
  },
);

await test(
  "a game that the solver cannot play gets no verdict",
  { mode: "play", game: "go:3", agent: "random", moves: "b2,pass,pass" },
  (page) => says(page, ".review", "could not always see to the end"),
);

await test(
  "nim's moves are words, and any can be asked about during the game",
  { mode: "play", game: "nim:2,3,4", agent: "solver", moves: "3-1" },
  async (page) => {
    await says(page, ".game strong", /The opponent took \d from heap \d/);
    await askAbout(page, 1);
    await says(page, ".why .remark", "After taking 3 from heap 3, you can force a win");
    await press(page, "Later ›");
    await page.getByText("How Oracle chose").click();
    await says(page, ".agent-view .chosen", /\d from heap \d−1/);
  },
);

await test(
  "a move stays credited to the agent that made it",
  { mode: "play", agent: "solver", seed: 1 },
  async (page) => {
    await move(page);
    await chooseOpponent(page, "Scatterbrain");
    await move(page);
    await page.waitForURL((address) => linkOf(address).by === "solver;random");
    await page.reload();
    await page.locator(".history li").first().waitFor();
    assert.deepEqual(await texts(page, ".history small"), ["You", "Oracle", "You", "Scatterbrain"]);
    await askAbout(page, 2);
    await says(page, ".why h2", "Oracle played centre");
  },
);

await test(
  "a game outlasts the page, and a look at another",
  { mode: "play", game: "nim:2,3,4", agent: "solver" },
  async (page) => {
    await move(page);
    const moves = await texts(page, ".history li");
    await page.goto(addressOf({ mode: "play", side: "O" }));
    await says(page, ".game strong", "Your move, as O");
    await press(page, "New game");
    // What a tab keeps for itself is gone once it is closed.
    await page.addInitScript(() => location.protocol === "file:" && sessionStorage.clear());
    await page.goto("about:blank");
    await page.goto(ADDRESS);
    await press(page, "Play");
    await says(page, ".game strong", "Your move, as X");
    assert.deepEqual(await texts(page, ".history li"), moves);
  },
);

for (const game of Object.keys(RULES)) {
  await test(
    `every named opponent plays ${game}`,
    { mode: "play", game, side: "O" },
    async (page) => {
      await says(page, ".game strong", "Your move");
      const names = await texts(page, ".opponents b");
      assert.equal(names.length, 4);
      for (const name of names) {
        await chooseOpponent(page, name);
        await press(page, "New game");
        await says(page, ".history small", name);
      }
    },
  );
}

await test(
  "every agent replies as on the command line, and says why",
  { mode: "play" },
  async (page) => {
    const agents = await page
      .getByLabel("Plays by")
      .locator("option")
      .evaluateAll((options) => options.map(({ value }) => value));
    assert.ok(agents.length >= 7);
    for (const agent of agents) {
      await page.evaluate(
        (hash) => (location.hash = hash),
        `mode=play&game=tictactoe&agent=${agent}&seed=3&moves=0,4,8`,
      );
      await page.waitForURL((address) => linkOf(address).moves.split(",").length === 4);
      const position = ["--game", "tictactoe", "--moves", "0,4,8", "--seed", "6"];
      const expected = JSON.parse(plytree("analyze", agent, ...position, "--json"));
      assert.equal(linkOf(page.url()).moves.split(",")[3], expected.move, agent);
      if (agent === "random") continue;
      await press(page, "Why?");
      await page.locator(".why summary").click();
      await page.locator(".agent-view .chosen").waitFor();
      assert.deepEqual(
        await texts(page, ".agent-view td:last-child"),
        expected.moves.map(({ visits, value }) => `${visits ?? value}`.replace("-", "−")),
      );
    }
    await assertAccessible(page);
  },
);

for (const agent of ["greedy", "alphabeta", "mcts:rollouts=60"]) {
  await test(
    `the search behind a move of ${agent} picks that move`,
    { mode: "play", game: "tictactoe", agent, seed: 3, moves: "0,4,1" },
    async (page) => {
      await says(page, ".game strong", "played top right");
      await press(page, "Why?");
      await page.locator(".why summary").click();
      await press(page, "Open the search");
      await says(page, ".explore .headline", "move B (top right)");
      await page.goBack();
      await says(page, ".game strong", "Your move");
    },
  );
}

await test(
  "an agent that thinks for long is cancelled",
  { mode: "play", game: "connect4", agent: "alphabeta:depth=20", side: "O" },
  async (page) => {
    await press(page, "Cancel");
    await says(page, ".game", "The opponent has not moved");
    await chooseOpponent(page, "Sprinter");
    await says(page, ".game strong", "Your move");
  },
);
