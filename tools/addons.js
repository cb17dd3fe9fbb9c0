// The add-ons that take part in this command. docs/architecture.md says which files each must have.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { addons = [] } = JSON.parse(readFileSync("package.json", "utf8"));

/** Their folders. The option `--core` leaves them all out. */
export const ADDONS = process.argv.includes("--core") ? [] : addons;

/** Calls the default export of `tools/<name>.js` in each add-on, in turn. */
export async function runAddonScripts(name) {
  for (const addon of ADDONS) {
    const script = await import(pathToFileURL(`${addon}/tools/${name}.js`));
    await script.default();
  }
}
