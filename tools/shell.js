// Runs the programs that the build and the tests need.
import { execFileSync, spawnSync } from "node:child_process";
import { statSync } from "node:fs";

/** Runs a program with its output shown, and stops the script if it fails. */
export function run(program, args, env = {}) {
  // Standard output stays free for `npm pack --json` and the like.
  const { status, error } = spawnSync(program, args, { stdio: ["inherit", 2, 2], env: { ...process.env, ...env } });
  if (error)
    console.error(`Could not run ${program}: ${error.message}. docs/architecture.md lists the tools to install.`);
  if (status !== 0) process.exit(status ?? 1);
}

/** Runs a program, and returns what it printed. */
export function outputOf(program, args) {
  return execFileSync(program, args, { encoding: "utf8", maxBuffer: Infinity });
}

/** Runs a script from an npm package. */
export function tool(path, args, env) {
  run(process.execPath, [`node_modules/${path}`, ...args], env);
}

/** Installs the npm packages, unless they are as new as the lock file. */
export function installPackages() {
  const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed("node_modules/.package-lock.json") >= Math.max(1, changed("package-lock.json") - 5000)) return;
  if (!process.env.npm_execpath)
    throw new Error("The packages have to be installed. Run this through npm: npm run build.");
  const options = ["--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"];
  run(process.execPath, [process.env.npm_execpath, "ci", ...options]);
}
