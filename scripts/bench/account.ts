const ACCOUNT = "123456789012";

/** Two roles of the account that the benchmark's plans were made in. */
export const CALLERS = {
  everything: `arn:aws:iam::${ACCOUNT}:role/everything`,
  nothing: `arn:aws:iam::${ACCOUNT}:role/nothing`,
} as const;

/** As `aws iam get-account-authorization-details` prints it. */
export const AUTHORIZATION_DETAILS: string = JSON.stringify({
  UserDetailList: [],
  GroupDetailList: [],
  RoleDetailList: [role("everything", [{ Effect: "Allow", Action: "*", Resource: "*" }]), role("nothing", [])],
  Policies: [],
});

function role(name: keyof typeof CALLERS, statements: readonly object[]): object {
  const document = (statement: object): object => ({ Version: "2012-10-17", Statement: [statement] });
  return {
    Path: "/",
    RoleName: name,
    RoleId: `AROAEXAMPLE${name.toUpperCase()}`,
    Arn: CALLERS[name],
    AssumeRolePolicyDocument: document({ Effect: "Allow", Principal: { AWS: ACCOUNT }, Action: "sts:AssumeRole" }),
    RolePolicyList: statements.map((statement, at) => ({
      PolicyName: `own-${at}`,
      PolicyDocument: document(statement),
    })),
    AttachedManagedPolicies: [],
    Tags: [],
  };
}
