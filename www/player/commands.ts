import { SPEEDS } from "./clock";
import type { Player } from "./player";

export interface Command {
  /** As `KeyboardEvent.key` gives them, with letters in lower case. */
  keys: string[];
  run(player: Player): unknown;
  /** Whether it does nothing to the run, and so also works in practice. */
  leavesRun?: true;
  /** Whether the run has no more to give in its direction, so that its key is free for the page. */
  isSpent?(player: Player): boolean;
}

function changeSpeed(player: Player, direction: 1 | -1): void {
  const speeds = direction > 0 ? SPEEDS : SPEEDS.toReversed();
  const speed = speeds.find((speed) => direction * speed > direction * player.presentation.speed);
  if (speed) player.change({ speed: speed === Infinity ? "max" : String(speed) });
}

/** What the buttons and the keys do. Each name is also that of its label. */
export const COMMANDS = {
  play: { keys: [" "], run: (player) => (player.isPlaying ? player.pause() : player.play()) },
  next: {
    keys: ["ArrowRight", "PageDown"],
    run: (player) => player.stepBy(1),
    isSpent: ({ transport, isPlaying }) => transport.isAtEnd && !isPlaying,
  },
  previous: {
    keys: ["ArrowLeft", "PageUp"],
    run: (player) => player.stepBy(-1),
    isSpent: ({ step, isPlaying }) => step === 0 && !isPlaying,
  },
  over: { keys: ["ArrowDown", "o"], run: (player) => player.go("over") },
  out: { keys: ["ArrowUp", "u"], run: (player) => player.go("out") },
  nextSolution: { keys: ["n"], run: (player) => player.go("nextSolution") },
  previousSolution: { keys: ["p"], run: (player) => player.go("previousSolution") },
  restart: { keys: ["Home", "r"], run: (player) => player.go({ step: 0 }) },
  last: { keys: ["End"], run: (player) => player.go({ step: Infinity }) },
  faster: { keys: ["+", "="], run: (player) => changeSpeed(player, 1) },
  slower: { keys: ["-"], run: (player) => changeSpeed(player, -1) },
  fullscreen: { keys: ["f"], run: ({ host }) => host.toggleFullscreen(), leavesRun: true },
  keys: { keys: ["?"], run: ({ overlays }) => overlays.toggle("keys"), leavesRun: true },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
