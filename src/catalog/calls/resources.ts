// The resources that a policy must name for an action. Where it is not known which one is meant, all of its kind.
import { entryOf, remembered, unique } from "../../base/collections.js";
import { actionInfo } from "../../iam/actions.js";
import { like } from "../../iam/wildcard.js";
import { partsOf } from "../../value/text.js";
import { isList, isObject, Symbolic, Template, type Value } from "../../value/value.js";
import type { Thing } from "../thing.js";
import { serviceOf } from "./actions.js";

/** A kind of resource that an action takes. */
interface Form {
  /** IAM's resource type, without what tells its variants apart. */
  readonly type: string;
  readonly arn: string;
  /** With a `*` for each variable. */
  readonly pattern: string;
  /** Its own, in order. */
  readonly variables: readonly string[];
}

/** An action of these takes one of its kinds of resource, or those that the request names, and never all. */
const ONLY_WHAT_IS_NAMED =
  /^(dynamodb|ec2|ecs|elasticache|elasticloadbalancing|events|iam|kms|lambda|logs|rds|s3|ssm)$/;
const TAKES_ANY_ONE = /Tag|Resource/;
/**
 * What a request uses though it does not name it, as the rest of its ARN. IAM's reference lists each for the action:
 * https://docs.aws.amazon.com/service-authorization/latest/reference/reference_policies_actions-resources-contextkeys.html
 */
const IMPLIED: readonly (readonly [actions: RegExp, rests: Readonly<Record<string, string>>])[] = [
  [
    /^rds:(Create|Restore|Modify)DB(Instance|Cluster)(?!Param|Snap|Endp)/,
    { og: "default*", pg: "default*", subgrp: "default*", "cluster-pg": "default*" },
  ],
  [
    /^elasticache:(Create|Modify)(CacheCluster|ReplicationGroup)/,
    { parametergroup: "default*", subnetgroup: "default*", cluster: "*" },
  ],
  [/^ecs:(Describe|Stop)ServiceDeployment/, { "service-deployment": "*" }],
  [/^ec2:RunInstances/, { image: "*", subnet: "*", "security-group": "*", "network-interface": "*", volume: "*" }],
  [/^ec2:Create(NetworkInterface|VpcEndpoint)$/, { "security-group": "*" }],
  [/^ec2:Create(NatGateway|SecurityGroup|VpcPeeringConnection)$|^ec2:AcceptVpcPeering/, { vpc: "*" }],
  [/^ec2:(Authorize|Modify)SecurityGroup/, { "security-group-rule": "*" }],
  [/^ec2:(Associate|Disassociate)Address/, { "network-interface": "*" }],
  [/^ec2:ReplaceNetworkAclAssociation/, { "network-acl": "*", subnet: "*" }],
  [/^ec2:ReplaceRouteTableAssociation/, { "route-table": "*" }],
  [/^ec2:(Detach(Volume|NetworkInterface)|ModifyNetworkInterfaceAttribute)$/, { instance: "*" }],
];
/** The arguments that hold a variable of an ARN, where they are not named after it. */
const HELD_IN: Readonly<Record<string, RegExp>> = {
  "s3 BucketName": /^bucket$/,
  "ec2 ImageId": /^(ami|image_id)$/,
  "ec2 KeyPairName": /^key_name$/,
  "ec2 SecurityGroupId": /security_group(_id)?s?$/,
  "ec2 InstanceId": /^instance(_id)?$/,
  "ec2 InternetGatewayId": /gateway_id$/,
  "ec2 VpnGatewayId": /^(vpn_)?gateway_id$/,
  "ec2 NetworkInterfaceId": /^network_interface(_id)?$/,
  "ec2 PlacementGroupName": /^placement_group$/,
  "ec2 NaclId": /network_acl_id$/,
  "ec2 LaunchTemplateId": /^launch_template$/,
  "rds ClusterParameterGroupName": /cluster_parameter_group_name$/,
  "rds DbClusterInstanceName": /cluster_identifier$/,
  "rds DbInstanceName": /^replicate_source_db$|db_instance_identifier$/,
  "rds SnapshotName": /snapshot_identifier$/,
  "rds ClusterSnapshotName": /snapshot_identifier$/,
  "rds GlobalCluster": /^global_cluster_identifier$/,
  "elasticache CacheParameterGroupName": /^parameter_group_name$/,
  "elasticache CacheSubnetGroupName": /^subnet_group_name$/,
  "elasticache SnapshotName": /^(snapshot_name|final_snapshot_identifier)$/,
};

/** What only the apply will tell becomes a wildcard. */
export function patternFor(resource: Value): string {
  if (typeof resource === "string") return /[*$]/.test(resource) ? spelt(resource) : resource;
  return resource instanceof Template ? entryOf(patterns, resource, () => spelt(resource)) : spelt(resource);
}

