// The undo and redo keys, Z and Y with or without Ctrl, for both the game and the editor.

/**
 * Gives -1 for undo, 1 for redo, and 0 for any other key.
 * @param {KeyboardEvent} event
 */
export function undoDirection({ key, shiftKey, altKey }) {
  if (altKey) return 0;
  if (key.toLowerCase() === "z") return shiftKey ? 1 : -1;
  return key.toLowerCase() === "y" ? 1 : 0;
}
