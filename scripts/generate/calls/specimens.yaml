# What the calls are recorded from, in Terraform's JSON syntax.
# NAME and INDEX are unique to each copy. "@x" is the value of the fixture x; one that holds NAME or INDEX is made for each copy.
# A specimen is [its least arguments, arguments to try one at a time]. Tags are tried wherever the type takes them.
texts:
  trust: &trust '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"lambda.amazonaws.com"}}]}'
  otherTrust: &otherTrust '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"ec2.amazonaws.com"}}]}'
  policy: &policy '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:GetObject","Resource":"*"}]}'
  otherPolicy: &otherPolicy '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"s3:PutObject","Resource":"*"}]}'
  guard: &guard '{"Version":"2012-10-17","Statement":[{"Sid":"A","Effect":"Allow","Action":"*","Resource":"*","Principal":{"AWS":"arn:aws:iam::123456789012:root"}}]}'
  otherGuard: &otherGuard '{"Version":"2012-10-17","Statement":[{"Sid":"B","Effect":"Allow","Action":"*","Resource":"*","Principal":{"AWS":"arn:aws:iam::123456789012:root"}}]}'
  image: &image ami-12c6146b
  containers: &containers '[{"name":"app","image":"app","memory":128}]'
  function:
    &function {
      function_name: NAME,
      role: "@roleArn",
      package_type: Image,
      image_uri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/app:1",
    }

# [type, the attribute that is its value, arguments]
fixtures:
  role: [aws_iam_role, name, { name: shared, assume_role_policy: *trust }]
  roleArn: [aws_iam_role, arn, { name: passed, assume_role_policy: *trust }]
  ownRole: [aws_iam_role, name, { name: NAME, assume_role_policy: *trust }]
  user: [aws_iam_user, name, { name: NAME }]
  group: [aws_iam_group, name, { name: NAME }]
  policy: [aws_iam_policy, arn, { name: shared, policy: *policy }]
  profile: [aws_iam_instance_profile, name, { name: shared, role: "@role" }]
  key: [aws_kms_key, arn, {}]
  otherKey: [aws_kms_key, arn, {}]
  ownKey: [aws_kms_key, id, { description: NAME }]
  bucket: [aws_s3_bucket, id, { bucket: NAME }]
  sharedBucket: [aws_s3_bucket, id, { bucket: shared }]
  vpc: [aws_vpc, id, { cidr_block: 10.0.0.0/16 }]
  ownVpc: [aws_vpc, id, { cidr_block: 10.0.0.0/16, tags: { Name: NAME } }]
  subnet: [aws_subnet, id, { vpc_id: "@vpc", cidr_block: 10.0.254.0/24, availability_zone: us-east-1a }]
  otherSubnet: [aws_subnet, id, { vpc_id: "@vpc", cidr_block: 10.0.255.0/24, availability_zone: us-east-1b }]
  ownSubnet: [aws_subnet, id, { vpc_id: "@vpc", cidr_block: 10.0.INDEX.128/28 }]
  gateway: [aws_internet_gateway, id, { vpc_id: "@vpc" }]
  routes: [aws_route_table, id, { vpc_id: "@vpc" }]
  acl: [aws_network_acl, id, { vpc_id: "@vpc" }]
  securityGroup: [aws_security_group, id, { name: shared, vpc_id: "@vpc" }]
  ownGroup: [aws_security_group, id, { name: NAME, vpc_id: "@vpc" }]
  address: [aws_eip, id, { tags: { Name: NAME } }]
  template: [aws_launch_template, id, { name: shared, image_id: *image, instance_type: t3.micro }]
  scalingGroup:
    [
      aws_autoscaling_group,
      name,
      {
        name: shared,
        min_size: 0,
        max_size: 1,
        vpc_zone_identifier: ["@subnet"],
        launch_template: { id: "@template" },
      },
    ]
  balancer: [aws_lb, arn, { name: shared, subnets: ["@subnet", "@otherSubnet"] }]
  targets: [aws_lb_target_group, arn, { name: shared, port: 80, protocol: HTTP, vpc_id: "@vpc", target_type: ip }]
  listener:
    [
      aws_lb_listener,
      arn,
      { load_balancer_arn: "@balancer", port: 80, default_action: { type: forward, target_group_arn: "@targets" } },
    ]
  queue: [aws_sqs_queue, id, { name: NAME }]
  queueArn: [aws_sqs_queue, arn, { name: shared }]
  topic: [aws_sns_topic, arn, { name: NAME }]
  function: [aws_lambda_function, arn, *function]
  logGroup: [aws_cloudwatch_log_group, name, { name: NAME }]
  rule: [aws_cloudwatch_event_rule, name, { name: NAME, schedule_expression: rate(1 day) }]
  repository: [aws_ecr_repository, name, { name: NAME }]
  cluster: [aws_ecs_cluster, name, { name: shared }]
  ownCluster: [aws_ecs_cluster, name, { name: NAME }]
  task: [aws_ecs_task_definition, arn, { family: shared, network_mode: awsvpc, container_definitions: *containers }]
  otherTask: [aws_ecs_task_definition, arn, { family: other, network_mode: awsvpc, container_definitions: *containers }]
  kubernetes:
    [
      aws_eks_cluster,
      name,
      { name: shared, role_arn: "@roleArn", vpc_config: { subnet_ids: ["@subnet", "@otherSubnet"] } },
    ]
  secret: [aws_secretsmanager_secret, arn, { name: NAME }]
  zone: [aws_route53_zone, id, { name: example.com }]
  fileSystem: [aws_efs_file_system, id, { creation_token: NAME }]
  restApi: [aws_api_gateway_rest_api, id, { name: shared }]
  httpApi: [aws_apigatewayv2_api, id, { name: shared, protocol_type: HTTP }]
  userPool: [aws_cognito_user_pool, id, { name: shared }]
  dhcp: [aws_vpc_dhcp_options, id, { domain_name: example.org }]
  bus: [aws_cloudwatch_event_bus, arn, { name: NAME }]
  volume: [aws_ebs_volume, id, { availability_zone: us-east-1a, size: 1 }]
  database: [aws_glue_catalog_database, name, { name: shared }]
  vault: [aws_backup_vault, name, { name: shared }]
  bucketArn: [aws_s3_bucket, arn, { bucket: shared-by-arn }]
  logGroupArn: [aws_cloudwatch_log_group, arn, { name: shared }]
  topicArn: [aws_sns_topic, arn, { name: shared }]
  stream: [aws_kinesis_stream, arn, { name: shared, shard_count: 1 }]
  instance: [aws_instance, id, { ami: *image, instance_type: m5.large }]
  certificate: [aws_acm_certificate, arn, { domain_name: shared.example.com, validation_method: DNS }]
  pipelineRole:
    - aws_iam_role
    - arn
    - assume_role_policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"sts:AssumeRole","Principal":{"Service":"codepipeline.amazonaws.com"}}]}'
  sharedKey: [aws_kms_key, arn, { multi_region: true }]
  logBucket: [aws_s3_bucket, id, { bucket: logs, acl: log-delivery-write }]
  networkBalancer: [aws_lb, arn, { name: network, load_balancer_type: network, subnets: ["@subnet"] }]
  transitGateway: [aws_ec2_transit_gateway, id, {}]

