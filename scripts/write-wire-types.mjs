// Writes clients/js/wire.d.ts from protocol/schema.json.
// With --check it changes nothing, and fails unless the file is current.
import { readFileSync, writeFileSync } from "node:fs";
import { compile } from "json-schema-to-typescript";

const SCHEMA = new URL("../protocol/schema.json", import.meta.url);
const TYPES = new URL("../clients/js/wire.d.ts", import.meta.url);

const schema = JSON.parse(readFileSync(SCHEMA, "utf8"));
const types = await compile({ ...schema, title: "Frame" }, "Frame", {
  bannerComment: "// Made from protocol/schema.json by `make spec`. Do not edit.",
  // Otherwise a misspelt field would pass as one that a later version may add.
  additionalProperties: false,
  ignoreMinAndMaxItems: true,
  style: { printWidth: 100, bracketSpacing: true },
});

if (!process.argv.includes("--check")) writeFileSync(TYPES, types);
else if (readFileSync(TYPES, "utf8") !== types) {
  console.error("clients/js/wire.d.ts is not what protocol/schema.json gives. Run: make spec");
  process.exitCode = 1;
}
