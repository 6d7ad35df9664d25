// Play: each game, each agent, and the reasons for a move.
import assert from "node:assert/strict";
import { assertAccessible } from "../web/harness.mjs";
import { linkOf, plytree, press, says, test } from "./page.mjs";

const FREE = '.table button[aria-disabled="false"]';

for (const game of ["tictactoe", "misere", "nim:2,3,4", "connect4"]) {
  await test(`a whole game of ${game}`, { mode: "play", game, seed: 1 }, async (page) => {
    await says(page, ".game .summary", "Your move");
    await assertAccessible(page);
    for (let count = 1; (await page.locator(FREE).count()) > 0; count += 2) {
      await page.locator(FREE).first().press("Enter");
      await page
        .locator(".history li")
        .nth(count - 1)
        .waitFor();
      await says(page, ".game strong", /Your move|wins|[Dd]raw/);
    }
    await says(page, ".game strong", /O wins|[Dd]raw/);
    await press(page, "Take back");
    await says(page, ".game strong", "Your move");
  });
}

await test(
  "every agent replies as on the command line, and says why",
  { mode: "play" },
  async (page) => {
    const agents = await page
      .getByLabel("Opponent", { exact: false })
      .first()
      .locator("option")
      .evaluateAll((options) => options.map(({ value }) => value));
    assert.ok(agents.length >= 7);
    for (const agent of agents) {
      await page.evaluate(
        (hash) => (location.hash = hash),
        `mode=play&game=tictactoe&agent=${agent}&seed=3&moves=0,4,8`,
      );
      await page.waitForURL((address) => linkOf(address).moves.split(",").length === 4);
      const move = linkOf(page.url()).moves.split(",")[3];
      assert.equal(
        move,
        JSON.parse(
          plytree(
            "analyze",
            agent,
            "--game",
            "tictactoe",
            "--moves",
            "0,4,8",
            "--seed",
            "6",
            "--json",
          ),
        ).move,
        agent,
      );
      await press(page, "Why?");
      await page.locator(".why .frame > .stage").waitFor();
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
    await page.getByLabel("Opponent").first().selectOption("greedy");
    await says(page, ".game strong", "Your move");
  },
);
