import type { Rule } from "../../rehearsal/rule.js";
import { concurrentWrites } from "./concurrent-writes.js";
import { iamPropagationRace } from "./iam-propagation-race.js";
import { removalHasNoEffect } from "./removal-has-no-effect.js";
import { replacedByNewDefault } from "./replaced-by-new-default.js";
import { tagsAppearAtApply } from "./tags-appear-at-apply.js";

export const PROVIDER_RULES: readonly Rule[] = [
  iamPropagationRace,
  concurrentWrites,
  replacedByNewDefault,
  removalHasNoEffect,
  tagsAppearAtApply,
];
