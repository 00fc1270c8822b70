// Gives the player a link to the position.
import * as card from "../coach/card.js";
import { linkTo } from "../link.js";
import { t } from "../words.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export async function share(table) {
  const url = linkTo(table.game);
  const copied = await navigator.clipboard?.writeText(url).then(
    () => true,
    () => false,
  );
  // It fails if the player thinks better of it, which needs no remark.
  const send = { label: t("Send it"), act: () => navigator.share({ url }).catch(() => {}) };
  table.changed();
  card.say({
    heading: copied
      ? t("This link to your position is copied")
      : t("Copy this link to your position"),
    text: url,
    offers: "share" in navigator ? [send] : [],
  });
}
