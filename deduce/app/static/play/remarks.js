// What the coach says unasked, and what it suggests next.
import { byId } from "../dom.js";
import { embedded } from "../embed.js";
import { settings } from "../kept/settings.js";
import { drillState, ruleOf } from "../path/drill.js";
import { isDone, lessonDueIn, markDone, stopAfter } from "../path/progress.js";
import { levelOf, RULES } from "../path/stops.js";
import { t } from "../words.js";

/** @import { Remark } from "../coach/card.js" */
/** @import { Offer } from "../dom.js" */
/** @import { Drill } from "../game.js" */
/** @import { Stop } from "../path/stops.js" */
/** @import { Table } from "./table.js" */

/**
 * @typedef {object} Ways
 * @property {(stop: Stop) => void} go
 * @property {(technique: string) => void} drillAgain
 * @property {() => void} backToGame
 */

/** @type {(table: Table, ways: Ways, news?: Remark) => Remark} */
export function remarkOn(table, ways, news) {
  const { drill } = table.game.puzzle;
  if (drill) return onDrill(table, ways, drill, news);
  if (table.solved) return onSolving(table, ways);
  if (news) return news;
  if (table.trial.start !== null)
    return {
      heading: t("Trial"),
      text: t("Try out an idea. Your new marks are green until you keep them or throw them away."),
    };
  if (table.game.made)
    return {
      text: t(
        "Stuck? Each press of Hint says a little more: where to look, what to use, then the move.",
      ),
    };
  const due = lessonDueIn(levelOf(table.game.puzzle)?.chapter);
  const lessons = due ? [{ label: t("Take a lesson first"), act: () => ways.go(due) }] : [];
  const rules = embedded
    ? { label: t("Read the rules"), act: () => byId("open-rules").click() }
    : { label: t("Show me how to play"), act: () => ways.go(RULES) };
  return {
    text: t(
      "Shade squares until no number is unshaded twice in a row or column. Shades may not share a side, or cut the rest in two.",
    ),
    note: settings.circleFirst
      ? t("Tap once to circle, twice to shade.")
      : t("Tap once to shade, twice to circle."),
    offers: isDone(RULES.name) ? lessons : [rules],
  };
}

/** @type {(ways: Ways, name: string) => Offer[]} */
function onward(ways, name) {
  const next = stopAfter(name);
  if (!next) return [];
  const label = next.kind === "level" ? t("Next level") : t("Next lesson");
  return [{ id: "onward", label, main: true, act: () => ways.go(next) }];
}

/** @type {(table: Table, ways: Ways) => Remark} */
function onSolving(table, ways) {
  const heading = t("Well done");
  const rate = { label: t("How hard was it?"), act: () => table.coach.rate() };
  const text = t("No twins are left, no shades share a side, and the rest is in one piece.");
  if (embedded) return { heading, text, offers: [rate] };
  const level = levelOf(table.game.puzzle);
  if (level) markDone(level.name);
  const another = { label: t("Another puzzle"), main: true, act: () => byId("open-new").click() };
  const [first = another] = level ? onward(ways, level.name) : [];
  return { heading, text, offers: [first, rate] };
}

/** @type {(table: Table, ways: Ways, drill: Drill, news?: Remark) => Remark} */
function onDrill(table, ways, drill, news) {
  const state = drillState(table.game, drill);
  const back = { id: "leave-drill", label: t("Back to my game"), act: ways.backToGame };
  const again = {
    id: "drill-again",
    label: t("Another drill"),
    act: () => ways.drillAgain(drill.technique),
  };
  if (state === "done" && table.coach.helped.has(table.game)) {
    const text = t("Find one by yourself to tick off this lesson.");
    return { heading: t("Done, with help"), text, offers: [{ ...again, main: true }, back] };
  }
  if (state === "done") {
    markDone(drill.technique);
    const offers = [...onward(ways, drill.technique), again, back];
    return {
      heading: t("Drill done"),
      text: t("That is the move. Lesson ticked off!"),
      offers,
    };
  }
  const headings = {
    waiting: t("Find one move with this technique"),
    wrong: t("Not that mark. Tap again to change it."),
    other: t("Right, but this technique gives another move."),
  };
  return {
    heading: headings[state],
    text: ruleOf(drill),
    ...(news && { heading: "", ...news }),
    offers: [back],
  };
}
