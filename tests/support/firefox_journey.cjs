// The page's main journey in Firefox, which Playwright can drive only in a build of its own.
// Usage: node firefox_journey.cjs FIREFOX URL
const assert = require("node:assert");
const puppeteer = require("../../.ci/node_modules/puppeteer-core");

async function journey(page, url) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const click = async (selector) => (await page.waitForSelector(selector, { visible: true })).click();
  const says = (id, words) =>
    page.waitForFunction((id, words) => document.getElementById(id).textContent.includes(words), {}, id, words);

  await page.setViewport({ width: 390, height: 720 });
  await page.goto(url);
  for (const [row, column] of ["12", "22", "22", "24", "22", "41"])
    await click(`#tutorial [aria-label$="row ${row}, column ${column}"]`);
  await click("#tutorial-done");
  for (let moves = 0; !(await page.$("#status.solved")); moves += 1) {
    assert(moves < 30);
    for (const _ of ["where", "what", "the move"]) {
      await page.keyboard.press("h");
      await page.waitForSelector("#card[aria-busy=false]");
    }
    await click("#apply");
  }
  await page.reload();
  await click("#onward");
  await says("name", "Level 2");
  await click("#open-new");
  await click("#open-editor");
  await page.select("#rows", "5");
  await click("#editor [role=gridcell]");
  await page.keyboard.type("3145554213324413354142435");
  await says("verdict", "exactly one solution");
  await click("#editor-play");
  await says("name", "5 by 5");
  assert(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
  assert.deepEqual(errors, []);
}

const [executablePath, url] = process.argv.slice(2);
puppeteer
  .launch({ browser: "firefox", executablePath, extraPrefsFirefox: { "intl.accept_languages": "en-US" } })
  .then((browser) => browser.newPage().then((page) => journey(page, url)).finally(() => browser.close()));
