import { parseAddress, parseCidr } from "../languages/cidr.js";
import { isFoundIn } from "./patterns.js";
import type { Demand, Form } from "./table.js";

/** Each lets pass all that the provider does, and some of what it does not. */
const MAY_BE: Readonly<Record<Form, (text: string) => boolean>> = {
  arn: (text) => /^arn:([^:]*:){4}/.test(text),
  json: isJson,
  cidr: (text) => parseCidr(text) !== undefined || /^[\da-f.]*:[\da-f.:]*\/\d+$/i.test(text),
  address: (text) => parseAddress(text) !== undefined || /^[\da-f.]*:[\da-f.:]*$/i.test(text),
  account: (text) => /^\d{12}$/.test(text),
  time: (text) => /^\d{4}-\d\d-\d\dT\d\d?:\d\d:\d\d([.,]\d+)?(Z|[+-]\d\d:\d\d)$/i.test(text),
};

/** Whether a value certainly fails a demand. For a size, the value is the number of elements. */
export function breaks(demand: Demand, value: string | number): boolean {
  const text = String(value);
  switch (demand.kind) {
    case "filled":
      return text === "";
    case "oneOf":
      return !demand.values.some((each) =>
        demand.anyCase ? each.toLowerCase() === text.toLowerCase() : each === text,
      );
    case "multiple":
      return typeof value === "number" && value % demand.of !== 0;
    case "pattern":
      return isFoundIn(demand.pattern, text) === Boolean(demand.negated);
    case "form":
      return !MAY_BE[demand.form](text);
    case "length": {
      // Some validators count bytes, and some characters.
      const { min = 0, max = Infinity } = demand;
      return Buffer.byteLength(text) < min || (text.length > max && [...text].length > max);
    }
    default: {
      const { min = -Infinity, max = Infinity } = demand;
      return /^-?\d+(\.\d+)?$/.test(text) && (Number(text) < min || Number(text) > max);
    }
  }
}

function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}
