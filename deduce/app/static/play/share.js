// Gives the player a link to the position.
import * as card from "../coach/card.js";
import { linkTo } from "../link.js";
import { t } from "../words.js";

/** @import { PlayScreen } from "./play-screen.js" */

/** @param {PlayScreen} screen */
export async function share(screen) {
  const url = linkTo(screen.game, screen.trial.start);
  const copied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  // navigator.share rejects if the player cancels, which needs no message.
  const send = { label: t("Send it"), act: () => navigator.share({ url }).catch(() => {}) };
  screen.changed();
  card.say({
    heading: copied
      ? t("This link to your position is copied")
      : t("Copy this link to your position"),
    text: url,
    offers: "share" in navigator ? [send] : [],
  });
}
