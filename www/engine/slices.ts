/** The length of one time slice of long work. It leaves at least half of a frame for drawing. */
export const SLICE_MS = 6;
/** How much of a frame may be used. The rest is a margin for work that overruns. */
const FRAME_BUDGET_MS = 10;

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

/** Waits until the next frame has been drawn, and returns the milliseconds left in its budget. */
export async function restOfFrame(): Promise<number> {
  const began = await new Promise(requestAnimationFrame);
  await yieldToBrowser();
  return began + FRAME_BUDGET_MS - performance.now();
}
