sniff_acorns: {description: Search saved logins (acorns) by name or site., effect: read, inputs: {q: string}, outputs: {acorns: [{acornId: string, title: string, hollowId: string}]}}
crack_acorn: {description: Reveal an acorn's password., effect: read, inputs: {acornId: string}, outputs: {password: string}}
chirp: {description: Get the current two-factor code of an acorn., effect: read, inputs: {acornId: string}, outputs: {code: string}}
bury_acorn: {description: Save a new login., effect: write, inputs: {site: string, username: string, password: string}, outputs: {acornId: string}}
regrow_acorn: {description: Replace an acorn's password with a fresh random one., effect: write, inputs: {acornId: string}}
list_rings: {description: List an acorn's earlier versions (rings)., effect: read, inputs: {acornId: string}, outputs: {rings: [{ringId: string, savedAt: datetime}]}}
revive_ring: {description: Make an earlier version current again., effect: write, inputs: {ringId: string}}
rot_acorn: {description: Delete a login for good., effect: destructive, inputs: {acornId: string}}
toss_acorn: {description: Share one login with an outsider by an expiring link., effect: write, inputs: {acornId: string, email: string, "hours?": integer}}
pawprints: {description: Show who has viewed an acorn., effect: read, inputs: {acornId: string}, outputs: {views: [{name: string, at: datetime}]}}
list_hollows: {description: List shared password vaults (hollows)., effect: read, outputs: {hollows: [{hollowId: string, name: string}]}}
dig_hollow: {description: Create a shared vault., effect: write, inputs: {name: string}, outputs: {hollowId: string}}
list_lodgers: {description: List the people with access to a hollow (lodgers)., effect: read, inputs: {hollowId: string}, outputs: {lodgers: [{lodgerId: string, name: string}]}}
admit_lodger: {description: Give a colleague access to a hollow., effect: write, inputs: {hollowId: string, person: string}}
shoo_lodger: {description: Take away a lodger's access., effect: destructive, inputs: {lodgerId: string}}
weevil_check: {description: "Report weak, reused and leaked passwords.", effect: read}
