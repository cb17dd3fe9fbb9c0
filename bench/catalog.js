// The rows of the benchmark that follow the catalog: each problem with each strategy, beside JavaScript.
import { startEngine } from "../tools/declarations.js";
import { INPUTS } from "./inputs.js";

/** Every combination of the settings that change a problem's tree. */
function strategiesOf({ fields }) {
  const varied = fields.filter(({ name, strategy, form }) => (strategy && !form.method) || name === "form");
  const extend = (strategies, { name, form }) =>
    strategies.flatMap((strategy) => (form.allowed ?? [false, true]).map((value) => ({ ...strategy, [name]: value })));
  const hasNoEffect = (strategy) => (field) =>
    strategy[field.name] !== field.default && field.replacedBy.some((word) => Object.values(strategy).includes(word));
  return varied.reduce(extend, [{}]).filter((strategy) => !varied.some(hasNoEffect(strategy)));
}

function titleOf(problem, strategy) {
  const words = Object.entries(strategy).map(([name, value]) => (value === true ? name : value));
  return [problem, ...words.filter(Boolean)].join(" ");
}

const catalog = (await startEngine()).catalog();
const settingsOf = (problem, strategy, isSmall) =>
  INPUTS[problem] && { problem, ...strategy, ...INPUTS[problem](strategy, isSmall) };

const searches = catalog.flatMap((entry) =>
  strategiesOf(entry).map((strategy) => [titleOf(entry.name, strategy), settingsOf(entry.name, strategy, false)]),
);

/** The generators have no bounds, and check queens by three sets. */
const GENERATED = { queens: { check: "sets" }, knapsack: { bound: "none" }, tsp: { bound: "none" } };

export default [
  ...searches.map(([title, settings]) => [`totals: ${title}`, "totalsAgainstSolver", settings]),
  ...searches.map(([title, settings]) => [`solution: ${title}`, "solutionAgainstSolver", settings]),
  ...catalog.map(({ name }) => [
    `iterate: ${name}`,
    "iterateAgainstGenerator",
    settingsOf(name, GENERATED[name] ?? {}, true),
  ]),
];
