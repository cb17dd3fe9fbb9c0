/** Long enough to be efficient, and short enough to leave half of a frame for drawing. */
export const SLICE_MS = 6;
/** How much of a frame may be busy. The rest is for work that runs over its time. */
const BUSY_MS = 10;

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

/** Waits until the next frame has been drawn, and gives the milliseconds that other work may still take of it. */
export async function restOfFrame(): Promise<number> {
  const began = await new Promise(requestAnimationFrame);
  await yieldToBrowser();
  return began + BUSY_MS - performance.now();
}
