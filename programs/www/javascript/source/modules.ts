// A program runs as the body of a function, where `import` and `export` are not allowed.
import type { AnyNode } from "acorn";
import type { Of } from "./tree";

/** The name by which the rewritten program knows `require`, whatever it declares itself. */
export const REQUIRE = "$bvRequire";

function declare(specifier: Of<"ImportDeclaration">["specifiers"][number], module: string): string {
  if (specifier.type !== "ImportSpecifier") return `const ${specifier.local.name}=${module};`;
  const { imported, local } = specifier;
  return `const{${imported.type === "Identifier" ? imported.name : imported.raw}:${local.name}}=${module};`;
}

/** The same in CommonJS, or nothing if `node` is not module syntax. */
export function importAsRequire(node: AnyNode, codeOf: (node: AnyNode) => string): string | undefined {
  switch (node.type) {
    case "ImportDeclaration":
      return node.specifiers.map((specifier) => declare(specifier, `${REQUIRE}(${node.source.raw})`)).join("");
    case "ImportExpression":
      return `Promise.resolve((${codeOf(node.source)})).then(${REQUIRE})`;
    case "MetaProperty":
      return node.meta.name === "import" ? '({url:"file:///main.js",main:true})' : undefined;
    case "ExportNamedDeclaration":
      return node.declaration ? codeOf(node.declaration) : "";
    case "ExportDefaultDeclaration": {
      const isNamed = node.declaration.type.endsWith("Declaration") && "id" in node.declaration && node.declaration.id;
      return isNamed ? codeOf(node.declaration) : `module.exports=(${codeOf(node.declaration)})`;
    }
    case "ExportAllDeclaration":
      return "";
    default:
      return undefined;
  }
}
