/**
 * A `click` listener for a group of buttons that move or vanish when one is pressed. The second click of a double
 * click would land on whatever button has taken its place, so that click is dropped.
 */
export const IGNORE_DOUBLE_CLICK = {
  capture: true,
  handleEvent(event: MouseEvent): void {
    if (event.detail < 2 || !(event.target as Element).closest("button")) return;
    event.stopPropagation();
    event.preventDefault();
  },
};
