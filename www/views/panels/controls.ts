import { html, nothing, type TemplateResult } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { count } from "../../locales/format";
import { SPEEDS } from "../../player/clock";
import { COMMANDS, type CommandName } from "../../player/commands";
import { select } from "../fields";
import { type Icon, icon, iconButton } from "../icons";
import { hiddenHeading } from "../navigation";
import { isPhone, type View } from "../view";
import { timeline } from "./timeline";

/** The commands in the second row of controls, which the reader opens. */
const JUMPS = ["restart", "over", "out", "previousSolution", "nextSolution", "last"] as const;

/** The usual speeds, and the current one if it is not among them. */
function speedMenu(view: View): TemplateResult {
  const { t, player } = view;
  const keyword = (speed: number): string => (speed === Infinity ? "max" : String(speed));
  const speeds = [...new Set([...SPEEDS, player.presentation.speed])].sort((a, b) => a - b);
  const options = speeds.map((speed): [string, string] => [
    keyword(speed),
    speed === Infinity ? t.fastest : t.perSecond(Number.isInteger(speed) ? count(speed) : String(speed)),
  ]);
  return select(
    t.speed,
    options,
    keyword(player.presentation.speed),
    (speed) => view.player.change({ speed }),
    "speed",
  );
}

/** The second row. It stays open, since a reader often makes the same jump several times. */
function moreControls(view: View, speed: unknown): TemplateResult {
  const { t, player } = view;
  const jump = (name: (typeof JUMPS)[number]): TemplateResult =>
    isPhone(view.size)
      ? iconButton(name, t[name], () => COMMANDS[name].run(player))
      : html`<button class="quiet" @click=${() => COMMANDS[name].run(player)}>${icon(name)}${t[name]}</button>`;
  return html`<div class="more-controls" role="group" aria-label=${t.moreControls}>${JUMPS.map(jump)}${speed}</div>`;
}

export function controls(view: View): TemplateResult {
  const { t, player } = view;
  // Of two runs, the longer sets the timeline.
  const lane = player.lanes.reduce((a, b) => (b.run.known.steps > a.run.known.steps ? b : a));
  const button = (name: CommandName & Icon): TemplateResult =>
    iconButton(name, t[name], () => COMMANDS[name].run(view.player), name);
  const action = player.isPlaying ? "pause" : "play";
  const total = count(lane.run.known.steps) + (lane.run.isCounted ? "" : "+");
  const counting = html`<button class="link" @click=${() => player.toggleCounting(lane)}>
    ${lane.isCounting ? t.stopCounting : t.keepCounting}
  </button>`;
  const { showsMoreControls } = player.overlays;
  const speed = guard([t, player.presentation], () => speedMenu(view));
  // A narrow player needs the first row for the timeline.
  const [speedOnShow, speedUnderMore] = view.size === "narrow" ? [nothing, speed] : [speed, nothing];
  return html`<div class="controls" part="controls">
    ${hiddenHeading(t.parts.controls)}
    <div class="buttons">
      ${button("previous")}
      <button class="primary" aria-label=${t[action]} @click=${() => COMMANDS.play.run(view.player)}>
        ${icon(action)}<span>${t[action]}</span>
      </button>
      ${button("next")}
    </div>
    ${speedOnShow} ${timeline(view, lane, t.stepOf(count(player.step), total))}
    <div class="position" .style=${`min-width:${total.length + 2}ch`}>
      <b>${count(player.step)}</b><span>/ ${total}</span>${lane.run.isCounted ? nothing : counting}
    </div>
    ${view.shows("settings") || !document.fullscreenEnabled ? nothing : button("fullscreen")}
    <button class="quiet" title=${t.moreControls} aria-label=${t.moreControls} aria-expanded=${showsMoreControls}
      @click=${() => player.overlays.toggleMoreControls()}>${icon("ellipsis")}</button>
    ${showsMoreControls ? moreControls(view, speedUnderMore) : nothing}
  </div>`;
}

/** The progress of a long seek, with buttons to stop or cancel it. */
export function seekProgress({ t, player }: View): unknown {
  const { progress } = player.transport;
  if (progress === undefined) return nothing;
  return html`<p class="seeking">
    <progress aria-label=${t.timeline}></progress><span>${t.seeking(progress)}</span>
    <button @click=${() => player.go({ step: progress })}>${t.stopHere}</button>
    <button @click=${() => player.transport.cancelSeek()}>${t.cancel}</button>
  </p>`;
}
