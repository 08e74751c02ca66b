GetOrgsSearch:
  description: Finds licensee organizations by name.
  effect: read
  inputs: {name: string}
  outputs: {value: [{orgId: string, name: string}]}
GetOrgsOrg:
  description: Gets the account owner, region and support level of an organization.
  effect: read
  inputs: {orgId: string}
  outputs: {name: string, ownerUserId: string, region: string, support: string}
GetOrgsOrgTeams:
  description: Gets the collection of teams in an organization.
  effect: read
  inputs: {orgId: string}
  outputs: {value: [{teamId: string, name: string}]}
PostOrgsOrgTeams:
  description: Creates a team in an organization.
  effect: write
  inputs: {orgId: string, name: string}
  outputs: {teamId: string}
DeleteTeamsTeam:
  description: Deletes a team. User accounts are retained.
  effect: destructive
  inputs: {teamId: string}
GetTeamsTeamMembers:
  description: Gets the users belonging to a team.
  effect: read
  inputs: {teamId: string}
  outputs: {value: [{userId: string, name: string}]}
PutTeamsTeamMembersUser:
  description: Adds an existing user to a team.
  effect: write
  inputs: {teamId: string, userId: string}
DeleteTeamsTeamMembersUser:
  description: Removes a user from a team.
  effect: destructive
  inputs: {teamId: string, userId: string}
GetOrgsOrgInvitations:
  description: Gets the pending invitations of an organization.
  effect: read
  inputs: {orgId: string}
  outputs: {value: [{invitationId: string, email: string}]}
PostOrgsOrgInvitations:
  description: Issues an email invitation to join an organization.
  effect: write
  inputs: {orgId: string, email: string}
  outputs: {invitationId: string}
DeleteInvitationsInvitation:
  description: Revokes a pending invitation.
  effect: destructive
  inputs: {invitationId: string}
GetUsersSearch:
  description: Finds users by name or email.
  effect: read
  inputs: {query: string}
  outputs: {value: [{userId: string, name: string}]}
GetUsersUser:
  description: Gets the role, email, last sign-in and organization of a user.
  effect: read
  inputs: {userId: string}
  outputs: {role: string, email: string, lastSignIn: datetime, orgId: string}
PatchUsersUser:
  description: Updates the role or display name of a user.
  effect: write
  inputs: {userId: string, "role?": admin|member|billing, "name?": string}
DeleteUsersUser:
  description: Permanently deletes a user account.
  effect: destructive
  inputs: {userId: string}
GetUsersUserSeats:
  description: Gets the software seats assigned to a user.
  effect: read
  inputs: {userId: string}
  outputs: {value: [{seatId: string, product: string, subscriptionId: string}]}
GetUsersUserDevices:
  description: Gets the machines on which a user has activated software.
  effect: read
  inputs: {userId: string}
  outputs: {value: [{deviceId: string, name: string}]}
DeleteDevicesDevice:
  description: Deactivates a machine and releases its activation.
  effect: destructive
  inputs: {deviceId: string}
GetOrgsOrgSubscriptions:
  description: Gets the subscriptions of an organization with expiry dates.
  effect: read
  inputs: {orgId: string}
  outputs: {value: [{subscriptionId: string, productId: string, product: string, expires: date}]}
PostOrgsOrgSubscriptions:
  description: Purchases a new product subscription for an organization.
  effect: write
  inputs: {orgId: string, productId: string, quantity: integer}
  outputs: {subscriptionId: string}
PatchSubscriptionsSubscription:
  description: Updates the purchased quantity or automatic renewal setting of a subscription.
  effect: write
  inputs: {subscriptionId: string, "quantity?": integer, "autoRenew?": boolean}
GetSubscriptionsSubscriptionSeats:
  description: Gets the occupied and vacant seats of a subscription.
  effect: read
  inputs: {subscriptionId: string}
  outputs: {vacant: integer, value: [{seatId: string, userId: string, name: string}]}
PostSubscriptionsSubscriptionSeats:
  description: Assigns a vacant seat to a user.
  effect: write
  inputs: {subscriptionId: string, userId: string}
  outputs: {seatId: string}
DeleteSeatsSeat:
  description: Unassigns a seat and returns it to the pool.
  effect: destructive
  inputs: {seatId: string}
GetSubscriptionsSubscriptionInvoices:
  description: Gets the billing documents of a subscription.
  effect: read
  inputs: {subscriptionId: string}
  outputs: {value: [{total: number, date: date, url: string}]}
GetProductsSearch:
  description: Finds licensable products by name or purpose.
  effect: read
  inputs: {query: string}
  outputs: {value: [{productId: string, name: string}]}
GetProductsProductPrices:
  description: Gets the per-seat price schedule of a product.
  effect: read
  inputs: {productId: string}
  outputs: {value: [{minQuantity: integer, price: number}]}
GetProductsProductReleasesLatest:
  description: Gets the current release of a product with notes and installer link.
  effect: read
  inputs: {productId: string}
  outputs: {version: string, notes: string, url: string}
GetOrgsOrgAuditEvents:
  description: Gets the log of administrative actions in an organization.
  effect: read
  inputs: {orgId: string}
  outputs: {value: [{at: datetime, action: string, userId: string}]}
