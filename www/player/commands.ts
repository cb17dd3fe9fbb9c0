import { SPEEDS } from "./clock";
import type { Player } from "./player";

export interface Command {
  /** As `KeyboardEvent.key` gives them, with letters in lower case. */
  keys: string[];
  run(player: Player): unknown;
  /** Set for commands that do not move the run. */
  worksInPractice?: true;
  /** Whether the run cannot move any further in this command's direction. A remote's key then goes to the host page. */
  isAtLimit?(player: Player): boolean;
}

function changeSpeed(player: Player, direction: 1 | -1): void {
  const speeds = direction > 0 ? SPEEDS : SPEEDS.toReversed();
  const speed = speeds.find((speed) => direction * speed > direction * player.presentation.speed);
  if (speed) player.change({ speed: speed === Infinity ? "max" : String(speed) });
}

/** What the buttons and the keys do. A command's name is also the key of its label in the locales. */
export const COMMANDS = {
  play: { keys: [" "], run: (player) => (player.isPlaying ? player.pause() : player.play()) },
  next: {
    keys: ["ArrowRight", "PageDown"],
    run: (player) => player.stepBy(1),
    isAtLimit: ({ transport, isPlaying }) => transport.isAtEnd && !isPlaying,
  },
  previous: {
    keys: ["ArrowLeft", "PageUp"],
    run: (player) => player.stepBy(-1),
    isAtLimit: ({ step, isPlaying }) => step === 0 && !isPlaying,
  },
  over: { keys: ["ArrowDown", "o"], run: (player) => player.go("over") },
  out: { keys: ["ArrowUp", "u"], run: (player) => player.go("out") },
  nextSolution: { keys: ["n"], run: (player) => player.go("nextSolution") },
  previousSolution: { keys: ["p"], run: (player) => player.go("previousSolution") },
  restart: { keys: ["Home", "r"], run: (player) => player.go({ step: 0 }) },
  last: { keys: ["End"], run: (player) => player.go({ step: Infinity }) },
  faster: { keys: ["+", "="], run: (player) => changeSpeed(player, 1) },
  slower: { keys: ["-"], run: (player) => changeSpeed(player, -1) },
  fullscreen: { keys: ["f"], run: ({ host }) => host.toggleFullscreen(), worksInPractice: true },
  keys: { keys: ["?"], run: ({ overlays }) => overlays.toggle("keys"), worksInPractice: true },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;