/** The calls of a step name the same few resources. */
const patterns = new WeakMap<Template, string>();

function spelt(resource: Value): string {
  let text = "";
  for (const part of partsOf(resource)) {
    // A create is authorised before there is an id, so not even the id's usual start can be relied on.
    const start = part instanceof Symbolic && part.nature === "fresh" ? part.details.follows : undefined;
    if (start && text.endsWith(`/${start}`)) text = text.slice(0, -start.length);
    // In a policy, `${` would start a variable.
    text += typeof part === "string" ? part.replaceAll("${", "?{") : "*";
  }
  return tidy(text);
}

/**
 * The other resources that `action` is authorised against when `thing`'s step calls it. `known` are those that the
 * type's file states, and `touched` those of the step's calls so far.
 */
export function furtherResources(
  thing: Thing,
  action: string,
  known: readonly string[],
  touched: readonly string[],
): string[] {
  const service = serviceOf(action);
  if (service === "apigateway") return known.length > 0 ? [] : gatewayPaths(thing);
  const forms = formsOf(action);
  if (thing.resource.mode === "data" && known.length > 0) return [];
  if (forms.length === 0 || known.includes("*")) return known.length > 0 ? [] : ["*"];
  // A data source may look through others to find its object.
  const own =
    known.length > 0 || thing.resource.mode === "data"
      ? []
      : ownArns(thing).filter((arn) => forms.some((form) => fits(form, arn)));
  const settled = [...known, ...own];
  if (settled.length > 0 && TAKES_ANY_ONE.test(action)) return own;
  // Tags go on an object that the step's other calls are about.
  const tagged = /Tag/.test(action) ? touched.filter((arn) => forms.some((form) => fits(form, arn))) : [];
  if (tagged.some((arn) => arn.endsWith("*"))) return unique(tagged);
  const taken = new Set(forms.filter((form) => settled.some((arn) => fits(form, arn))).map(({ type }) => type));
  const implied = IMPLIED.find(([actions]) => actions.test(action))?.[1] ?? {};
  const takesSeveral = /^(ec2|rds|elasticache):(?!Describe)/.test(action);
  const others = forms.flatMap((form) => {
    const isTaken = taken.has(form.type);
    if (isTaken && !takesSeveral) return [];
    const named = thing.resource.mode === "data" ? [] : namedIn(thing, service, form);
    const rest = implied[form.type];
    // A new engine version brings new default groups.
    const isDefault = rest !== undefined && named.some((arn) => /:default[.:]/.test(arn));
    if (!isDefault && (named.length > 0 || isTaken)) return named;
    if (rest !== undefined) return [filled(thing, form, () => rest)];
    return ONLY_WHAT_IS_NAMED.test(service) ? [] : [filled(thing, form, () => "*")];
  });
  // With nothing to tell which kind is the object's own, it may be any that no argument names.
  const needsAll = settled.length === 0 && (others.length === 0 || service !== "s3");
  const rest = needsAll ? forms.filter((form) => !others.some((arn) => fits(form, arn))) : [];
  const all = rest
    .flatMap((form) => [form, ...(thing.resource.mode === "data" ? ownedByAws(form) : [])])
    .map((form) => filled(thing, form, () => "*"));
  return unique([...own, ...others, ...(all.length > MOST_KINDS ? [wholeService(thing, service)] : all)]);
}

/** The ARN of a new load balancer, listener or rule is not predicted, but it holds the balancer's name. */
export function underBalancer(thing: Thing, pattern: string): string {
  if (!/:elasticloadbalancing:.*:(loadbalancer|listener|listener-rule)\/\*$/.test(pattern)) return pattern;
  const listener = thing.target("listener_arn", "aws_lb_listener") ?? thing;
  const balancer = thing.type === "aws_lb" ? thing : listener.target("load_balancer_arn", "aws_lb");
  return balancer ? tidy(`${pattern}/${patternFor(balancer.get("name"))}/*`) : pattern;
}

/** A data source may also find one of AWS's own. Their ARNs are as AWS's managed policies write them. */
function ownedByAws(form: Form): Form[] {
  const owner = /:iam:.*:policy\//.test(form.arn) ? "aws" : /:ssm:.*:document\//.test(form.arn) ? "" : undefined;
  return owner === undefined ? [] : [{ ...form, arn: form.arn.replace(/\$\{Account\}/, owner) }];
}

const MOST_KINDS = 12;

