// The three places where a player can be: its own page, an embed, and a frame.

/** Each opens a player with these settings, and gives it with a way to reload the tab. */
export const PLACES = {
  async page({ page, open }, query) {
    await open(query);
    return [page, () => page.reload()];
  },
  async embed({ page, host }, query) {
    const attributes = [...new URLSearchParams(query)].map(([name, text]) => `${name}="${text}"`);
    await host(`<backtrack-viz ${attributes.join(" ")}></backtrack-viz>`);
    return [page, () => page.reload()];
  },
  async iframe({ page, host }, query) {
    await host(`<iframe src="/backtrack-viz.html#${query}" width="1300" height="720"></iframe>`);
    return [page.frameLocator("iframe"), () => page.reload()];
  },
};