# For an argument that no specimen and no example sets: by the end of its name, or else by the form that it must have.
values:
  "kms_(master_)?key(_id|_arn|_identifier)?|key_arn|encryption_key": "@key"
  "role_arns?|(service|execution|iam)_roles?": "@roleArn"
  "role(_name)?|roles": "@role"
  "user(_name)?|users": "@user"
  "groups": "@group"
  "policy_arns?|permissions_boundary": "@policy"
  "instance_arn": "arn:aws:sso:::instance/ssoins-1234567890123456"
  "policy|policy_document|policies": *guard
  "security_group(_id)?s?": "@securityGroup"
  "subnet(_id)?s?": "@subnet"
  "vpc_id": "@vpc"
  "route_table_ids?": "@routes"
  "transit_gateway_id": "@transitGateway"
  "instance_id|instances?": "@instance"
  "ami|ami_id|image_id": *image
  "instance_types?": m5.large
  "availability_zones?": us-east-1a
  "regions?|region_name": us-west-2
  "bucket(_name)?": "@sharedBucket"
  "bucket_arn": "@bucketArn"
  "s3_ur[il]|s3_(output_)?(path|location)": s3://shared/a
  "log_group_arn": "@logGroupArn"
  "topic(_arn)?": "@topicArn"
  "stream_arn": "@stream"
  "certificate_arn": "@certificate"
  "(function|lambda)_arn|function_name": "@function"
  "target_group_arns?": "@targets"
  "account_ids?|as_account": "210987654321"
  "email(_address)?": a@example.com
  "domain(_name)?": specimen.example.com
  "url|uri": https://example.com/a
  "cidr(_block)?s?|as_cidr": 10.9.0.0/24
  "maintenance_window": sun:05:00-sun:06:00
  "(backup|snapshot)_window": 01:00-02:00
  "password": Specimen-only-123456
  "as_arn": "@topicArn"
  "as_json": "{}"
  "as_address": 10.0.254.9
  "as_time": "2040-01-01T00:00:00Z"

