// The three rules, checked in the browser so that a mistake shows at once.
import { CIRCLED, OPEN, SHADED } from "./game.js";
import { t, tn } from "./words.js";

/** @import { Game } from "./game.js" */

/**
 * @param {Game} game
 * @param {number} square
 */
function neighbours({ width, numbers }, square) {
  const column = square % width;
  return [
    square - width,
    column > 0 ? square - 1 : -1,
    column < width - 1 ? square + 1 : -1,
    square + width,
  ].filter((other) => other >= 0 && other < numbers.length);
}

/**
 * Returns each group of two or more equal numbers in one row or column.
 * @param {Game} game
 */
export function twinGroups(game) {
  /** @type {Map<string, { inRow: boolean, squares: number[] }>} */
  const groups = new Map();
  game.numbers.forEach((number, square) => {
    const [row, column] = game.place(square);
    for (const line of number === null ? [] : [`row ${row}`, `column ${column}`]) {
      const key = `${line}:${number}`;
      const group = groups.get(key) ?? { inRow: line.startsWith("row"), squares: [] };
      group.squares.push(square);
      groups.set(key, group);
    }
  });
  return [...groups.values()].filter(({ squares }) => squares.length > 1);
}

/**
 * Returns the connected regions of unshaded squares, smallest first.
 * @param {Game} game
 */
function regions(game) {
  const unseen = new Set(game.marks.keys());
  for (const square of game.marked(SHADED)) unseen.delete(square);
  const found = [];
  for (const start of unseen) {
    const region = [start];
    unseen.delete(start);
    for (const square of region)
      region.push(...neighbours(game, square).filter((other) => unseen.delete(other)));
    found.push(region);
  }
  return found.sort((one, other) => one.length - other.length);
}

/**
 * Checks a position against the rules. `broken` lists shades that share a side and circled twins,
 * `cutOff` the unshaded squares outside the largest region, and `problems` says both in words.
 * `repeats` lists the groups of twins that are still unshaded.
 * @param {Game} game
 */
export function inspect(game) {
  const broken = [],
    problems = [],
    repeats = [];
  for (const square of game.marked(SHADED)) {
    for (const other of neighbours(game, square).filter(
      (n) => n > square && game.marks[n] === SHADED,
    )) {
      broken.push(square, other);
      problems.push(
        t("{square} and {other} are shaded and share a side.", {
          square: game.name(square),
          other: game.name(other),
        }),
      );
    }
  }
  for (const { inRow, squares } of twinGroups(game)) {
    const circled = squares.filter((square) => game.marks[square] === CIRCLED);
    const unshaded = squares.filter((square) => game.marks[square] !== SHADED);
    if (unshaded.length > 1) repeats.push(unshaded);
    if (circled.length > 1) {
      broken.push(...circled);
      const [number, [row, column]] = [game.label(circled[0]), game.place(circled[0])];
      problems.push(
        inRow
          ? t("{number} is circled more than once in row {row}.", { number, row })
          : t("{number} is circled more than once in column {column}.", { number, column }),
      );
    }
  }
  const islands = regions(game).slice(0, -1);
  for (const island of islands)
    problems.push(
      tn(island.length, "{square} is cut off.", "{count} squares around {square} are cut off.", {
        square: game.name(island[0]),
      }),
    );
  return {
    broken,
    problems,
    repeats,
    cutOff: islands.flat(),
    solved: !problems.length && !repeats.length,
  };
}

/**
 * Returns every square's mark after all routine moves: circling the neighbours of shades, and
 * shading the twins of circles. The game itself is not changed.
 * @param {Game} game
 */
export function routineMoves(game) {
  const marks = [...game.marks],
    groups = twinGroups(game);
  const due = [...game.marked(SHADED), ...game.marked(CIRCLED)];
  for (const square of due) {
    const shaded = marks[square] === SHADED;
    const affected = shaded
      ? neighbours(game, square)
      : groups.flatMap(({ squares }) => (squares.includes(square) ? squares : []));
    for (const other of affected.filter((n) => marks[n] === OPEN)) {
      marks[other] = shaded ? CIRCLED : SHADED;
      due.push(other);
    }
  }
  return [...marks.entries()];
}
