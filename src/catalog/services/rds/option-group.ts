import { presumed, resource, uniqueName } from "../../define.js";
import { descriptionIsAscii } from "./descriptions.js";
import { staysPermanent } from "./permanent-options.js";
import { tagChecks } from "./tags.js";

export const optionGroup = resource("aws_db_option_group", {
  noun: "option group",
  evidence: "api:rds-2014-10-31/CreateOptionGroup",
  arn: "rds:{region}:{account}:og:{name}",
  predict: { id: "{name}" },
  name: { attribute: "name", prefix: "name_prefix" },
  passed: { as: "name", to: /option_group_name$/ },
  live: {
    by: ["name"],
    countable: true,
    held: { error: "InvalidOptionGroupStateFault", evidence: "provider:rds/resourceOptionGroupDelete" },
  },
  calls: {
    on: { og: "self" },
    linkedRole: { of: "rds", evidence: "guide:aws-managed-policy/latest/reference/AmazonRDSFullAccess.html" },
  },
  checks: [
    ...tagChecks,
    uniqueName("rds/option-group-name-taken", {
      ignoreCase: true,
      error: "OptionGroupAlreadyExistsFault",
      evidence: "api:rds-2014-10-31/CreateOptionGroup",
    }),
    staysPermanent,
    presumed(
      "only subnet and parameter groups have been seen to be refused for it",
      descriptionIsAscii("option_group_description"),
    ),
  ],
});
