// A pupil who does each kind of step, wrongly and then rightly, by keyboard alone or by touch alone.
import assert from "node:assert/strict";
import { spell } from "../../src/playground/learn/facts.js";
import { makeScene } from "../../src/playground/learn/scene.js";
import { run } from "./engine.mjs";

const DOUBLE_TAP = 450; // milliseconds
const MOST_TABS = 60;
const MOST_MOVES = 60;

export class Pupil {
  constructor(page, isTouch) {
    this.page = page;
    this.isTouch = isTouch;
    this.lastTap = 0;
    /** Called when the step has answered an action. */
    this.onReply = async () => {};
  }

  async settle() {
    await this.page.locator(".lesson-step[aria-busy=false], .lesson-summary").waitFor();
  }

  async tabTo(control) {
    for (let tabs = 0; !(await control.evaluate((one) => one.matches(":focus"))); tabs++) {
      assert.ok(tabs < MOST_TABS, `Tab never reaches ${control}`);
      await this.page.keyboard.press("Tab");
    }
  }

  /** Two quick taps in one place would be a double tap. */
  async tap(control) {
    await this.page.waitForTimeout(Math.max(0, this.lastTap + DOUBLE_TAP - Date.now()));
    await control.tap();
    this.lastTap = Date.now();
  }

  async push(control) {
    if (this.isTouch) await this.tap(control);
    else await this.tabTo(control).then(() => this.page.keyboard.press("Enter"));
    await this.settle();
  }

  press(name) {
    return this.push(this.page.locator(".lesson").getByRole("button", { name }).first());
  }

  async setSlider(slider, stop) {
    const [now, last] = await slider.evaluate(({ value, max }) => [Number(value), Number(max)]);
    if (this.isTouch) {
      const { width, height } = await slider.boundingBox();
      await slider.tap({ position: { x: 10 + ((width - 20) * stop) / last, y: height / 2 } });
    } else {
      await this.tabTo(slider);
      for (let left = Math.abs(stop - now); left > 0; left--)
        await this.page.keyboard.press(stop > now ? "ArrowRight" : "ArrowLeft");
    }
    assert.equal(await slider.inputValue(), String(stop));
    await this.settle();
  }

  isDone() {
    return this.page.locator(".lesson-turns .primary").isVisible();
  }

  async expect(tone) {
    const reply = this.page.locator(".lesson .reply").first();
    assert.equal(await reply.getAttribute("class"), `reply ${tone}`, await reply.textContent());
    assert.doesNotMatch(await reply.textContent(), /^$|[{}*]|undefined|NaN|cannot be shown/);
    await this.onReply(tone);
  }

  async expectNotDone(tone) {
    await this.expect(tone);
    assert.ok(!(await this.isDone()), "a wrong action has finished the step");
  }

  /** Does STEP, which must be on the screen. */
  async doStep(step) {
    const kind = ["choose", "enter", "slide", "play", "reorder", "trace"].find((key) => step[key]);
    const factsAt = async (x) => (await makeScene({ run }, step, { x })).facts;
    await this[kind](step[kind], factsAt, step);
    await this.expect("right");
    assert.ok(await this.isDone(), "the right actions have not finished the step");
  }

  async choose(choices, factsAt) {
    const facts = await factsAt();
    const buttons = this.page.locator(".lesson-controls button");
    const right = choices.findIndex((choice) => facts.holds(choice.if));
    for (const index of choices.keys()) {
      if (index === right) continue;
      await this.push(buttons.nth(index));
      await this.expectNotDone("wrong");
    }
    await this.push(buttons.nth(right));
  }

  async type(text) {
    const field = this.page.locator(".lesson-controls input");
    await (this.isTouch ? field.tap() : this.tabTo(field));
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.insertText(text);
    if (this.isTouch) await this.press("Check");
    else await this.page.keyboard.press("Enter").then(() => this.settle());
  }

  async enter(questions, factsAt) {
    const facts = await factsAt();
    await this.type("many");
    await this.expectNotDone("plain");
    for (const { answer } of questions) {
      await this.type("77");
      await this.expectNotDone("wrong");
      await this.type(spell(facts.valueOf(answer)));
      await this.expect("right");
    }
  }

  async slide({ stops, start = stops[0], goal, "give-up": giveUp }, factsAt) {
    const slider = this.page.getByRole("slider");
    const wins = await Promise.all(stops.map(async (x) => (await factsAt(x)).holds(goal)));
    const first = stops.indexOf(start);
    await this.setSlider(
      slider,
      [first + 1, first - 1].find((stop) => wins[stop] === false),
    );
    await this.expectNotDone("plain");
    if (giveUp) await this.press(giveUp);
    if (!wins.includes(true)) return;
    if (giveUp) await this.expectNotDone("wrong");
    await this.setSlider(slider, wins.indexOf(true));
  }

  /** It starts each game with another move than the last. */
  async play() {
    const moves = this.page.locator(
      ".lesson-board [aria-disabled=false], .lesson-controls button:not([aria-disabled=true])",
    );
    for (let made = 0, games = 0; !(await this.isDone()); made++) {
      assert.ok(made < MOST_MOVES, "the games never reach the goal");
      await this.push(moves.nth(games % (await moves.count())));
      const isOver = await this.page.locator(".lesson .reply p").first().isVisible();
      if (isOver && !(await this.isDone())) await this.expect("plain").then(() => games++);
    }
  }

  /** It sorts the children into the order that the step's run "ideal" has. */
  async reorder(_, factsAt) {
    const { ideal } = (await factsAt()).known;
    const isMisplaced = (label) => {
      const [, left, , right] = label.split(" ");
      const { children } = ideal.node(ideal.node(left).parent);
      return children.indexOf(left) > children.indexOf(right);
    };
    for (let made = 0; !(await this.isDone()); made++) {
      assert.ok(made < MOST_MOVES, "the swaps never reach the goal");
      const labels = await this.page.$$eval(".lesson-controls button", (all) =>
        all.map((one) => one.textContent),
      );
      await this.press(labels.find(isMisplaced));
      if (!(await this.isDone())) await this.expect("plain");
    }
  }

  async trace({ stops, to = Infinity }, factsAt, { at }) {
    const { steps } = (await factsAt()).result;
    const setEnd = (name, value) =>
      this.setSlider(this.page.getByRole("slider", { name }), stops.indexOf(value));
    for (const [index, { event, alpha, beta }] of steps.entries()) {
      if (event !== "update" || index < Number(at) || index >= Number(to)) continue;
      await setEnd("α", "inf");
      await this.press("Check");
      await this.expectNotDone("wrong");
      await setEnd("α", alpha);
      await setEnd("β", beta);
      await this.press("Check");
      await this.expect("right");
      if (await this.page.getByRole("button", { name: /^Prune / }).isVisible()) {
        const answers = [/^Go on to /, /^Prune /];
        if (steps[index + 1].event !== "cut") answers.reverse();
        await this.press(answers[0]);
        await this.expectNotDone("wrong");
        await this.press(answers[1]);
        await this.expect("right");
      }
      if (!(await this.isDone())) await this.press("Next");
    }
  }
}
