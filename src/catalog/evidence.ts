/**
 * Where a fact was read:
 * - `preflight:SERVICE/RULE`: cdk-preflight reproduced the refusal on AWS.
 * - `localstack:SERVICE/FILE`: LocalStack recorded AWS's answer.
 * - `test:SERVICE/FILE.go`: an acceptance test of the provider expects the error.
 * - `report:URL`: a user's log shows it.
 * - `provider:PACKAGE/FUNCTION`: the provider's source. A method is `PACKAGE/TYPE.METHOD`.
 * - `probe:VERSION`: that version of the provider refused it when it was asked.
 * - `api:SERVICE-VERSION/OPERATION`: AWS's API model.
 * - `handler:SERVICE-TYPE`: the permissions of CloudFormation's handlers for that type.
 * - `guide:PATH`: a page under docs.aws.amazon.com.
 * - `page:URL`: any other manual, such as Terraform's.
 * - `unverified`: no source was found, so the check only warns.
 */
export type Evidence = `${keyof typeof ORIGINS}:${string}` | "unverified";

export type EvidenceKind = "seen" | "provider" | "documented" | "dated" | "unverified";

/** The evidence for a fact, and whether the fact can go stale. */
export interface Grounds {
  readonly evidence: Evidence;
  /** The day on which a list or a quota that goes stale was read. It only warns, unless the account confirms it. */
  readonly dated?: string;
  /** AWS has retired what the dated list names, and will not take it again, so it is an error. */
  readonly retired?: true;
}

interface SourceKind {
  readonly kind: EvidenceKind;
  readonly says: string;
  readonly url: (place: string) => string;
}

const GITHUB = "https://github.com";
const PROVIDER_SOURCE = `${GITHUB}/lonegunmanb/terraform-provider-aws-index/blob/2f6e22c42/index/internal/service`;

const ORIGINS = {
  preflight: {
    kind: "seen",
    says: "cdk-preflight reproduced it on AWS",
    url: (rule) => `${GITHUB}/badmintoncryer/cdk-preflight/tree/main/rules/${rule}`,
  },
  localstack: {
    kind: "seen",
    says: "LocalStack recorded AWS's answer",
    url: (file) => `${GITHUB}/localstack/localstack/blob/8b9a79f05/tests/aws/services/${file}.snapshot.json`,
  },
  test: {
    kind: "seen",
    says: "a test that the provider runs on AWS expects it",
    url: (file) => `${GITHUB}/hashicorp/terraform-provider-aws/blob/1a5174b137/internal/service/${file}`,
  },
  report: { kind: "seen", says: "a public report shows it", url: (url) => url },
  provider: {
    kind: "provider",
    says: "it is in the source of the AWS provider 6.58",
    url: (name) => `${PROVIDER_SOURCE}/${name.replace("/", name.includes(".") ? "/method." : "/func.")}.goindex`,
  },
  probe: {
    kind: "provider",
    says: "the AWS provider refused it when it was asked to validate it",
    url: (version) => `https://registry.terraform.io/providers/hashicorp/aws/${version}/docs`,
  },
  api: {
    kind: "documented",
    says: "AWS's API model states it",
    url: (operation) => `https://docs.aws.amazon.com/goto/WebAPI/${operation}`,
  },
  handler: {
    kind: "documented",
    says: "CloudFormation's schema of the type states it",
    url: (type) =>
      `${GITHUB}/aws-cloudformation/cfn-lint/blob/v1.10.3/src/cfnlint/data/schemas/providers/us_east_1/aws-${type}.json`,
  },
  guide: { kind: "documented", says: "AWS's guide states it", url: (page) => `https://docs.aws.amazon.com/${page}` },
  page: { kind: "documented", says: "a manual states it", url: (url) => url },
} as const satisfies Record<string, SourceKind>;

function split(evidence: Evidence): readonly [origin: SourceKind | undefined, place: string] {
  const colon = evidence.indexOf(":");
  return colon < 0
    ? [undefined, ""]
    : [ORIGINS[evidence.slice(0, colon) as keyof typeof ORIGINS], evidence.slice(colon + 1)];
}

/** Undefined for a fact that is not verified. */
export function sourceOf(evidence: Evidence): string | undefined {
  const [origin, place] = split(evidence);
  return origin?.url(place);
}

export function kindOf({ evidence, dated }: Grounds): EvidenceKind {
  const [origin] = split(evidence);
  return !origin ? "unverified" : dated === undefined ? origin.kind : "dated";
}

/** How the fact is known, as one clause. */
export function describeGrounds({ evidence, dated }: Grounds): string {
  const [origin] = split(evidence);
  return origin ? `${origin.says}${dated === undefined ? "" : `, as of ${dated}`}` : "no source for it has been found";
}

/** Why these grounds cannot carry an error. Undefined if they can. */
export function doubtAbout({ evidence, dated, retired }: Grounds): string | undefined {
  if (evidence === "unverified") return "no source confirms this check, so it only warns";
  return dated === undefined || retired ? undefined : `this held on ${dated}, and AWS may have changed it since`;
}