const formsOf = remembered((action): Form[] =>
  (actionInfo(action)?.resources ?? []).flatMap(({ type, arn }) =>
    arn.split(", ").map((each) => ({
      type: type.replace(/(\/|-on-).*/, ""),
      arn: each,
      pattern: each.replace(/\$\{\w+\}/g, "*"),
      variables: [...each.matchAll(/\$\{(\w+)\}/g)].map(([, name = ""]) => name).filter(isOwnVariable),
    })),
  ),
);

/** Whether a pattern is of this form. An S3 bucket's is not that of its objects, nor the other way round. */
function fits(form: Form, pattern: string): boolean {
  const isBucket = /:s3:::[^/]*$/;
  return like(form.pattern, pattern) === "yes" && isBucket.test(form.arn) === isBucket.test(pattern);
}

function ownArns(thing: Thing): string[] {
  const arn = patternFor(thing.get("arn") ?? "");
  return arn.startsWith("arn:") ? [arn] : [];
}

/** The resources of this form that the object's arguments name. */
function namedIn(thing: Thing, service: string, form: Form): string[] {
  const valuesOf = (variable: string): string[] => argumentValues(thing, argumentFor(`${service} ${variable}`));
  const [first, ...others] = form.variables;
  if (first === undefined) return [];
  return valuesOf(first).flatMap((value) => {
    if (value.startsWith("arn:"))
      return fits(form, value) && others.length === 0 ? value : filled(thing, form, () => "*");
    return filled(thing, form, (variable) => (variable === first ? value : "*"));
  });
}

function isOwnVariable(name: string): boolean {
  return !/^(Partition|Region|Account|AccountId)$/.test(name);
}

/** `SubnetGroupName` is in `db_subnet_group_name`. A single word, such as `Name`, could be anything's. */
const argumentFor = remembered((key): RegExp | undefined => {
  const words = (key.split(" ")[1] ?? "").match(/[A-Z]+[a-z0-9]*/g) ?? [];
  const start = /^(ec2|rds) /.test(key) ? "(^|_)" : "^";
  const isTelling = words.length > 1 && words[0] !== "Resource";
  return HELD_IN[key] ?? (isTelling ? new RegExp(`${start}${words.join("_").toLowerCase()}s?$`) : undefined);
});

/** The values of the top-level arguments with such a name, now and before an update. */
function argumentValues(thing: Thing, names: RegExp | undefined): string[] {
  const { planned, before } = thing.resource;
  const versions = thing.status === "updated" && thing.previous ? [thing, thing.previous] : [thing];
  const values = Object.keys(planned ?? before ?? {})
    .filter((name) => names?.test(name))
    .flatMap((name) =>
      versions
        .filter((version) => name === thing.row?.name?.attribute || version.has(name) !== "no")
        .flatMap((version) => version.get(name)),
    )
    .map((value) => (isList(value) ? (value[0] ?? null) : value));
  return unique(values.map((value) => (isObject(value) ? "*" : patternFor(value))));
}

function filled({ place }: Thing, { arn }: Form, valueFor: (variable: string) => string): string {
  const own: Readonly<Record<string, Value>> = { Partition: place.partition, Region: place.region };
  return tidy(
    arn.replace(/\$\{(\w+)\}/g, (_, name: string) =>
      isOwnVariable(name) ? valueFor(name) : patternFor(own[name] ?? place.account),
    ),
  );
}

function wholeService({ place }: Thing, service: string): string {
  return `arn:${place.partition}:${service}:${patternFor(place.region)}:*:*`;
}

/** API Gateway authorises the path of the request, which lies under the API's. */
function gatewayPaths(thing: Thing): string[] {
  const start = `arn:${thing.place.partition}:apigateway:${patternFor(thing.place.region)}::`;
  const under = (collection: string, argument: string): string[] =>
    argumentValues(thing, new RegExp(`^${argument}$`)).flatMap((id) =>
      ["", "/*"].map((rest) => tidy(`${start}/${collection}/${id}${rest}`)),
    );
  const ofApi = /mapping/.test(thing.type) ? [] : [...under("restapis", "rest_api_id"), ...under("apis", "api_id")];
  const collection = /::\/(\w+)/.exec(patternFor(thing.get("arn") ?? ""))?.[1];
  const own = collection === undefined ? [`${start}/*`] : [`${start}/${collection}`, `${start}/${collection}/*`];
  return [...(ofApi.length > 0 ? ofApi : own), ...(thing.get("tags_all") === null ? [] : [`${start}/tags/*`])];
}

function tidy(pattern: string): string {
  // IAM takes no wildcard for the service.
  if (/^arn:[^:]*:\*/.test(pattern)) return "*";
  return pattern.replace(/\*+/g, "*").replace(/^(arn:[^:]*:ec2:[^/]*\/)[a-z-]+-\*$/, "$1*");
}
