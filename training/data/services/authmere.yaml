GetPrincipals: {description: "Enumerates directory principals matching a display name or UPN predicate.", effect: read, inputs: {"q?": string}, outputs: {principals: [{principalId: string, name: string, managerId: string}]}}
PostPrincipals: {description: "Provisions a workforce principal in the tenant directory.", effect: write, inputs: {name: string, email: string}, outputs: {principalId: string}}
PostPrincipalsPrincipal: {description: "Applies a partial mutation to the profile claims of a principal.", effect: write, inputs: {principalId: string, "name?": string, "email?": string, "title?": string}}
DeletePrincipalsPrincipal: {description: "Irreversibly erases a principal and its personal data.", effect: destructive, inputs: {principalId: string}}
PostPrincipalsPrincipalSuspend: {description: "Administratively inhibits authentication while preserving entitlements.", effect: write, inputs: {principalId: string}}
PostPrincipalsPrincipalUnsuspend: {description: "Reverses an administrative suspension.", effect: write, inputs: {principalId: string}}
PostPrincipalsPrincipalUnlock: {description: "Clears a lockout induced by consecutive failed credential presentations.", effect: write, inputs: {principalId: string}}
PostPrincipalsPrincipalPasswordRecovery: {description: "Dispatches an out-of-band credential recovery token.", effect: write, inputs: {principalId: string}}
PostPrincipalsPrincipalPasswordExpire: {description: "Marks the current credential stale, compelling rotation at next authentication.", effect: write, inputs: {principalId: string}}
GetPrincipalsPrincipalFactors: {description: "Enumerates enrolled MFA authenticators.", effect: read, inputs: {principalId: string}, outputs: {factors: [{factorId: string, kind: string}]}}
PostPrincipalsPrincipalFactors: {description: "Enrolls a TOTP, SMS or WebAuthn authenticator.", effect: write, inputs: {principalId: string, kind: totp|sms|webauthn}}
DeletePrincipalsPrincipalFactorsFactor: {description: "Unenrolls a single authenticator.", effect: destructive, inputs: {factorId: string}}
PostPrincipalsPrincipalBypassCodes: {description: "Mints a single-use code satisfying the MFA challenge in lieu of an authenticator.", effect: write, inputs: {principalId: string}}
GetPrincipalsPrincipalSessions: {description: "Enumerates unexpired SSO sessions with user agent and geolocation.", effect: read, inputs: {principalId: string}, outputs: {sessions: [{sessionId: string, device: string, city: string}]}}
PostPrincipalsPrincipalSessionsRevoke: {description: "Invalidates all sessions and refresh tokens of a principal.", effect: write, inputs: {principalId: string}}
PostPrincipalsPrincipalSessionsSessionRevoke: {description: "Invalidates one designated session.", effect: write, inputs: {sessionId: string}}
GetPrincipalsPrincipalEvents: {description: "Retrieves the authentication audit trail including failure reasons.", effect: read, inputs: {principalId: string}}
GetGroups: {description: "Enumerates security groups by display name.", effect: read, inputs: {"q?": string}, outputs: {groups: [{groupId: string, name: string}]}}
PostGroups: {description: "Instantiates a security group with empty membership.", effect: write, inputs: {name: string}, outputs: {groupId: string}}
PostGroupsGroup: {description: "Mutates the display name of a security group.", effect: write, inputs: {groupId: string, name: string}}
DeleteGroupsGroup: {description: "Dissolves a security group. Member principals persist.", effect: destructive, inputs: {groupId: string}}
GetGroupsGroupMembers: {description: "Resolves the transitive membership of a group.", effect: read, inputs: {groupId: string}, outputs: {members: [{principalId: string, name: string}]}}
PostGroupsGroupMembers: {description: "Establishes a membership edge between principal and group.", effect: write, inputs: {groupId: string, principalId: string}}
DeleteGroupsGroupMembersMember: {description: "Severs a membership edge.", effect: write, inputs: {groupId: string, principalId: string}}
GetClients: {description: "Enumerates federated OIDC and SAML relying party applications.", effect: read, inputs: {"q?": string}, outputs: {clients: [{clientId: string, name: string}]}}
PostClients: {description: "Registers a relying party application for federated sign-on.", effect: write, inputs: {name: string}, outputs: {clientId: string}}
PostClientsClient: {description: "Mutates the redirect URI or token lifetime of a relying party.", effect: write, inputs: {clientId: string, "redirectUri?": string, "ttlMinutes?": integer}}
PostClientsClientSecretRotate: {description: "Supersedes the confidential client secret.", effect: write, inputs: {clientId: string}}
GetClientsClientAssignments: {description: "Enumerates principals entitled to a relying party.", effect: read, inputs: {clientId: string}, outputs: {assignments: [{assignmentId: string, name: string}]}}
PostClientsClientAssignments: {description: "Confers entitlement to a relying party upon a principal.", effect: write, inputs: {clientId: string, principalId: string}}
DeleteClientsClientAssignmentsAssignment: {description: "Withdraws a relying party entitlement.", effect: write, inputs: {assignmentId: string}}
GetAccessRequests: {description: "Enumerates entitlement petitions awaiting adjudication.", effect: read, outputs: {requests: [{requestId: string, requester: string, target: string}]}}
PostAccessRequestsRequestApprove: {description: "Adjudicates an entitlement petition affirmatively.", effect: write, inputs: {requestId: string}}
PostAccessRequestsRequestDeny: {description: "Adjudicates an entitlement petition negatively.", effect: write, inputs: {requestId: string}}
PostPoliciesPassword: {description: "Sets tenant-wide credential entropy and maximum age constraints.", effect: write, inputs: {"minLength?": integer, "maxAgeDays?": integer}}
PostPoliciesNetworkZones: {description: "Declares CIDR ranges or jurisdictions from which authentication is refused.", effect: write, inputs: {deny: "string[]"}}
