// Chooses the page's language from the address, the settings or the browser, in that order. Also
// runs the two language menus.
import { byId, element, typedById } from "./dom.js";
import { readValue, updateValue } from "./storage/values.js";
import { send } from "./transport.js";
import { language, t, useLanguage } from "./words.js";

/** @typedef {{ code: string, name: string, hasWords: boolean }} Offered */

const AS_THE_BROWSER = "auto";
/** If the translations take longer than this, the page starts in English and switches later. */
const LONGEST_WAIT_MS = 4000;
/**
 * @type {Offered[]} The available languages, which the server or the site's build writes into
 *   index.html.
 */
const OFFERED = JSON.parse(typedById("languages", HTMLMetaElement).content);
const settingsMenu = typedById("set-language", HTMLSelectElement);
const tutorialMenu = typedById("tutorial-language", HTMLSelectElement);
let fromAddress = offeredFor(new URLSearchParams(location.search).get("language"));
/** @type {Offered | undefined} */
let inUse;

/**
 * The available language that best matches a tag: de-AT falls back to de.
 * @param {unknown} tag
 * @returns {Offered | undefined}
 */
function offeredFor(tag) {
  if (typeof tag !== "string" || !tag) return undefined;
  const parts = tag.toLowerCase().split(/[-_]/, 3);
  const exact = OFFERED.find(({ code }) => code.toLowerCase() === parts.join("-"));
  return exact ?? offeredFor(parts.slice(0, -1).join("-"));
}

const chosen = () => fromAddress ?? offeredFor(readValue("settings").language);

const wanted = () => chosen() ?? [...navigator.languages, "en"].map(offeredFor).find(Boolean);

/** @param {Offered} offered */
async function wordsOf({ code, hasWords }) {
  if (!hasWords) return undefined;
  const { status, answer } = await send(`page/words?language=${code}`);
  if (status !== 200 || !answer.messages) throw new Error(`There are no words for ${code}.`);
  return answer;
}

/** Switches to the wanted language. If its translations fail to load, the page stays as it is. */
async function follow() {
  const next = wanted();
  settingsMenu.value = chosen()?.code ?? AS_THE_BROWSER;
  byId("language-problem").textContent = "";
  if (next && next !== inUse) {
    const words = await wordsOf(next).catch(() => null);
    if (next !== wanted() || next === inUse) return;
    if (words === null) byId("language-problem").textContent = t("That language did not load.");
    else {
      inUse = next;
      useLanguage(next.code, words);
    }
  }
  tutorialMenu.value = language;
}

/** @param {string} code */
function choose(code) {
  updateValue("settings", { language: code });
  // Remove ?language= from the address, or a reload would undo the choice.
  const address = new URL(location.href);
  if (fromAddress) {
    address.searchParams.delete("language");
    history.replaceState(history.state, "", address);
  }
  fromAddress = undefined;
  follow();
}

/** Sets up the menus. Resolves when the translations have loaded, or after LONGEST_WAIT_MS. */
export function setUpLanguage() {
  for (const menu of [settingsMenu, tutorialMenu]) {
    menu.append(
      ...OFFERED.map(({ code, name }) => element("option", { value: code, lang: code }, name)),
    );
    menu.onchange = () => choose(menu.value);
    menu.closest("label")?.toggleAttribute("hidden", OFFERED.length < 2);
  }
  addEventListener("languagechange", follow);
  addEventListener("storage", ({ key }) => key?.endsWith(".settings") && follow());
  return Promise.race([follow(), new Promise((resume) => setTimeout(resume, LONGEST_WAIT_MS))]);
}
