import type { Screen } from "../views/screen";
import { SPEEDS } from "./playback";

interface Command {
  /** As `KeyboardEvent.key` gives them, with letters in lower case. */
  keys: string[];
  run(screen: Screen): unknown;
}

function setSpeed(screen: Screen, speed: number | undefined): void {
  if (speed) screen.set({ speed: speed === Infinity ? "max" : String(speed) });
}

/** What the buttons and the keys do. Each name is also that of its label. */
export const COMMANDS = {
  play: { keys: [" "], run: ({ player }) => (player.isPlaying ? player.pause() : player.play()) },
  next: { keys: ["ArrowRight", "PageDown"], run: ({ player }) => player.stepBy(1) },
  previous: { keys: ["ArrowLeft", "PageUp"], run: ({ player }) => player.stepBy(-1) },
  over: { keys: ["ArrowDown", "o"], run: ({ player }) => player.go("over") },
  out: { keys: ["ArrowUp", "u"], run: ({ player }) => player.go("out") },
  nextSolution: { keys: ["n"], run: ({ player }) => player.go("next-solution") },
  previousSolution: { keys: ["p"], run: ({ player }) => player.go("previous-solution") },
  restart: { keys: ["Home", "r"], run: ({ player }) => player.go("step", 0) },
  last: { keys: ["End"], run: ({ player }) => player.go("step", Infinity) },
  faster: {
    keys: ["+", "="],
    run: (screen) =>
      setSpeed(
        screen,
        SPEEDS.find((speed) => speed > screen.player.presentation.speed),
      ),
  },
  slower: {
    keys: ["-"],
    run: (screen) =>
      setSpeed(
        screen,
        SPEEDS.findLast((speed) => speed < screen.player.presentation.speed),
      ),
  },
  fullscreen: {
    keys: ["f"],
    run: ({ host }) => {
      if (document.fullscreenEnabled)
        return host.matches(":fullscreen") ? document.exitFullscreen() : host.requestFullscreen();
    },
  },
  keys: { keys: ["?"], run: (screen) => screen.open("keys") },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

/** Runs the command for a key, unless the control in focus has its own use for it. */
export function pressKey(screen: Screen, event: KeyboardEvent): void {
  const target = event.composedPath()[0] as HTMLElement;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (event.key === "Escape") {
    if (screen.sheet) screen.open(undefined);
    else if (screen.player.progress !== undefined) screen.player.cancelSeek();
    else target.blur();
    return;
  }
  // A clicker must work wherever the focus was left, and a menu that was just used has up and down.
  const isClicker = event.key.startsWith("Page") || (target.matches("select") && /^Arrow[LR]/.test(event.key));
  const isTyping = target.matches("input:not([type=checkbox]), select, textarea") || target.isContentEditable;
  const isPressing = event.key === " " && target.matches("button, input, a");
  if ((isTyping && !isClicker) || isPressing) return;
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  if (screen.player.practice && !["f", "?"].includes(key)) {
    pressInPractice(screen, event);
    return;
  }
  const command: Command | undefined = Object.values(COMMANDS).find(({ keys }) => keys.includes(key));
  if (!command) return;
  event.preventDefault();
  command.run(screen);
}

/** A choice is picked by typing it, if it is one character. Backspace backtracks. */
function pressInPractice({ player }: Screen, event: KeyboardEvent): void {
  const typed = (player.lane?.state.choices ?? []).map(({ value }) => String(value) === event.key);
  // Of equal choices, the first that is open is meant.
  const open = player.lane?.state.choices.findIndex(
    ({ outcome }, position) => typed[position] && outcome === "untried",
  );
  if (event.key !== "Backspace" && !typed.includes(true)) return;
  event.preventDefault();
  player.answer(event.key === "Backspace" ? undefined : Math.max(open ?? 0, typed.indexOf(true)));
}
