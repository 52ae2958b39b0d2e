// Fails if the pupils' page uses anything that iOS 12 lacks, where older iPads stop. `tsc` holds the standard library.

import { readdirSync, readFileSync } from "node:fs";
import { parse } from "acorn";
import doiuse from "doiuse";
import postcss from "postcss";

const FOLDER = new URL("../../src/class/page/", import.meta.url);
/** The page works without these: `touch-action` and `:focus-visible` only add to it. */
const HARMLESS = ["pointer", "css-focus-visible"];
/** What the parsers cannot see: parts of features that iOS 12 has, and the browser's own objects. */
const LACKING =
  /clamp\(|aspect-ratio:\s*\d+;|\binset:|\bdvh\b|pointer(down|move|up|cancel)|PointerEvent|replaceChildren|ResizeObserver/;

const faults = [];
for (const name of readdirSync(FOLDER)) {
  const text = readFileSync(new URL(name, FOLDER), "utf8");
  const lacking = text.match(LACKING);
  if (lacking) faults.push(`${name}: iOS 12 has no ${lacking[0]}`);
  if (name.endsWith(".js")) {
    try {
      parse(text, { ecmaVersion: 2019, sourceType: "module" });
    } catch (error) {
      faults.push(`${name}: iOS 12 cannot read this: ${error.message}`);
    }
  }
  if (name.endsWith(".css")) {
    const onFeatureUsage = ({ featureData, message }) => featureData.missing && faults.push(`${name}: ${message}`);
    const check = doiuse({ browsers: ["ios_saf 12.2-12.5"], ignore: HARMLESS, onFeatureUsage });
    await postcss([check]).process(text, { from: name });
  }
}
if (faults.length > 0) {
  console.error(faults.join("\n"));
  process.exit(1);
}
