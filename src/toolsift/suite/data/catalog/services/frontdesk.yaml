SiteList:
  description: Office receptions and their opening hours.
  effect: read
  outputs: {sites: [{siteCode: string, name: string, opens: string, closes: string}]}

VisitorsExpected:
  description: Visitors that reception expects on a day.
  effect: read
  inputs:
    siteCode: string
    day: date
  outputs: {visits: [{visitRef: string, visitorName: string, arrival: datetime, signedIn: boolean}]}

VisitorPreregister:
  description: Put a visitor on reception's entry list so that a pass is ready.
  effect: write
  inputs:
    siteCode: string
    visitorName: string
    hostEmail: string
    arrival: datetime
    escortNeeded?: boolean = true
  outputs: {visitRef: string, entryCode: string}

VisitorSignIn:
  description: Sign an arriving visitor in and print their pass.
  effect: write
  inputs:
    visitRef: string
    idSeen?: passport|licence|companyCard
  outputs: {passNo: string, signedInAt: datetime}

VisitorSignOut:
  description: Record that a visitor has left the building.
  effect: write
  inputs:
    visitRef: string
    passReturned?: boolean = true
  outputs: {visitRef: string, minutesOnSite: integer}

VisitorLogPurge:
  description: Permanently erase old entries and photos from the visitor log.
  effect: destructive
  inputs:
    siteCode: string
    olderThanDays: integer 30..
  outputs: {visitsErased: integer}

RollCall:
  description: Badges and visitor passes now inside a building, for an evacuation.
  effect: read
  inputs:
    siteCode: string
  outputs: {total: integer, inside: [{badgeNo: string, visitor: boolean, lastDoor: string}]}

BadgeStatus:
  description: Door badges issued to a holder and the zones they open.
  effect: read
  inputs:
    holderEmail: string
  outputs: {badges: [{badgeNo: string, state: active|frozen|revoked, zones: "string[]", validUntil: date}]}

BadgeIssue:
  description: Encode a new door badge.
  effect: write
  inputs:
    holderEmail: string
    siteCode: string
    profile: office|warehouse|laboratory|allAreas
    validUntil?: date
  outputs: {badgeNo: string, zones: "string[]"}

BadgeFreeze:
  description: Stop a mislaid door badge from working for a while.
  effect: write
  inputs:
    badgeNo: string
    hours?: integer 1..168 = 24
  outputs: {badgeNo: string, frozenUntil: datetime}

BadgeRevoke:
  description: Cancel a door badge for good.
  effect: destructive
  inputs:
    badgeNo: string
    reason: lost|stolen|leaver|damaged
  outputs: {badgeNo: string, revokedAt: datetime}

BadgeSwipes:
  description: Doors at which a badge was accepted or refused on a day.
  effect: read
  inputs:
    badgeNo: string
    day: date
  outputs: {swipes: [{door: string, at: datetime, accepted: boolean}]}

DeskAvailability:
  description: Single-person hot desks that are free on a day.
  effect: read
  inputs:
    siteCode: string
    day: date
    feature?: standing|dualMonitor|quietZone
  outputs: {desks: [{deskNo: string, floor: integer, features: "string[]"}]}

DeskBook:
  description: Reserve a single-person hot desk.
  effect: write
  inputs:
    deskNo: string
    day: date
    slot?: morning|afternoon|fullDay = fullDay
  outputs: {deskBookingRef: string, claimBy: datetime}

DeskRelease:
  description: Give a booked hot desk back for others to use.
  effect: write
  inputs:
    deskBookingRef: string
  outputs: {deskNo: string, day: date}

LostProperty:
  description: Belongings handed in at reception and not yet collected.
  effect: read
  inputs:
    siteCode: string
    foundSince?: date
  outputs: {items: [{tagNo: string, what: string, foundAt: string, foundOn: date}]}
