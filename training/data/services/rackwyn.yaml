GetInstances: {description: "Enumerates virtualized compute instances by label with power state.", effect: read, inputs: {"q?": string}, outputs: {instances: [{instanceId: string, label: string, state: string}]}}
PostInstances: {description: "Provisions a compute instance from a base image.", effect: write, inputs: {label: string, "region?": string}, outputs: {instanceId: string}}
PostInstancesInstance: {description: "Mutates the label of an instance.", effect: write, inputs: {instanceId: string, label: string}}
DeleteInstancesInstance: {description: "Deprovisions an instance irrecoverably and ceases metering.", effect: destructive, inputs: {instanceId: string}}
PostInstancesInstanceBoot: {description: "Transitions a halted instance to the running state.", effect: write, inputs: {instanceId: string}}
PostInstancesInstanceHalt: {description: "Issues an ACPI shutdown. Persistent storage is retained.", effect: write, inputs: {instanceId: string}}
PostInstancesInstanceReboot: {description: "Performs a hypervisor-level power cycle.", effect: write, inputs: {instanceId: string}}
PostInstancesInstanceResize: {description: "Reassigns the vCPU and RAM allocation class.", effect: write, inputs: {instanceId: string, plan: string}}
PostInstancesInstanceReimage: {description: "Overwrites the root device with a pristine distribution image.", effect: destructive, inputs: {instanceId: string}}
PostInstancesInstanceMigrate: {description: "Relocates an instance to another availability region.", effect: write, inputs: {instanceId: string, region: string}}
GetInstancesInstanceMetrics: {description: "Retrieves processor, memory and egress utilization series.", effect: read, inputs: {instanceId: string}}
GetInstancesInstanceSnapshots: {description: "Enumerates point-in-time images of an instance.", effect: read, inputs: {instanceId: string}, outputs: {snapshots: [{snapshotId: string, takenAt: datetime}]}}
PostInstancesInstanceSnapshots: {description: "Captures an on-demand crash-consistent image.", effect: write, inputs: {instanceId: string}, outputs: {snapshotId: string}}
PostInstancesInstanceSnapshotsPolicy: {description: "Configures the cadence and retention of unattended image capture.", effect: write, inputs: {instanceId: string, cadence: daily|weekly}}
PostSnapshotsSnapshotRestore: {description: "Reverts the source instance to the captured state.", effect: destructive, inputs: {snapshotId: string}}
DeleteSnapshotsSnapshot: {description: "Expunges a point-in-time image.", effect: destructive, inputs: {snapshotId: string}}
GetInstancesInstanceVolumes: {description: "Enumerates attached block devices with occupancy.", effect: read, inputs: {instanceId: string}, outputs: {volumes: [{volumeId: string, sizeGb: integer, usedGb: integer}]}}
PostInstancesInstanceVolumes: {description: "Allocates and attaches a supplementary block device.", effect: write, inputs: {instanceId: string, sizeGb: integer}}
PostVolumesVolumeExpand: {description: "Increases the provisioned capacity of an extant block device.", effect: write, inputs: {volumeId: string, sizeGb: integer}}
PostVolumesVolumeDetach: {description: "Dissociates a block device from its host, preserving contents.", effect: write, inputs: {volumeId: string}}
GetInstancesInstanceIngressRules: {description: "Enumerates stateful packet filter entries.", effect: read, inputs: {instanceId: string}, outputs: {rules: [{ruleId: string, port: integer, source: string}]}}
PostInstancesInstanceIngressRules: {description: "Appends a packet filter entry admitting inbound traffic.", effect: write, inputs: {instanceId: string, port: integer, "source?": string}}
DeleteIngressRulesRule: {description: "Retracts a packet filter admission entry.", effect: destructive, inputs: {ruleId: string}}
GetDomains: {description: "Enumerates sponsored domain registrations with expiry.", effect: read, inputs: {"q?": string}, outputs: {domains: [{domainId: string, fqdn: string, expires: date}]}}
GetDomainsAvailability: {description: "Performs an EPP check for registrability of a label.", effect: read, inputs: {fqdn: string}}
PostDomains: {description: "Submits a new registration to the registry operator.", effect: write, inputs: {fqdn: string}, outputs: {domainId: string}}
PostDomainsDomainRenew: {description: "Extends the registration term.", effect: write, inputs: {domainId: string, "years?": integer}}
PostDomainsDomainPrivacy: {description: "Toggles redaction of registrant data in WHOIS and RDAP.", effect: write, inputs: {domainId: string, enabled: boolean}}
PostDomainsDomainAuthCode: {description: "Issues the authorization token for outbound registrar transfer.", effect: write, inputs: {domainId: string}}
PostDomainsDomainCertificates: {description: "Orders an X.509 TLS certificate through ACME validation.", effect: write, inputs: {domainId: string}}
PostDomainsDomainCachePurge: {description: "Invalidates edge-cached representations at all points of presence.", effect: write, inputs: {domainId: string}}
GetDomainsDomainRecords: {description: "Enumerates resource records in the authoritative DNS zone.", effect: read, inputs: {domainId: string}, outputs: {records: [{recordId: string, name: string, value: string}]}}
PostDomainsDomainRecords: {description: "Inserts a resource record in the authoritative zone.", effect: write, inputs: {domainId: string, name: string, value: string}}
PostDomainsDomainRecordsRecord: {description: "Mutates the RDATA of an extant resource record.", effect: write, inputs: {recordId: string, value: string}}
GetDomainsDomainMailboxes: {description: "Enumerates hosted IMAP mailboxes.", effect: read, inputs: {domainId: string}, outputs: {mailboxes: [{mailboxId: string, address: string}]}}
PostDomainsDomainMailboxes: {description: "Provisions an IMAP mailbox for a local part.", effect: write, inputs: {domainId: string, localPart: string}}
PostMailboxesMailboxForwarding: {description: "Configures MTA-level relay of inbound messages to an alternate recipient.", effect: write, inputs: {mailboxId: string, to: string}}
PostMailboxesMailboxAutoresponder: {description: "Configures a Sieve vacation response.", effect: write, inputs: {mailboxId: string, text: string}}
