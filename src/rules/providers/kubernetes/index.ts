import type { Rule } from "../../../rehearsal/rule.js";
import { kubernetesManifestTooEarly } from "./manifest-too-early.js";
import { kubernetesNoHost } from "./no-host.js";
import { kubernetesNoToken } from "./no-token.js";
import { kubernetesTokenExpires } from "./token-expires.js";

export const KUBERNETES_RULES: readonly Rule[] = [
  kubernetesNoToken,
  kubernetesNoHost,
  kubernetesTokenExpires,
  kubernetesManifestTooEarly,
];
