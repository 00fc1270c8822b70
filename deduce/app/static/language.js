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
 * The available language that best serves a reader of this code: de-AT gets de, and zh-CN gets
 * zh-Hans. deduce/languages/codes.py matches in the same way.
 * @param {unknown} code
 * @returns {Offered | undefined}
 */
function offeredFor(code) {
  if (typeof code !== "string" || !code) return undefined;
  const subtags = subtagsOf(code);
  const exact = OFFERED.find((one) => one.code.toLowerCase() === subtags.join("-"));
  if (exact) return exact;
  const reader = likelyLocale(subtags);
  const serving = OFFERED.flatMap((offered) => {
    const { language, script, region, stated } = likelyLocale(subtagsOf(offered.code));
    const unasked = stated.filter((subtag) => !reader.stated.includes(subtag)).length;
    if (language !== reader.language || (script !== reader.script && unasked)) return [];
    const [sameScript, sameRegion] = [script === reader.script, region === reader.region];
    return { offered, sameScript, sameRegion, unasked, detail: stated.length };
  });
  serving.sort(
    (one, other) =>
      Number(other.sameScript) - Number(one.sameScript) ||
      Number(other.sameRegion) - Number(one.sameRegion) ||
      one.unasked - other.unasked ||
      other.detail - one.detail,
  );
  return serving[0]?.offered;
}

/**
 * Splits a code of BCP 47 or of gettext: sr_RS.UTF-8@latin gives sr, latn and rs.
 * @param {string} code
 * @returns {string[]}
 */
function subtagsOf(code) {
  const [name, modifier] = code.toLowerCase().split("@");
  const [language, ...rest] = name.split(".")[0].split(/[-_]/);
  if (!modifier) return [language, ...rest];
  const names = new Intl.DisplayNames("en", { type: "script" });
  const scripts = OFFERED.map((offered) => likelyLocale(subtagsOf(offered.code)).script);
  const script = scripts.find((one) => one && names.of(one)?.toLowerCase() === modifier);
  return script ? [language, script.toLowerCase(), ...rest] : [language, ...rest, modifier];
}

/**
 * Fills in the script and region that a code leaves out. A malformed ending is passed over.
 * @param {string[]} subtags
 * @returns {{ language: string, script?: string, region?: string, stated: string[] }}
 */
function likelyLocale(subtags) {
  const stated = subtags.slice(1);
  for (let length = Math.min(subtags.length, 3); length > 0; length -= 1) {
    try {
      const tag = subtags.slice(0, length).join("-");
      const { language, script, region } = new Intl.Locale(tag).maximize();
      return { language, script, region, stated };
    } catch {
      // Try a shorter tag.
    }
  }
  return { language: subtags[0], stated };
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
