import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { dataFile, loadEntry, loadTable } from "../../src/base/tables.js";

test.each(["limits", "references"])("each entry of %s reads alone as it does in its table", (folder) => {
  const names = readdirSync(dataFile(folder)).map((file) => `${folder}/${file}`);
  expect(names.length).toBeGreaterThan(50);
  for (const name of names.filter((each) => each.endsWith(".json"))) {
    for (const [type, entry] of Object.entries(loadTable(name))) expect(loadEntry(name, type)).toEqual(entry);
    expect(loadEntry(name, "aws_no_such_type")).toBeUndefined();
  }
});