specimens:
  aws_iam_role:
    - { name: NAME, assume_role_policy: *trust }
    - {
        assume_role_policy: *otherTrust,
        description: a,
        max_session_duration: 7200,
        permissions_boundary: "@policy",
        managed_policy_arns: ["@policy"],
        inline_policy: { name: a, policy: *policy },
      }
  aws_iam_policy: [{ name: NAME, policy: *policy }, { policy: *otherPolicy }]
  aws_iam_role_policy: [{ name: NAME, role: "@role", policy: *policy }, { policy: *otherPolicy }]
  aws_iam_role_policy_attachment: [{ role: "@ownRole", policy_arn: "@policy" }]
  aws_iam_instance_profile: [{ name: NAME }, { role: "@role" }]
  aws_iam_user: [{ name: NAME }, { permissions_boundary: "@policy", force_destroy: true }]
  aws_iam_user_policy: [{ name: NAME, user: "@user", policy: *policy }, { policy: *otherPolicy }]
  aws_iam_user_policy_attachment: [{ user: "@user", policy_arn: "@policy" }]
  aws_iam_user_group_membership: [{ user: "@user", groups: ["@group"] }]
  aws_iam_access_key: [{ user: "@user" }, { status: Inactive }]
  aws_iam_group: [{ name: NAME }, { path: /a/ }]
  aws_iam_group_policy: [{ name: NAME, group: "@group", policy: *policy }, { policy: *otherPolicy }]
  aws_iam_group_policy_attachment: [{ group: "@group", policy_arn: "@policy" }]
  aws_iam_openid_connect_provider:
    [
      {
        url: "https://NAME.example.com",
        client_id_list: [a],
        thumbprint_list: [aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa],
      },
    ]
  aws_kms_key: [{}, { description: a, enable_key_rotation: true, policy: *guard, is_enabled: false }]
  aws_kms_alias: [{ name: alias/NAME, target_key_id: "@key" }]
  aws_kms_key_policy: [{ key_id: "@ownKey", policy: *guard }, { policy: *otherGuard }]

  aws_s3_bucket: [{ bucket: NAME }, { force_destroy: true }]
  aws_s3_bucket_policy: [{ bucket: "@bucket", policy: *guard }, { policy: *otherGuard }]
  aws_s3_bucket_versioning:
    [
      { bucket: "@bucket", versioning_configuration: { status: Enabled } },
      { versioning_configuration: { status: Suspended } },
    ]
  aws_s3_bucket_public_access_block: [{ bucket: "@bucket" }, { block_public_acls: true, block_public_policy: true }]
  aws_s3_bucket_server_side_encryption_configuration:
    - { bucket: "@bucket", rule: { apply_server_side_encryption_by_default: { sse_algorithm: AES256 } } }
    - { rule: { apply_server_side_encryption_by_default: { sse_algorithm: "aws:kms" } } }
  aws_s3_bucket_ownership_controls:
    [
      { bucket: "@bucket", rule: { object_ownership: ObjectWriter } },
      { rule: { object_ownership: BucketOwnerPreferred } },
    ]
  aws_s3_bucket_lifecycle_configuration:
    [{ bucket: "@bucket", rule: { id: a, status: Enabled, filter: { prefix: a }, expiration: { days: 1 } } }]
  aws_s3_bucket_acl: [{ bucket: "@bucket", acl: private }]
  aws_s3_bucket_cors_configuration:
    [
      { bucket: "@bucket", cors_rule: { allowed_methods: [GET], allowed_origins: ["*"] } },
      { cors_rule: { allowed_methods: [PUT], allowed_origins: ["*"] } },
    ]
  aws_s3_bucket_website_configuration: [{ bucket: "@bucket", index_document: { suffix: a.html } }]
  aws_s3_bucket_notification: [{ bucket: "@bucket", queue: { queue_arn: "@queueArn", events: ["s3:ObjectCreated:*"] } }]
  aws_s3_object: [{ bucket: "@sharedBucket", key: NAME, content: a }, { content: b }]

  aws_vpc: [{ cidr_block: 10.0.0.0/16 }, { enable_dns_hostnames: true, enable_dns_support: false }]
  aws_subnet: [{ vpc_id: "@vpc", cidr_block: 10.0.INDEX.0/28 }, { map_public_ip_on_launch: true }]
  aws_internet_gateway: [{}, { vpc_id: "@ownVpc" }]
  aws_egress_only_internet_gateway: [{ vpc_id: "@vpc" }]
  aws_nat_gateway: [{ subnet_id: "@subnet", allocation_id: "@address" }]
  aws_eip: [{ domain: vpc }]
  aws_route_table: [{ vpc_id: "@vpc" }]
  aws_route: [{ route_table_id: "@routes", destination_cidr_block: 10.1.INDEX.0/24, gateway_id: "@gateway" }]
  aws_route_table_association: [{ route_table_id: "@routes", subnet_id: "@ownSubnet" }]
  aws_network_acl: [{ vpc_id: "@vpc" }]
  aws_network_acl_rule:
    [{ network_acl_id: "@acl", rule_number: 1INDEX, protocol: "-1", rule_action: allow, cidr_block: 10.0.0.0/8 }]
  aws_network_interface: [{ subnet_id: "@subnet" }, { description: a, security_groups: ["@securityGroup"] }]
  aws_vpc_endpoint: [{ vpc_id: "@vpc", service_name: com.amazonaws.us-east-1.s3 }]
  aws_vpc_peering_connection: [{ vpc_id: "@vpc", peer_vpc_id: "@ownVpc" }]
  aws_vpc_dhcp_options: [{ domain_name: example.com }]
  aws_flow_log:
    [
      {
        vpc_id: "@ownVpc",
        traffic_type: ALL,
        log_destination_type: s3,
        log_destination: "@bucketArn",
        max_aggregation_interval: 600,
      },
    ]
  aws_security_group:
    - { name: NAME, vpc_id: "@vpc" }
    - ingress:
        &rules [
          {
            from_port: 1,
            to_port: 1,
            protocol: tcp,
            cidr_blocks: [10.0.0.0/8],
            description: "",
            ipv6_cidr_blocks: [],
            prefix_list_ids: [],
            security_groups: [],
            self: false,
          },
        ]
      egress: *rules
  aws_security_group_rule:
    [
      {
        security_group_id: "@ownGroup",
        type: ingress,
        from_port: 1,
        to_port: 1,
        protocol: tcp,
        cidr_blocks: [10.0.0.0/8],
      },
      { description: a },
    ]
  aws_vpc_security_group_ingress_rule:
    &groupRule [
      { security_group_id: "@ownGroup", from_port: 1, to_port: 1, ip_protocol: tcp, cidr_ipv4: 10.0.0.0/8 },
      { description: a, cidr_ipv4: 10.0.0.0/9 },
    ]
  aws_vpc_security_group_egress_rule: *groupRule
  aws_instance:
    [
      { ami: *image, instance_type: m5.large, subnet_id: "@subnet" },
      { instance_type: m5.xlarge, iam_instance_profile: "@profile" },
    ]
  aws_launch_template: [{ name: NAME, image_id: *image }, { instance_type: t3.micro, user_data: YQ== }]
  aws_key_pair:
    [{ key_name: NAME, public_key: ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA }]
  aws_ebs_volume: [{ availability_zone: us-east-1a, size: 1 }, { size: 2 }]
  aws_autoscaling_group:
    - { name: NAME, min_size: 0, max_size: 1, vpc_zone_identifier: ["@subnet"], launch_template: { id: "@template" } }
    - { max_size: 2, tag: { key: a, value: a, propagate_at_launch: true } }
  aws_autoscaling_policy:
    [
      { name: NAME, autoscaling_group_name: "@scalingGroup", adjustment_type: ChangeInCapacity, scaling_adjustment: 1 },
      { scaling_adjustment: 2 },
    ]
  aws_lb: [{ name: NAME, subnets: ["@subnet", "@otherSubnet"] }, { idle_timeout: 30 }]
  aws_lb_target_group:
    [
      { name: NAME, port: 80, protocol: HTTP, vpc_id: "@vpc" },
      { deregistration_delay: "30", health_check: { path: /up } },
    ]
  aws_lb_listener:
    [
      { load_balancer_arn: "@balancer", port: 1INDEX, default_action: { type: forward, target_group_arn: "@targets" } },
      { port: 2INDEX },
    ]
  aws_lb_listener_rule:
    [
      {
        listener_arn: "@listener",
        priority: 1INDEX,
        action: { type: forward, target_group_arn: "@targets" },
        condition: { path_pattern: { values: [/a] } },
      },
      { condition: { path_pattern: { values: [/b] } } },
    ]
  aws_lb_target_group_attachment: [{ target_group_arn: "@targets", target_id: 10.0.254.INDEX }]

  aws_lambda_function:
    - *function
    - {
        timeout: 9,
        memory_size: 256,
        environment: { variables: { A: a } },
        reserved_concurrent_executions: 1,
        image_uri: "123456789012.dkr.ecr.us-east-1.amazonaws.com/app:2",
      }
  aws_lambda_permission:
    [{ function_name: "@function", statement_id: NAME, action: "lambda:InvokeFunction", principal: sns.amazonaws.com }]
  aws_lambda_alias: [{ name: NAME, function_name: "@function", function_version: $LATEST }, { description: a }]
  aws_lambda_event_source_mapping: [{ function_name: "@function", event_source_arn: "@queueArn" }, { batch_size: 5 }]
  aws_lambda_function_url: [{ function_name: "@function", authorization_type: AWS_IAM }]
  aws_cloudwatch_log_group: [{ name: NAME }, { retention_in_days: 7, kms_key_id: "@key" }]
  aws_cloudwatch_log_stream: [{ name: NAME, log_group_name: "@logGroup" }]
  aws_cloudwatch_log_metric_filter:
    [
      {
        name: NAME,
        log_group_name: "@logGroup",
        pattern: a,
        metric_transformation: { name: a, namespace: a, value: "1" },
      },
      { pattern: b },
    ]
  aws_cloudwatch_log_resource_policy: [{ policy_name: NAME, policy_document: *guard }]
  aws_cloudwatch_event_bus: [{ name: NAME }]
  aws_cloudwatch_event_rule:
    [
      { name: NAME, schedule_expression: rate(1 day) },
      { schedule_expression: rate(2 days), description: a, state: DISABLED },
    ]
  aws_cloudwatch_event_target: [{ rule: "@rule", arn: "@queueArn" }, { input: "{}" }]
  aws_scheduler_schedule:
    [
      {
        name: NAME,
        schedule_expression: rate(1 day),
        flexible_time_window: { mode: "OFF" },
        target: { arn: "@queueArn", role_arn: "@roleArn" },
      },
      { schedule_expression: rate(2 days) },
    ]
  aws_sfn_state_machine:
    [
      { name: NAME, role_arn: "@roleArn", definition: '{"StartAt":"A","States":{"A":{"Type":"Succeed"}}}' },
      { definition: '{"StartAt":"B","States":{"B":{"Type":"Succeed"}}}' },
    ]
  aws_sqs_queue: [{ name: NAME }, { visibility_timeout_seconds: 60, message_retention_seconds: 600 }]
  aws_sqs_queue_policy: [{ queue_url: "@queue", policy: *guard }, { policy: *otherGuard }]
  aws_sns_topic: [{ name: NAME }, { display_name: a, kms_master_key_id: "@key", policy: *guard }]
  aws_sns_topic_policy: [{ arn: "@topic", policy: *guard }, { policy: *otherGuard }]
  aws_sns_topic_subscription:
    [{ topic_arn: "@topic", protocol: sqs, endpoint: "@queueArn" }, { raw_message_delivery: true }]
  aws_kinesis_stream: [{ name: NAME, shard_count: 1 }, { retention_period: 48 }]
  aws_api_gateway_rest_api: [{ name: NAME }, { description: a }]
  aws_api_gateway_api_key: [{ name: NAME }]
  aws_api_gateway_usage_plan: [{ name: NAME }]
  aws_apigatewayv2_api: [{ name: NAME, protocol_type: HTTP }, { description: a }]
  aws_apigatewayv2_stage: [{ api_id: "@httpApi", name: NAME }, { description: a }]
  aws_apigatewayv2_route: [{ api_id: "@httpApi", route_key: GET /NAME }, { route_key: PUT /NAME }]
  aws_apigatewayv2_integration:
    [
      {
        api_id: "@httpApi",
        integration_type: HTTP_PROXY,
        integration_method: GET,
        integration_uri: "https://example.com",
      },
    ]

  aws_ecr_repository:
    [{ name: NAME }, { image_tag_mutability: IMMUTABLE, image_scanning_configuration: { scan_on_push: true } }]
  aws_ecr_lifecycle_policy:
    [
      {
        repository: "@repository",
        policy: '{"rules":[{"rulePriority":1,"selection":{"tagStatus":"any","countType":"imageCountMoreThan","countNumber":9},"action":{"type":"expire"}}]}',
      },
    ]
  aws_ecr_repository_policy:
    [
      {
        repository: "@repository",
        policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"ecr:BatchGetImage","Principal":{"AWS":"arn:aws:iam::123456789012:root"}}]}',
      },
    ]
  aws_ecs_cluster: [{ name: NAME }, { setting: { name: containerInsights, value: enabled } }]
  aws_ecs_cluster_capacity_providers: [{ cluster_name: "@ownCluster", capacity_providers: [FARGATE] }]
  aws_ecs_task_definition: [{ family: NAME, container_definitions: *containers }]
  # Without a network the provider crashes on the emulator's answer.
  aws_ecs_service:
    [
      {
        name: NAME,
        cluster: "@cluster",
        task_definition: "@task",
        network_configuration: { subnets: ["@subnet"], security_groups: ["@securityGroup"] },
      },
      { desired_count: 1, task_definition: "@otherTask" },
    ]
  aws_appautoscaling_target:
    [
      {
        service_namespace: dynamodb,
        resource_id: table/NAME,
        scalable_dimension: "dynamodb:table:ReadCapacityUnits",
        min_capacity: 1,
        max_capacity: 2,
      },
    ]
  aws_eks_cluster: [{ name: NAME, role_arn: "@roleArn", vpc_config: { subnet_ids: ["@subnet", "@otherSubnet"] } }]
  aws_eks_node_group:
    [
      {
        cluster_name: "@kubernetes",
        node_group_name: NAME,
        node_role_arn: "@roleArn",
        subnet_ids: ["@subnet"],
        scaling_config: { min_size: 0, max_size: 1, desired_size: 0 },
      },
    ]

  aws_dynamodb_table:
    - { name: NAME, billing_mode: PAY_PER_REQUEST, hash_key: id, attribute: { name: id, type: S } }
    - { point_in_time_recovery: { enabled: true }, ttl: { enabled: true, attribute_name: t } }
  aws_db_instance:
    [
      {
        identifier: NAME,
        engine: postgres,
        instance_class: db.t3.micro,
        allocated_storage: 20,
        username: app,
        password: specimen-only,
        skip_final_snapshot: true,
        apply_immediately: true,
      },
      { instance_class: db.t3.small },
    ]
  aws_db_subnet_group: [{ name: NAME, subnet_ids: ["@subnet", "@otherSubnet"] }, { description: a }]
  aws_db_parameter_group: [{ name: NAME, family: postgres16 }, { parameter: { name: log_connections, value: "1" } }]
  aws_rds_cluster:
    [
      {
        cluster_identifier: NAME,
        engine: aurora-postgresql,
        master_username: app,
        master_password: specimen-only,
        skip_final_snapshot: true,
      },
    ]
  aws_rds_cluster_parameter_group: [{ name: NAME, family: aurora-postgresql16 }]
  aws_elasticache_subnet_group: [{ name: NAME, subnet_ids: ["@subnet"] }]
  aws_efs_file_system: [{ creation_token: NAME }, { lifecycle_policy: { transition_to_ia: AFTER_30_DAYS } }]
  aws_efs_mount_target: [{ file_system_id: "@fileSystem", subnet_id: "@subnet" }]
  aws_efs_access_point: [{ file_system_id: "@fileSystem" }]
  aws_secretsmanager_secret: [{ name: NAME }, { description: a, policy: *guard, kms_key_id: "@key" }]
  aws_secretsmanager_secret_version: [{ secret_id: "@secret", secret_string: specimen-only }]
  aws_secretsmanager_secret_policy: [{ secret_arn: "@secret", policy: *guard }]
  aws_ssm_parameter: [{ name: /NAME, type: String, value: a }, { value: b, description: a, allowed_pattern: ".*" }]
  aws_backup_vault: [{ name: NAME }]
  aws_glue_catalog_database: [{ name: NAME }, { description: a }]

  aws_route53_zone: [{ name: NAME.example.org }, { comment: a }]
  aws_route53_record:
    [
      { zone_id: "@zone", name: NAME.example.com, type: A, ttl: 60, records: [192.0.2.1] },
      { ttl: 30, records: [192.0.2.2] },
    ]
  aws_route53_health_check:
    [{ fqdn: NAME.example.com, port: 80, type: HTTP, request_interval: 30, failure_threshold: 3 }]
  aws_acm_certificate: [{ domain_name: NAME.example.com, validation_method: DNS }]
  aws_cloudfront_origin_access_control:
    [{ name: NAME, origin_access_control_origin_type: s3, signing_behavior: always, signing_protocol: sigv4 }]
  aws_cloudfront_distribution:
    - enabled: false
      wait_for_deployment: false
      origin: { origin_id: a, domain_name: shared.s3.amazonaws.com }
      default_cache_behavior:
        {
          target_origin_id: a,
          allowed_methods: [GET, HEAD],
          cached_methods: [GET, HEAD],
          viewer_protocol_policy: allow-all,
          cache_policy_id: 658327ea-f89d-4fab-a63d-7e88639e58f6,
        }
      restrictions: { geo_restriction: { restriction_type: none } }
      viewer_certificate: { cloudfront_default_certificate: true }
  aws_cognito_user_pool: [{ name: NAME }, { auto_verified_attributes: [email] }]
  aws_cognito_user_pool_client: [{ name: NAME, user_pool_id: "@userPool" }, { enable_token_revocation: false }]
  aws_wafv2_ip_set: [{ name: NAME, scope: REGIONAL, ip_address_version: IPV4 }, { addresses: [192.0.2.0/24] }]
  aws_codebuild_project:
    [
      {
        name: NAME,
        service_role: "@roleArn",
        artifacts: { type: NO_ARTIFACTS },
        source: { type: GITHUB, location: "https://example.com/a.git" },
        environment: { type: LINUX_CONTAINER, image: a, compute_type: BUILD_GENERAL1_SMALL },
      },
    ]
  aws_iam_group_membership: [{ name: NAME, group: "@group", users: ["@user"] }]
  aws_iam_user_login_profile: [{ user: "@user" }]
  aws_kms_grant: [{ key_id: "@key", grantee_principal: "@roleArn", operations: [Decrypt] }]
  aws_ec2_managed_prefix_list: [{ name: NAME, address_family: IPv4, max_entries: 2 }]
  aws_customer_gateway: [{ bgp_asn: "65000", ip_address: 192.0.2.INDEX, type: ipsec.1 }]
  aws_ebs_snapshot: [{ volume_id: "@volume" }]
  aws_autoscaling_schedule:
    - { scheduled_action_name: NAME, autoscaling_group_name: "@scalingGroup", recurrence: "0 INDEX * * *", max_size: 1 }
  aws_autoscaling_lifecycle_hook:
    - {
        name: NAME,
        autoscaling_group_name: "@scalingGroup",
        lifecycle_transition: "autoscaling:EC2_INSTANCE_LAUNCHING",
      }
  aws_lambda_function_event_invoke_config: [{ function_name: "@function" }, { maximum_retry_attempts: 1 }]
  aws_cloudwatch_log_subscription_filter:
    - { name: NAME, log_group_name: "@logGroup", filter_pattern: a, destination_arn: "@function" }
    - { filter_pattern: b }
  aws_cloudwatch_event_archive: [{ name: NAME, event_source_arn: "@bus" }, { retention_days: 7 }]
  aws_scheduler_schedule_group: [{ name: NAME }]
  aws_sfn_activity: [{ name: NAME }]
  aws_ssm_document:
    - name: NAME
      document_type: Command
      content: '{"schemaVersion":"2.2","mainSteps":[{"action":"aws:runShellScript","name":"a","inputs":{"runCommand":["true"]}}]}'
  aws_ssm_maintenance_window: [{ name: NAME, schedule: rate(1 day), duration: 2, cutoff: 1 }]
  aws_cognito_user_group: [{ name: NAME, user_pool_id: "@userPool" }, { description: a }]
  aws_cognito_user_pool_domain: [{ domain: NAME, user_pool_id: "@userPool" }]
  aws_cognito_resource_server: [{ name: NAME, identifier: NAME, user_pool_id: "@userPool" }]
  aws_glue_catalog_table: [{ name: NAME, database_name: "@database" }, { description: a }]
  aws_glue_job: [{ name: NAME, role_arn: "@roleArn", command: { script_location: "s3://shared/a.py" } }]
  aws_backup_plan: [{ name: NAME, rule: { rule_name: a, target_vault_name: "@vault" } }]
  aws_db_option_group: [{ name: NAME, engine_name: mysql, major_engine_version: "8.0" }]
  aws_efs_file_system_policy: [{ file_system_id: "@fileSystem", policy: *guard }, { policy: *otherGuard }]
  aws_service_discovery_http_namespace: [{ name: NAME }]
  aws_wafv2_web_acl:
    - name: NAME
      scope: REGIONAL
      default_action: { allow: {} }
      visibility_config: { cloudwatch_metrics_enabled: false, metric_name: a, sampled_requests_enabled: false }
    - { description: abc }
  aws_apigatewayv2_authorizer:
    - api_id: "@httpApi"
      name: NAME
      authorizer_type: JWT
      identity_sources: [$request.header.Authorization]
      jwt_configuration: { issuer: "https://example.com", audience: [a] }
  aws_ses_email_identity: [{ email: NAME@example.com }]
  aws_ses_domain_identity: [{ domain: NAME.example.com }]
  aws_ses_template: [{ name: NAME, subject: a, text: a }, { subject: b }]
  aws_cognito_identity_pool: [{ identity_pool_name: NAME }]
  aws_route53_delegation_set: [{ reference_name: NAME }]
  aws_vpc_dhcp_options_association: [{ vpc_id: "@ownVpc", dhcp_options_id: "@dhcp" }]

