import type { CheckRecord } from "../../catalog/checks/record.js";
import type { Manual } from "../../rehearsal/rule.js";

export const EMPTY_PROFILE: Manual = {
  id: "empty-instance-profile",
  title: "An instance profile has lost its role",
  problem:
    "Deleting a role takes it out of its instance profile, and making it again does not put it back. Providers before 5.43.0 keep the old role in state, so the plan shows no change. Running instances lose their credentials, and new ones cannot be launched.",
  errors: ["has no associated IAM Roles"],
  fix: "Add the role to the profile again, or replace the profile. From provider 5.43.0 on, a plan does it.",
  sources: [
    "https://github.com/hashicorp/terraform-provider-aws/issues/24540",
    "https://github.com/hashicorp/terraform-provider-aws/issues/32671",
  ],
};

export const DECAYED_PRINCIPAL: Manual = {
  id: "decayed-principal",
  title: "A policy names a principal that has been deleted",
  problem:
    "A trust or resource policy stores a role or user by its unique id, and shows the ARN only while that id exists. After a delete it shows the bare id, such as AROA…, and a new role of the same name is not the one that it names.",
  errors: ["Invalid principal in policy"],
  fix: "Write the policy again with the principal's ARN, or remove the principal. An aws:PrincipalArn condition survives a role's replacement.",
  sources: [
    "https://docs.aws.amazon.com/IAM/latest/UserGuide/reference_policies_elements_principal.html#principal-roles",
  ],
};

export const TARGET_GONE: CheckRecord = {
  id: "drift/target-gone",
  title: "what an object names must still exist when it is next used",
  succeeds: true,
  evidence: "guide:autoscaling/ec2/userguide/ts-as-instancelaunchfailure.html",
};
export const TARGET_DOOMED: CheckRecord = {
  id: "drift/target-pending-deletion",
  title: "what is scheduled for deletion cannot be used",
  succeeds: true,
  evidence: "guide:kms/latest/developerguide/deleting-keys.html",
};

export const DANGLING_REFERENCE: Manual = {
  id: "dangling-reference",
  title: "An object names something that is gone",
  problem:
    "A refresh reads each resource alone, so it does not notice that the role, key, image or key pair that the resource names has been deleted. AWS also accepts some names without looking. The apply succeeds, and the next launch, call or delivery fails.",
  errors: [],
  fix: "Point the resource at something that exists, or make the missing object again.",
  sources: ["https://docs.aws.amazon.com/autoscaling/ec2/userguide/ts-as-instancelaunchfailure.html"],
  checks: [TARGET_GONE, TARGET_DOOMED],
};

export const LEFTOVER_PROFILE: CheckRecord = {
  id: "drift/leftover-instance-profile",
  title: "an instance profile outlives its role, and keeps its name",
  error: "EntityAlreadyExists",
  evidence: "guide:IAM/latest/UserGuide/id_roles_manage_delete.html",
};
export const LEFTOVER_SECRET: CheckRecord = {
  id: "drift/leftover-secret",
  title: "a deleted secret keeps its name until its recovery window ends",
  error: "InvalidRequestException",
  says: "scheduled for deletion",
  evidence: "provider:secretsmanager/resourceSecretCreate",
};

export const LEFTOVER: Manual = {
  id: "leftover",
  title: "A leftover will block the next create of its name",
  problem:
    "An instance profile stays behind when its role is deleted by hand, and the console does not show it. A deleted secret keeps its name until its recovery window ends. No state holds either, so the next apply that creates that name fails. `audit` finds them.",
  errors: [],
  fix: "Import the leftover; a deleted secret must be restored first. Delete it only once you know that nothing uses it, since that cannot be undone.",
  sources: [
    "https://github.com/hashicorp/terraform-provider-aws/issues/22111",
    "https://docs.aws.amazon.com/goto/WebAPI/secretsmanager-2017-10-17/DeleteSecret",
  ],
  checks: [LEFTOVER_PROFILE, LEFTOVER_SECRET],
};
