// Runs slow work that can be cancelled. Starting new work cancels the work before it.

export class CancellableTask {
  /** @type {AbortController | null} */
  #running = null;
  #onBusy;
  #dialog;

  /**
   * @param {(busy: boolean) => void} onBusy
   * @param {HTMLDialogElement} [dialog] Closing it stops the work.
   */
  constructor(onBusy, dialog) {
    this.#onBusy = onBusy;
    this.#dialog = dialog;
    // The close event is delayed, and the dialog may be open again by the time it fires.
    dialog?.addEventListener("close", () => dialog.open || this.stop());
  }

  get busy() {
    return Boolean(this.#running);
  }

  stop() {
    this.#running?.abort();
    this.#running = null;
    this.#onBusy(false);
  }

  /**
   * Cancels any earlier work, and runs `work`. Returns its result, or null if it fails or is
   * cancelled.
   * @template Result
   * @param {(signal: AbortSignal) => Promise<Result>} work
   * @param {(error: unknown) => void} onFailure
   * @returns {Promise<Result | null>}
   */
  async run(work, onFailure) {
    this.#running?.abort();
    const own = new AbortController();
    this.#running = own;
    this.#onBusy(true);
    const [outcome] = await Promise.allSettled([work(own.signal)]);
    if (own.signal.aborted) return null;
    this.#running = null;
    this.#onBusy(false);
    if (this.#dialog?.open === false) return null;
    if (outcome.status === "fulfilled") return outcome.value;
    onFailure(outcome.reason);
    return null;
  }
}
