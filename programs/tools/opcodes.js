// Writes the record's opcodes for the recorders, from their source in programs/src/recording/opcodes.rs.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const FOLDER = "build/programs";

/** A generated enum maps names to numbers, and also numbers to names. */
const members = (enumeration) => Object.entries(enumeration).filter(([, value]) => typeof value === "number");

export async function writeOpcodes() {
  const { Opcode, ObjectKind } = await import(pathToFileURL(`${FOLDER}/engine.js`));
  const typescript = Object.entries({ Opcode, ObjectKind }).map(([name, enumeration]) => {
    const list = members(enumeration).map(([member, value]) => `${member} = ${value}`);
    return `export enum ${name} { ${list.join(", ")} }\n`;
  });
  const python = [Opcode, ObjectKind].flatMap(members).map(([name, value]) => `${name.toUpperCase()} = ${value}\n`);
  writeFileSync(`${FOLDER}/opcodes.ts`, typescript.join(""));
  writeFileSync(`${FOLDER}/opcodes.py`, python.join(""));
}