# For a type of which the emulator makes no example: what its invented specimen must say otherwise.
# "@type.attribute" is that of the least object of aws_type.
samples:
  aws_account_alternate_contact: { phone_number: "+15555550100" }
  aws_acmpca_policy: { resource_arn: "@acmpca_certificate_authority.arn" }
  aws_acmpca_certificate_authority:
    certificate_authority_configuration:
      { key_algorithm: RSA_2048, signing_algorithm: SHA256WITHRSA, subject: { common_name: example.com } }
    type: ROOT
  aws_acmpca_certificate:
    certificate_signing_request: "@acmpca_certificate_authority.certificate_signing_request"
    signing_algorithm: SHA256WITHRSA
    template_arn: "arn:aws:acm-pca:::template/RootCACertificate/V1"
    validity: { type: YEARS, value: 1 }
  aws_acmpca_certificate_authority_certificate: { certificate: "@acmpca_certificate.certificate" }
  aws_api_gateway_authorizer: { authorizer_uri: "@lambda_function.invoke_arn" }
  aws_api_gateway_domain_name: { regional_certificate_arn: "@certificate" }
  aws_api_gateway_base_path_mapping: { api_id: "@restApi", domain_name: "@api_gateway_domain_name.id" }
  aws_batch_job_queue:
    { state: ENABLED, compute_environment_order: { order: 1, compute_environment: "@batch_compute_environment.arn" } }
  aws_apigatewayv2_integration_response:
    { api_id: "@httpApi", integration_id: "@apigatewayv2_integration.id", integration_response_key: /200/ }
  aws_apigatewayv2_route_response:
    { api_id: "@httpApi", route_id: "@apigatewayv2_route.id", route_response_key: $default }
  aws_appautoscaling_scheduled_action:
    service_namespace: dynamodb
    resource_id: "@appautoscaling_target.resource_id"
    scalable_dimension: "dynamodb:table:ReadCapacityUnits"
    schedule: rate(1 day)
    scalable_target_action: { max_capacity: 2 }
  aws_appmesh_route: { spec: { tcp_route: { action: { weighted_target: { virtual_node: a, weight: 1 } } } } }
  aws_appmesh_virtual_node: { spec: {} }
  aws_appmesh_virtual_router: { spec: { listener: { port_mapping: { port: 80, protocol: tcp } } } }
  aws_appsync_api:
    event_config:
      auth_provider: &byKey { auth_type: API_KEY }
      connection_auth_mode: *byKey
      default_publish_auth_mode: *byKey
      default_subscribe_auth_mode: *byKey
  aws_appsync_api_cache: { api_id: "@appsync_graphql_api.id" }
  aws_appsync_api_key: { api_id: "@appsync_graphql_api.id" }
  aws_athena_capacity_reservation: { target_dpus: 24 }
  aws_athena_prepared_statement: { workgroup: primary }
  aws_batch_compute_environment: { name: NAME, type: UNMANAGED, service_role: "@roleArn" }
  aws_bedrock_custom_model:
    base_model_identifier: "arn:aws:bedrock:us-east-1::foundation-model/amazon.titan-text-express-v1"
    training_data_config: &inBucket { s3_uri: "s3://shared/a" }
    output_data_config: *inBucket
  aws_bedrock_model_invocation_logging_configuration:
    { logging_config: { s3_config: { bucket_name: "@sharedBucket" } } }
  aws_budgets_budget: { name: NAME, budget_type: COST, time_unit: MONTHLY, limit_amount: 1, limit_unit: USD }
  aws_cloudformation_stack_set:
    name: NAME
    template_body: '{"Resources":{"A":{"Type":"AWS::SNS::Topic","Properties":{"TopicName":"a"}}}}'
    administration_role_arn: "@roleArn"
  aws_cloudformation_stack_instances: { accounts: ["210987654321"], regions: [us-east-1] }
  aws_cloudformation_stack_set_instance: {}
  aws_cloudwatch_event_permission: { principal: "210987654321" }
  aws_cloudwatch_log_delivery_destination:
    { delivery_destination_configuration: { destination_resource_arn: "@logGroupArn" } }
  aws_cloudwatch_log_delivery_source:
    { log_type: ACCESS_LOGS, resource_arn: "arn:aws:cloudfront::123456789012:distribution/E1" }
  aws_codepipeline:
    role_arn: "@pipelineRole"
    stage:
      - {
          name: a,
          action: { name: a, category: Source, owner: AWS, provider: S3, version: "1", output_artifacts: [a] },
        }
      - { name: b, action: { name: b, category: Approval, owner: AWS, provider: Manual, version: "1" } }
  aws_cognito_managed_user_pool_client:
    { user_pool_id: "@userPool", name_prefix: "@cognito_user_pool_client.name", name_pattern: null }
  aws_cognito_user: { user_pool_id: "@userPool" }
  aws_cognito_user_in_group:
    { user_pool_id: "@userPool", group_name: "@cognito_user_group.name", username: "@cognito_user.username" }
  aws_connect_instance: { identity_management_type: SAML, directory_id: null, instance_alias: NAME }
  aws_datapipeline_pipeline_definition: { pipeline_object: { id: a, name: a, field: { key: a, string_value: a } } }
  aws_datasync_location_smb: { agent_arns: ["arn:aws:datasync:us-east-1:123456789012:agent/agent-1"] }
  aws_datasync_task:
    { source_location_arn: "@datasync_location_s3.arn", destination_location_arn: "@datasync_location_s3.arn" }
  aws_db_cluster_snapshot: { db_cluster_identifier: "@rds_cluster.id" }
  aws_db_snapshot: { db_instance_identifier: "@db_instance.identifier" }
  aws_db_snapshot_copy: { source_db_snapshot_identifier: "@db_snapshot.id", target_db_snapshot_identifier: NAME }
  aws_default_network_acl: { default_network_acl_id: "@vpc.default_network_acl_id" }
  aws_docdb_cluster_snapshot: { db_cluster_identifier: "@rds_cluster.id" }
  aws_docdb_global_cluster: { engine: docdb, source_db_cluster_identifier: null }
  aws_dynamodb_global_secondary_index:
    { key_schema: { attribute_name: a, attribute_type: S, key_type: HASH }, projection: { projection_type: ALL } }
  aws_dynamodb_table_export: { table_arn: "@dynamodb_table.arn" }
  aws_dynamodb_table_replica: { global_table_arn: "@dynamodb_table.arn", region: us-west-2 }
  aws_dynamodb_tag: { resource_arn: "@dynamodb_table.arn" }
  aws_ebs_snapshot_copy: { source_snapshot_id: "@ebs_snapshot.id", source_region: us-east-1 }
  aws_ec2_subnet_cidr_reservation: { cidr_block: 10.0.254.16/28 }
  aws_ec2_transit_gateway_route:
    { transit_gateway_route_table_id: "@ec2_transit_gateway_route_table.id", blackhole: true }
  aws_ec2_transit_gateway_route_table_association: &attached
    transit_gateway_route_table_id: "@ec2_transit_gateway_route_table.id"
    transit_gateway_attachment_id: "@ec2_transit_gateway_vpc_attachment.id"
  aws_ec2_transit_gateway_route_table_propagation: *attached
  aws_ec2_transit_gateway_vpc_attachment_accepter:
    { transit_gateway_attachment_id: "@ec2_transit_gateway_vpc_attachment.id" }
  aws_ec2_transit_gateway_peering_attachment:
    { peer_transit_gateway_id: "@ec2_transit_gateway.id", peer_region: us-east-1 }
  aws_ec2_transit_gateway_peering_attachment_accepter:
    { transit_gateway_attachment_id: "@ec2_transit_gateway_peering_attachment.id" }
  aws_ec2_tag: { resource_id: "@vpc" }
  aws_ecr_registry_policy:
    policy: '{"Version":"2012-10-17","Statement":[{"Effect":"Allow","Action":"ecr:ReplicateImage","Resource":"*","Principal":{"AWS":"arn:aws:iam::123456789012:root"}}]}'
  aws_ecs_tag: { resource_arn: "@ecs_cluster.arn" }
  aws_eip_association: { allocation_id: "@address", instance_id: "@instance" }
  aws_elastic_beanstalk_environment: { application: "@elastic_beanstalk_application.name", solution_stack_name: a }
  aws_elasticache_cluster: { engine: memcached, engine_version: 1.6.22, node_type: cache.t3.micro, num_cache_nodes: 1 }
  aws_elb:
    {
      name: NAME,
      subnets: ["@subnet"],
      listener: { instance_port: 80, instance_protocol: http, lb_port: 80, lb_protocol: http },
    }
  aws_elb_attachment: { elb: "@elb.id" }
  aws_app_cookie_stickiness_policy: &onBalancer { load_balancer: "@elb.id", lb_port: 80 }
  aws_lb_cookie_stickiness_policy: *onBalancer
  aws_lb_ssl_negotiation_policy: *onBalancer
  aws_load_balancer_backend_server_policy: { load_balancer_name: "@elb.id", policy_names: [a] }
  aws_load_balancer_listener_policy: { load_balancer_name: "@elb.id", load_balancer_port: 80, policy_names: [a] }
  aws_load_balancer_policy: { load_balancer_name: "@elb.id" }
  aws_proxy_protocol_policy: { load_balancer: "@elb.id", instance_ports: ["80"] }
  aws_emrserverless_application: { type: SPARK, release_label: emr-6.9.0 }
  aws_fsx_openzfs_file_system: { throughput_capacity: 64, storage_capacity: 64 }
  aws_glue_partition: { database_name: "@database", table_name: "@glue_catalog_table.name" }
  aws_iam_group_policies_exclusive: { group_name: "@group", policy_names: [] }
  aws_iam_user_policies_exclusive: { policy_names: [] }
  aws_iam_user_ssh_key: { username: "@user" }
  aws_inspector2_filter: { filter_criteria: { aws_account_id: { comparison: EQUALS, value: "123456789012" } } }
  aws_iot_policy_attachment: { policy: "@iot_policy.name", target: "@iot_certificate.arn" }
  aws_iot_thing_principal_attachment: { thing: "@iot_thing.name", principal: "@iot_certificate.arn" }
  aws_kms_replica_key: { primary_key_arn: "@sharedKey", region: us-west-2 }
  aws_lakeformation_permissions: { principal: "@roleArn", permissions: [CREATE_DATABASE], catalog_resource: true }
  aws_lakeformation_resource_lf_tag:
    { database: { name: "@database" }, lf_tag: { key: "@lakeformation_lf_tag.key", value: specimen } }
  aws_lambda_layer_version: { s3_bucket: "@sharedBucket", s3_key: "@s3_object.key" }
  aws_lambda_layer_version_permission:
    { layer_name: "@lambda_layer_version.layer_name", action: "lambda:GetLayerVersion", principal: "210987654321" }
  aws_lexv2models_bot: { data_privacy: { child_directed: false }, idle_session_ttl_in_seconds: 60 }
  aws_opensearchserverless_security_policy:
    {
      type: encryption,
      policy: '{"Rules":[{"Resource":["collection/specimen"],"ResourceType":"collection"}],"AWSOwnedKey":true}',
    }
  aws_opensearchserverless_collection: { depends_on: ["@opensearchserverless_security_policy.id"] }
  aws_organizations_organization: { enabled_policy_types: [SERVICE_CONTROL_POLICY] }
  aws_organizations_account: { depends_on: &organization ["@organizations_organization.id"] }
  aws_organizations_aws_service_access: { service_principal: config.amazonaws.com, depends_on: *organization }
  aws_organizations_delegated_administrator:
    { account_id: "@organizations_account.id", service_principal: ssm.amazonaws.com }
  aws_organizations_organizational_unit: { parent_id: "@organizations_organization.roots[0].id" }
  aws_organizations_policy: { content: *policy, depends_on: *organization }
  aws_organizations_policy_attachment: { target_id: "@organizations_organizational_unit.id" }
  aws_organizations_tag: { resource_id: "@organizations_organizational_unit.id" }
  aws_quicksight_user: { identity_type: QUICKSIGHT, user_name: NAME }
  aws_ram_sharing_with_organization: { depends_on: *organization }
  aws_rds_cluster_role_association: { db_cluster_identifier: "@rds_cluster.id" }
  aws_rds_cluster_snapshot_copy:
    { source_db_cluster_snapshot_identifier: "@db_cluster_snapshot.id", target_db_cluster_snapshot_identifier: NAME }
  aws_rds_export_task: { source_arn: "@db_snapshot.db_snapshot_arn" }
  aws_rds_shard_group: { db_cluster_identifier: "@rds_cluster.id", max_acu: 16 }
  aws_redshift_cluster:
    { node_type: dc2.large, master_username: app, master_password: Specimen-only-1, skip_final_snapshot: true }
  aws_resourcegroups_group:
    resource_query: { query: '{"ResourceTypeFilters":["AWS::AllSupported"],"TagFilters":[{"Key":"a","Values":["a"]}]}' }
  aws_route53_resolver_query_log_config_association: { resource_id: "@vpc" }
  aws_route53_query_log: { zone_id: "@zone", cloudwatch_log_group_arn: "@logGroupArn" }
  aws_s3_bucket_logging: { bucket: "@bucket", target_bucket: "@logBucket" }
  aws_s3_object_copy: { source: "${aws_s3_object.least.bucket}/${aws_s3_object.least.key}" }
  aws_s3_directory_bucket: { bucket: NAME--use1-az4--x-s3, location: { name: use1-az4 } }
  aws_s3_access_point: {}
  aws_s3control_access_point_policy: { access_point_arn: "@s3_access_point.arn" }
  aws_s3tables_namespace: { table_bucket_arn: "@s3tables_table_bucket.arn" }
  aws_s3tables_table: { table_bucket_arn: "@s3tables_table_bucket.arn", namespace: "@s3tables_namespace.namespace" }
  aws_s3vectors_vector_bucket: { vector_bucket_name: specimen }
  aws_s3vectors_vector_bucket_policy: { vector_bucket_arn: "@s3vectors_vector_bucket.vector_bucket_arn" }
  aws_sagemaker_domain: { domain_name: NAME }
  aws_sagemaker_endpoint: { endpoint_config_name: "@sagemaker_endpoint_configuration.name" }
  aws_sagemaker_endpoint_configuration:
    production_variants: { model_name: "@sagemaker_model.name", instance_type: ml.t2.medium, initial_instance_count: 1 }
  aws_sagemaker_feature_group: { feature_definition: { feature_name: specimen, feature_type: String } }
  aws_servicecatalog_portfolio_share: { principal_id: "210987654321" }
  aws_ses_domain_mail_from: { domain: "@ses_domain_identity.domain" }
  aws_ses_identity_notification_topic: { identity: "@ses_domain_identity.domain", topic_arn: "@topicArn" }
  aws_sesv2_email_identity_policy: { email_identity: "@sesv2_email_identity.id" }
  aws_shield_protection: { resource_arn: "@balancer" }
  aws_snapshot_create_volume_permission: { snapshot_id: "@ebs_snapshot.id" }
  aws_spot_fleet_request: { iam_fleet_role: "@roleArn" }
  aws_sqs_queue_redrive_allow_policy: { queue_url: "@queue", redrive_allow_policy: '{"redrivePermission":"denyAll"}' }
  aws_ssm_maintenance_window_target: { window_id: "@ssm_maintenance_window.id", targets: { key: "tag:a", values: [a] } }
  aws_ssoadmin_account_assignment:
    { principal_id: 11111111-2222-3333-4444-555555555555, target_id: "210987654321", target_type: AWS_ACCOUNT }
  aws_swf_domain: { workflow_execution_retention_period_in_days: "1" }
  aws_timestreaminfluxdb_db_cluster:
    &series { allocated_storage: 20, bucket: specimen, organization: a, username: app, password: Specimen12345 }
  aws_timestreaminfluxdb_db_instance: *series
  aws_transfer_user: { role: "@roleArn", user_name: specimen }
  aws_transfer_ssh_key: { user_name: "@transfer_user.user_name" }
  aws_vpc_endpoint_service: { network_load_balancer_arns: ["@networkBalancer"] }
  aws_vpc_ipv6_cidr_block_association: { assign_generated_ipv6_cidr_block: true }
  aws_vpclattice_access_log_subscription: &ofNetwork { resource_identifier: "@vpclattice_service_network.id" }
  aws_vpclattice_auth_policy: *ofNetwork
  aws_vpn_connection: { customer_gateway_id: "@customer_gateway.id", vpn_gateway_id: "@vpn_gateway.id" }
  aws_workspacesweb_network_settings: { subnet_ids: ["@subnet", "@otherSubnet"] }
