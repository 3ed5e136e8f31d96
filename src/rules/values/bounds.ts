import { entryOf, remembered } from "../../base/collections.js";
import { counted } from "../../base/wording.js";
import { describeCharacters, describeMismatch, quotePattern } from "../../catalog/checks/forms.js";
import type { ValueLimit } from "../../catalog/checks/limits.js";
import { isVague } from "../../value/paths.js";
import { lengthRange, partsOf, show } from "../../value/text.js";
import { isList, isObject, isUnknown, Symbolic, Template, type Value } from "../../value/value.js";

/** A pattern may take cubic time, so it is tried only on strings up to this long. */
const LONGEST_MATCHED = 512;

export interface Bounds extends Omit<ValueLimit, "error"> {
  /** A string that only has a match of this somewhere in it may be accepted too. */
  readonly partialPattern?: RegExp;
  /** `characters` and `pattern` may be narrower than what AWS accepts. */
  readonly formInDoubt?: boolean;
}

/** How a value breaks its bounds. */
export interface Breach {
  /** What the value is like, to follow its name: "is 70 characters long". It tells something of the value. */
  readonly is: string;
  /** The same for a sensitive value. */
  readonly isSecretly: string;
  /** To follow "must": "have at most 64 characters". */
  readonly must: string;
  readonly kind: "length" | "range" | "size" | "form";
  /** AWS may accept it after all. */
  readonly doubtful?: boolean;
  /** It depends on what the random provider draws. */
  readonly random?: boolean;
}

const strangers = new Map<string, RegExp>();
const anchored = new Map<RegExp, RegExp>();

export function breachOf(value: Value, bounds: Bounds): Breach | undefined {
  if (isList(value)) return sizeBreach(value.length, value.some(mayMerge), bounds);
  if (isObject(value)) return sizeBreach(Object.values(value).filter((entry) => entry !== null).length, false, bounds);
  if (typeof value === "boolean" || value === null) return undefined;
  return rangeBreach(value, bounds) ?? lengthBreach(value, bounds) ?? formBreach(value, bounds);
}

/** Two elements of a set that are not known yet may turn out to be one. */
function mayMerge(item: Value): boolean {
  return isUnknown(item) && isVague(item);
}

function sizeBreach(
  size: number,
  doubtful: boolean,
  { minItems = 0, maxItems = Infinity }: Bounds,
): Breach | undefined {
  if (size === 0 || (size >= minItems && size <= maxItems)) return undefined;
  const many = size > maxItems;
  return {
    kind: "size",
    is: `has ${counted(size, "entry")}`,
    isSecretly: `has too ${many ? "many" : "few"} entries`,
    must: many ? `have at most ${counted(maxItems, "entry")}` : `have at least ${counted(minItems, "entry")}`,
    doubtful: doubtful && many,
  };
}

function rangeBreach(value: Value, { min = -Infinity, max = Infinity }: Bounds): Breach | undefined {
  if (min === -Infinity && max === Infinity) return undefined;
  const number = typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
  if (typeof number !== "number" || (number >= min && number <= max)) return undefined;
  const must = number > max ? `be at most ${max}` : `be at least ${min}`;
  return { kind: "range", is: `is ${number}`, isSecretly: "is out of range", must };
}

function lengthBreach(value: Value, { minLength = 0, maxLength = Infinity }: Bounds): Breach | undefined {
  const [units, most] = typeof value === "string" ? [value.length, value.length] : lengthRange(value);
  if (most < minLength && most > 0) {
    const is = `is ${units < most ? "at most " : ""}${counted(most, "character")} long`;
    return { kind: "length", is, isSecretly: "is too short", must: `have at least ${minLength} characters` };
  }
  if (units <= maxLength) return undefined;
  // Services differ on whether a character beyond U+FFFF counts once or twice.
  const least = units - (knownText(value).match(/[\ud800-\udbff]/g)?.length ?? 0);
  const is = `${isUnknown(value) ? "will be" : "is"} ${units < most ? "at least " : ""}${least} characters long`;
  return least > maxLength
    ? { kind: "length", is, isSecretly: "is too long", must: `have at most ${maxLength} characters` }
    : undefined;
}

function formBreach(
  value: Value,
  { characters, pattern, partialPattern, must, formInDoubt }: Bounds,
): Breach | undefined {
  if (characters === undefined && pattern === undefined) return undefined;
  const stranger = characters === undefined ? undefined : strangerIn(knownText(value), characters);
  if (stranger !== undefined) {
    return {
      kind: "form",
      is: `contains ${describeCharacter(stranger)}`,
      isSecretly: "contains a character that is not allowed",
      must: must ?? classInWords(characters),
      doubtful: formInDoubt,
    };
  }
  const drawn = characters === undefined || !isUnknown(value) ? undefined : strangerIn(alphabetsIn(value), characters);
  if (drawn !== undefined) {
    const is = `is drawn at random from characters that include ${describeCharacter(drawn)}`;
    return {
      kind: "form",
      is,
      isSecretly: "is drawn at random and may hold a character that is not allowed",
      must: must ?? classInWords(characters),
      doubtful: true,
      random: true,
    };
  }
  if (!pattern || typeof value !== "string" || value.length > LONGEST_MATCHED || matchesWhole(pattern, value))
    return undefined;
  return {
    kind: "form",
    is: `is ${show(value)}`,
    isSecretly: "has the wrong form",
    must:
      must ??
      describeMismatch(pattern.source, (text) => matchesWhole(pattern, text), value) ??
      quotePattern(pattern.source),
    doubtful: formInDoubt || partialPattern?.test(value),
  };
}

function classInWords(characters = ""): string {
  return describeCharacters((character) => !strangerTo(characters).test(character));
}

function knownText(value: Value): string {
  if (!(value instanceof Template)) return isUnknown(value) ? "" : String(value);
  return partsOf(value)
    .filter((part) => typeof part === "string")
    .join("");
}

function alphabetsIn(value: Value): string {
  return partsOf(value)
    .map((part) => (part instanceof Symbolic ? (part.details.alphabet ?? "") : ""))
    .join("");
}

/** Unicode's classes take a millisecond to compile, and most texts pass with their ASCII part. */
function strangerIn(text: string, characters: string): string | undefined {
  return strangerTo(asciiPartOf(characters)).test(text) ? strangerTo(characters).exec(text)?.[0] : undefined;
}

const ASCII_PARTS: Readonly<Record<string, string>> = { L: "a-zA-Z", N: "0-9", Z: "\\x20" };

const asciiPartOf = remembered((characters) =>
  characters.startsWith("^")
    ? characters
    : characters.replace(/(?<!\\)\\p\{([LNZ])\}/g, (whole, name: string) => ASCII_PARTS[name] ?? whole),
);

/** Matches a character outside the class. */
function strangerTo(characters: string): RegExp {
  return entryOf(strangers, characters, () => {
    const source = characters.startsWith("^") ? `[${characters.slice(1)}]` : `[^${characters}]`;
    try {
      return new RegExp(source, "u");
    } catch {
      // Escapes such as `\:` are allowed only without the flag.
      return new RegExp(source);
    }
  });
}

function matchesWhole(pattern: RegExp, text: string): boolean {
  return entryOf(anchored, pattern, () => new RegExp(`^(?:${pattern.source})$`, pattern.flags)).test(text);
}

function describeCharacter(character: string): string {
  if (character === " ") return "a space";
  const code = character.codePointAt(0) ?? 0;
  return code < 0x80 ? show(character) : `${show(character)} (U+${code.toString(16).toUpperCase().padStart(4, "0")})`;
}
