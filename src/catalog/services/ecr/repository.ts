import { limit, resource, uniqueName } from "../../define.js";
import { expandPattern } from "../../predict/pattern.js";
import { onlyIfEmpty } from "../../shared/remains.js";
import { repositoryKey, settingChecks } from "./repository-settings.js";

export const repository = resource("aws_ecr_repository", {
  noun: "repository",
  evidence: "api:ecr-2015-09-21/CreateRepository",
  arn: "ecr:{region}:{account}:repository/{name}",
  predict: {
    id: "{name}",
    registry_id: "{account}",
    repository_url: (thing) =>
      thing.place.partition === "aws"
        ? expandPattern("{account}.dkr.ecr.{region}.amazonaws.com/{name}", thing)
        : undefined,
  },
  defaults: { "encryption_configuration.0.encryption_type": "AES256" },
  name: { attribute: "name" },
  handles: ["repository_url"],
  ownPolicy: {
    slashInName: true,
    audited: true,
    management: {
      read: "ecr:GetRepositoryPolicy",
      write: "ecr:SetRepositoryPolicy",
      denied: "AccessDeniedException",
      safety: [
        "InvalidParameterException: You are about to set a repository policy that will prevent you from setting another one",
      ],
    },
  },
  holds: {
    what: "its images",
    evidence: "provider:ecr/resourceRepositoryDelete",
    afterwards: onlyIfEmpty("force_delete"),
  },
  references: [repositoryKey],
  live: {
    by: ["name", "arn"],
    held: {
      error: "RepositoryNotEmptyException",
      force: "force_delete",
      evidence: "api:ecr-2015-09-21/DeleteRepository",
    },
  },
  calls: {
    on: { repository: "self" },
    key: { write: "CreateGrant DescribeKey RetireGrant", evidence: "handler:ecr-repository" },
  },
  checks: [
    uniqueName("ecr/repository-name-taken", {
      error: "RepositoryAlreadyExistsException",
      evidence: "api:ecr-2015-09-21/CreateRepository",
    }),
    limit("ecr/repository-name-form", "name", {
      minLength: 2,
      maxLength: 256,
      characters: "a-z0-9._/-",
      pattern: /^[a-z0-9](?!.*\/\/)[a-z0-9._/-]*(?<=[a-z0-9])$/,
      must: "be lower-case letters and digits, joined by . _ - or /",
      error: "InvalidParameterException",
      evidence: "api:ecr-2015-09-21/CreateRepository",
    }),
    ...settingChecks,
  ],
});
