// Play's judgements and its choice of the losing move, against brute force on seeded games.
import assert from "node:assert/strict";
import { isFaulty, turningPoint } from "../../src/playground/play/turning-point.js";
import { report } from "../web/tap.mjs";
import { RULES, solverFor } from "./brute-force.mjs";
import { run } from "./engine.mjs";

const OUTLOOKS = ["loss", "draw", "win"];
const signAt = (index) => (index % 2 ? -1 : 1);

function judge(game, names, index) {
  const earlier = index > 0 ? [["moves", names.slice(0, index).join(",")]] : [];
  const options = [["game", game], ...earlier, ["played", names[index]]];
  return run({ command: "move", options, wants: ["judgement"] }).judgement;
}

/** Both sides play well about half the time, so that a game may turn several times or never. */
function seededGame(rules, solve, seed) {
  let state = seed * 7919;
  const below = (count) => (state = (state * 48271) % 2147483647) % count;
  const [names, positions] = [[], [rules.start]];
  while (rules.result(positions.at(-1)) === undefined) {
    const [position, sign] = [positions.at(-1), signAt(names.length)];
    const isCareful = below(2) === 0;
    const moves = rules
      .moves(position)
      .filter(([, next]) => !isCareful || solve(next, -sign) === solve(position, sign));
    const [name, next] = moves[below(moves.length)];
    names.push(name);
    positions.push(next);
  }
  return {
    names,
    positions,
    values: positions.map((position, index) => solve(position, signAt(index))),
  };
}

/** The last move of SIGN's side that took its value from above the game's result. */
const losingMove = (values, sign) =>
  values.findLastIndex(
    (value, index) =>
      signAt(index) === sign &&
      sign * value > sign * values[index + 1] &&
      sign * value > sign * values.at(-1),
  );

/** Whatever is claimed is true, and each line keeps to its claim until the game is over. */
function checkClaims(judgement, rules, solve, position, sign) {
  const after = new Map(rules.moves(position));
  assert.deepEqual(Object.keys(judgement.outlooks).sort(), [...after.keys()].sort());
  for (const [name, outlook] of Object.entries(judgement.outlooks))
    assert.ok([OUTLOOKS[sign * solve(after.get(name), -sign) + 1], "unknown"].includes(outlook));
  for (const line of judgement.lines.filter(([first]) => judgement.outlooks[first] !== "unknown")) {
    const end = line.reduce((at, name, index) => {
      const next = new Map(rules.moves(at)).get(name);
      assert.equal(
        OUTLOOKS[sign * solve(next, sign * -signAt(index)) + 1],
        judgement.outlooks[line[0]],
      );
      return next;
    }, position);
    assert.notEqual(rules.result(end), undefined);
  }
  const isWorse =
    sign * solve(after.get(judgement.lines[0][0]), -sign) < sign * solve(position, sign);
  if (judgement.merit === "sound" || judgement.merit === "mistake")
    assert.equal(judgement.merit === "mistake", isWorse);
}

function checkTree({ tree, best }, sign) {
  const { json } = run({ command: "minimax", files: { tree }, wants: ["json"] });
  assert.equal(OUTLOOKS[sign * JSON.parse(json).value + 1], best);
}

/** Plays and judges a game, checks every claim, and gives what the review and brute force pick. */
function reviewGame(game, solve, seed) {
  const { names, positions, values } = seededGame(RULES[game], solve, seed);
  const judgements = names.map((_, index) => judge(game, names, index));
  judgements.forEach((one, index) =>
    checkClaims(one, RULES[game], solve, positions[index], signAt(index)),
  );
  const sign = signAt(seed);
  const picked = turningPoint(
    judgements,
    ["O", null, "X"][values.at(-1) + 1],
    sign > 0 ? "X" : "O",
  );
  const own = losingMove(values, sign);
  return { judgements, picked, expected: own >= 0 ? own : losingMove(values, -sign) };
}

for (const game of ["tictactoe", "misere", "nim:2,3,4"]) {
  await report(`the review of ${game} is exact, and finds the losing move`, () => {
    const solve = solverFor(RULES[game]);
    const picks = new Set();
    for (let seed = 1; seed <= 40; seed++) {
      const { judgements, picked, expected } = reviewGame(game, solve, seed);
      assert.equal(picked, expected, `seed ${seed}`);
      assert.ok(judgements.every(({ outlooks }) => !Object.values(outlooks).includes("unknown")));
      if (picked >= 0) checkTree(judgements[picked], signAt(picked));
      picks.add(picked);
    }
    assert.ok(picks.size >= 5, `the games turned only at ${[...picks]}`);
  });
}

await report("where a game is too large, the review claims only what is true", () => {
  const game = "connect:4,5,4";
  const solve = solverFor(RULES[game]);
  const merits = new Set();
  for (let seed = 1; seed <= 12; seed++) {
    const { judgements, picked, expected } = reviewGame(game, solve, seed);
    for (const { merit } of judgements) merits.add(merit);
    if (judgements[picked]?.merit === "mistake") assert.equal(picked, expected, `seed ${seed}`);
  }
  assert.ok(merits.has("open") && merits.has("mistake"));
});

await report("in Connect Four, a move that ignores three in a column is caught", () => {
  const judgement = judge("connect4", ["3", "0", "3", "0", "3", "6"], 5);
  assert.ok(isFaulty(judgement));
  assert.deepEqual([judgement.played, judgement.best], ["loss", "unknown"]);
  assert.deepEqual(judgement.lines, [["6", "3"], ["3"]]);
});
