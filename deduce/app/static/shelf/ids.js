// Makes ids for games and tabs, as 16 hex digits.

/** @param {bigint} bits */
const hex = (bits) => bits.toString(16).padStart(16, "0");

// Not `randomUUID`, which a page served over plain HTTP to a phone does not have.
export const randomId = () => hex(crypto.getRandomValues(new BigUint64Array(1))[0]);

/**
 * Returns a hash of the text (FNV-1a), so that every tab gives the same text the same id.
 * @param {string} text
 */
export function idFromText(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hex(hash);
}
