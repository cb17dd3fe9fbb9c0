// Brings the player that a link points at into view.

/** How long the page's layout may still change after its players are ready. */
const SETTLING_MS = 1500;
const READER_INPUT = ["wheel", "pointerdown", "keydown"];

/**
 * Scrolls to a player, and again whenever the page or any player is resized, since players get their heights only when
 * first drawn. This stops once the layout has settled, or as soon as the reader does anything.
 */
export function scrollToPlayer(player: HTMLElement): void {
  const players = [...document.querySelectorAll<HTMLElement & { ready?: Promise<unknown> }>(player.localName)];
  const resizeObserver = new ResizeObserver(() => player.scrollIntoView({ behavior: "instant" }));
  for (const box of [document.body, player, ...players]) resizeObserver.observe(box);

  const listeners = new AbortController();
  const stop = (): void => {
    resizeObserver.disconnect();
    listeners.abort();
  };
  for (const type of READER_INPUT) {
    addEventListener(type, stop, { capture: true, passive: true, signal: listeners.signal });
  }
  Promise.allSettled(players.map(({ ready }) => ready)).then(() => setTimeout(stop, SETTLING_MS));
}
