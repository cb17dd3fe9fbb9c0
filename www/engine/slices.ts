/** Long enough to be efficient, and short enough to leave half of a frame for drawing. */
export const SLICE_MS = 6;

/** Lets the browser draw and take input. A timer would add 4 ms, or a second in a hidden tab. */
export function yieldToBrowser(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
