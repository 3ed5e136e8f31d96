import type { Rule } from "../../rehearsal/rule.js";
import { invalidValue } from "./invalid-value.js";
import { notOffered } from "./not-offered.js";
import { lateValidation } from "./validators/late-validation.js";
import { wrongKindOfValue } from "./wrong-kind-of-value.js";

export const VALUE_RULES: readonly Rule[] = [invalidValue, notOffered, wrongKindOfValue, lateValidation];
