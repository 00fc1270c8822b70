// Notes are small facts that a player pencils in: one of a note's ways holds.

/** @import { Game, Place } from "./game.js" */

/**
 * @typedef {object} Note
 * @property {string} label
 * @property {{ shade: Place[], circle: Place[] }[]} ways None, in a move that erases the note.
 * @property {Place[]} ends The shades that it joins, if it is a bridge.
 */

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** @param {Note} note */
export const placesOf = ({ ways }) => [
  ...new Map(
    ways.flatMap((way) => [...way.shade, ...way.circle]).map((p) => [String(p), p]),
  ).values(),
];

/** @type {(one: Note, other: Note) => boolean} */
export function sayTheSame(one, other) {
  const [said, otherSaid] = [one, other].map(({ ways }) =>
    String(ways.map((way) => JSON.stringify([way.shade, way.circle])).sort()),
  );
  return said === otherSaid;
}

/**
 * Whether one of its ways has been marked, or none of its squares is open. A way that has shades
 * needs no circles, since some players make none. The engine's pictures follow the same rule.
 * @type {(game: Game, note: Note) => boolean}
 */
export function isSettled(game, note) {
  /** @type {(places: Place[], ...marks: string[]) => boolean} */
  const all = (places, ...marks) => places.every((p) => marks.includes(game.marks[game.square(p)]));
  return (
    all(placesOf(note), "shaded", "circled") ||
    note.ways.some(({ shade, circle }) =>
      shade.length ? all(shade, "shaded") : all(circle, "circled"),
    )
  );
}

/**
 * The first label that is not taken: A to Z, then AA, AB and so on.
 * @param {string[]} taken
 */
export function freeLabel(taken) {
  /** @type {(index: number) => string} */
  const label = (index) =>
    index < 0 ? "" : label(Math.floor(index / 26) - 1) + LETTERS[index % 26];
  let index = 0;
  while (taken.includes(label(index))) index += 1;
  return label(index);
}

/** @param {Note} note The note as the engine takes it. */
export function forEngine({ label, ways, ends }) {
  return { label, ways, ...(ends.length && { reason: { kind: "bridge-pair", roles: { ends } } }) };
}

/**
 * Whether stored or linked data is a note on a grid of this size.
 * @type {(note: Note, rows: number, columns: number) => boolean}
 */
export function isNote(note, rows, columns) {
  /** @type {(line: number, last: number) => boolean} */
  const isLine = (line, last) => Number.isInteger(line) && 1 <= line && line <= last;
  /** @param {Place[]} places */
  const arePlaces = (places) =>
    Array.isArray(places) &&
    places.every((p) => p?.length === 2 && isLine(p[0], rows) && isLine(p[1], columns));
  return (
    typeof note?.label === "string" &&
    /^[A-Z]{1,3}$/.test(note.label) &&
    Array.isArray(note.ways) &&
    note.ways.every((way) => arePlaces(way?.shade) && arePlaces(way.circle)) &&
    arePlaces(note.ends)
  );
}
