// `tools/bundle.js` makes these modules from the add-ons that package.json lists.

/** What each add-on registers. */
declare module "all-addons" {
  const addons: import("./addon").Addon[];
  export default addons;
}
/** The functions that add-ons add to the public API. */
declare module "addon-exports" {}
