/** Text with a lightness above this, from 0 to 1, is taken to stand on a dark background. */
const LIGHT_TEXT = 0.7;

/**
 * Many sites turn dark without declaring a `color-scheme`. The colour of their text then gives the scheme. `sizer`
 * inherits that colour in the Oklab space, whose first number is the lightness.
 */
export function followPageTheme(host: HTMLElement, sizer: HTMLElement): void {
  const lightness = Number(/oklab\(([\d.]+)/.exec(getComputedStyle(sizer).color)?.[1]);
  const isDark = lightness > LIGHT_TEXT && getComputedStyle(host).colorScheme === "normal";
  sizer.style.colorScheme = isDark ? "dark" : "";
}
