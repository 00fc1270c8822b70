// Reads a JSON list of positions from standard input, and prints what the page's rules find in each.
// The argument is the folder of the page's scripts.
import { json } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const load = (name) => import(pathToFileURL(`${process.argv[2]}/${name}`).href);
const { Game } = await load("game.js");
const { inspect } = await load("rules.js");

function findingsIn(position) {
  const game = new Game(position);
  const { broken, repeats, cutOff, solved } = inspect(game);
  return {
    broken: broken.map(game.place),
    repeats: repeats.map((squares) => squares.map(game.place)),
    cutOff: cutOff.map(game.place),
    solved,
  };
}

console.log(JSON.stringify((await json(process.stdin)).map(findingsIn)));
