# The phone's page
table.link: At the table
table.title: At the table
table.needs-a-host: >-
  This page needs JavaScript, and runs only from a web address. If you opened it from a folder,
  upload the site to any host.
table.loading: Getting the rules ready…
table.megabytes: "{count} MB"
table.stalled: The download has stalled.
table.offline-keeping: Not yet ready for use with no network.
table.offline-ready: Ready for use with no network.
table.offline-failed: This page could not be kept for use with no network.
table.may-be-cleared: >-
  The browser may clear them, as Safari does after a week. Add this page to the home screen, or keep a
  party's link, which is under Parties.
table.dismiss: Dismiss
table.no-runtime: >-
  The program that runs the rules could not be fetched. Connect to the internet and try again; after
  one visit, this page works with no network. Until then, use the printed sheet.
table.try-again: Try again
table.unreadable: That could not be played. Check each fighter's stats, or start a new fight.
table.bad-link: This link is damaged. Scan the code again, or choose the foes here.
table.unpublished: "{name} is unpublished, so its stats are those in the code."
table.unpublished-left-out: "{name} is unpublished, and can't be played here. Run this fight from the sheet."
table.unplayable: can't be played here
table.changed-since: "{name} has changed since the sheet was printed, and is now as the book has it."
table.not-in-the-book: This edition of the book does not have that. Choose the foes here.
table.earlier-edition: This fight keeps the edition of the book that it began with. The next will use the new one.
table.as-it-was: It has changed in the book. This fight plays it as it was.
table.unknown-trait: This edition of the book has no trait “{trait}”. Open the fighter who has it and save it without, or remove it.
table.not-kept: This browser keeps nothing, so a reload would lose the fight.
table.parties: Parties
table.new-party: A new party
table.rename: Name this party
table.forget: Forget this party
table.forgotten: "{party} is forgotten. Undo brings it back."
table.party-link: Save as a link
table.link-note: >-
  This link holds the party as it is now, with its wounds and notes. Keep it somewhere safe, or send
  it to another phone.
table.copy: Copy
table.copied: Copied
table.share: Share
table.open-link: Open a link
table.open: Open
table.paste: Paste a party's link, or the address in a sheet's code
table.same-party: Is this the party “{party}”?
table.differs: "It would change {changes}."
table.after-this-fight: Those who are in the fight keep their old stats until it is over.
table.has-members: It has {names}.
table.same: Yes
table.same-keep: Yes, and keep what the phone has
table.same-take: Yes, and take these changes
table.another-party: No, keep it as another party
table.members-added: "Added to the party: {names}."
table.members-removed: "Left out, since you removed them: {names}."
table.bring-back: Add again
table.is-playing: A fight is under way
table.is-waiting: Other foes are waiting
table.offered: "The party “{party}” already faces: {old}. The new foes: {names}."
table.replace-playing: End that fight, and set this one up
table.replace-waiting: Put the new foes in their place
table.add-to-them: Add the new foes to that fight
table.leave-as-it-is: Go on without the new foes
table.already-here: This fight is already here, as you left it.
table.undo: Undo
table.party: The party
table.foes: The foes
table.add-member: Add a character
table.add-foe: Add foes
table.find: A creature, room or habitat
table.one-more: One more {name}
table.clear-foes: Remove them all
table.table-rolled: "The {dice} gives {total}: {name}."
table.number-rolled: Their number, {text}, comes to {count}.
table.number-unread: The book gives their number as “{text}”. Tap + for more.
table.most-foes: This page holds {most} foes at a time. Run the rest as another fight.
table.crowd: >-
  There are {count}, and only {most} can grapple at once. The first {most} start, and you bring in the
  rest as those fall.
table.reserve: "Waiting to join: {names}. Up to {most} foes can grapple at once, and the odds count only those."
table.bring-in: Bring in those who wait
table.send-away: Send them away
table.kept: Parties are kept on this phone, and are sent nowhere.
table.begin: Start the grapple
table.ride: Ride it
table.mount-up: Start the ride
table.rider: Rider
table.helpers: Helpers
table.fight-it: Fight it
table.ridden: "Wins running: {run} of {needed}."
table.too-small-to-ride: "{who} is three or more sizes too small to ride it."
table.stab-note: Whoever is closed in on may stab first. Roll to hit yourself; on a miss, just go on to the check.
table.stabs: "{who} hit with a stab"
table.name: Name
table.no-name: Give this character a name.
table.name-taken: The party already has a {name}. Choose another name.
table.no-hp: Give this character's full hit points.
table.bad-number: “{label}” must be a whole number from {least} to {most}.
table.note: Note
table.weapon: Weapon
table.morale: Morale, if any
table.hp: "{hp} hp"
table.hp-left: Left, if hurt
table.hp-or-roll: Hit points, or blank to roll
table.rolled: hit points will be rolled
table.rolled-less: hit points will be rolled, less {damage}
table.remove: Remove {name}
table.removed: "Removed: {name}. Undo takes that back."
table.ok: Save
table.back: Cancel
table.leave: Lets go
table.flee: Flees
table.free: Is freed
table.cut-out: Is cut out
table.lead: Takes the lead
table.come-back: Joins again
table.member-joins: A character joins
table.someone-new: Someone new
table.foe-joins: A foe joins
table.new-fight: New fight
table.fight-on: Fight on
table.roll: Roll for me
table.go-on: Go on
table.no-damage: None
table.fallen: After the fall
table.log: Earlier rounds
table.opening: Before round 1
table.round: Round {number}
table.held: "{who} has immobilized {whom}. Rounds running: {run}."
table.run-restarts: If it wins now, it starts again on {who}, who leads.
table.bound: "The party's immobilizes running: {run}."
table.odds: The odds from here
table.odds-note: >-
  These are from the start of this round, if both sides keep to their tactics. Those with no ± are
  exact. Tap one to choose it.
table.rough: Those marked ≈ are rough, since a stand-in is played for a trait.
table.another-lost: Another lost
table.working: Working it out…
table.cancel: Stop working out the odds
table.not-worked-out: Not worked out. Tap to try again.
table.foe-tactic: When the foes win, their lead
table.dice-taken-back: "That calls for other rolls, so these dice are taken back: {dice}."
table.usually: does as it usually would ({tactic})
table.foe.wound: wounds
table.foe.hold: immobilizes
table.foe.coil: coils
table.left-to-you: This page leaves it to you.
table.partly-left: This page leaves {part} to you.
table.stand-in: "This page plays a stand-in for it. {figures}"
table.rulings: >-
  <ruling>This page has each winner aim at the other side's lead, and all but captors deal their
  automatic damage.</ruling> To play it otherwise, tap None for that damage, and between rounds tap
  the name of anyone who takes it instead.
table.side-size: Each side needs from 1 to {most} in the grapple.
table.bad-hp: Hit points must be from {least} to {most}.
table.no-such-pips: Those dice can't show that.
table.cannot-leave: "{who} can't let go now."
table.cannot: "{who} can't do that now."
table.between-rounds: Hit points are changed between rounds. Finish this round, or undo its dice.
table.after-the-ride: No one is hurt in a ride but by the fall. Change hit points after it.
table.too-small-to-join: "{who} is three or more sizes too small to join."
table.mark.lead: leads
table.mark.dropped: dropped
table.mark.fled: fled
table.mark.left: out of it
table.mark.waits: waits
table.mark.carried: carried off inside
table.mark.held: immobilized
table.mark.grip: held in its grip
table.mark.coils: in its coils
table.mark.inside: inside
table.mark.disarmed: disarmed
table.mark.envenomed: venom {roll}
table.mark.tested: morale held
table.mark.status: "{trait} ({what}, {time})"
table.mark.copies: "{what} ×{count}"
table.mark.helpless: helpless
table.mark.bleed: "{roll} a round"
table.mark.add-to-check: check {bonus}
table.mark.reduce-damage: blows −{by}
table.mark.reduce-damage.half: blows halved
table.mark.reduce-damage.all: blows do nothing
table.mark.reduce-damage.minus: protection −{by}
table.mark.uses: "{trait} used {used} of {times}"
table.mark.ended: "{trait} ended"
table.lasts.fight: for the rest of the fight
table.lasts.one: for 1 round
table.lasts.rounds: for {rounds} rounds
table.lasts.party-wins: until the party wins a check
table.lasts.foes-win: until the foes win a check
table.lasts.either: "{rounds} or {until}"
table.ask.check: "{who} checks: what do the {roll} show?"
table.ask.morale: "{who} tests morale: what do the {roll} show?"
table.ask.opening: "{who} strikes first: {roll}."
table.ask.stab: "{who} stabs: {roll}."
table.ask.fall: "{who} falls: {roll}."
table.ask.wound: "{who} wounds: {roll}."
table.ask.throw: "{who} throws: {roll}."
table.ask.squeeze: "{who} harms what it holds: {roll}."
table.ask.automatic: "{who}, automatic: {roll}."
table.ask.inside: "{who} is inside: {roll}."
table.ask.venom: "{who}, venom: {roll}."
table.ask.bleed: "{who}, {trait}: {roll}."
table.ask.effect: "{who}, {trait}: {roll}."
table.ask.mend: "{who}, {trait}: {roll}."
table.ask.chance: "{who}, {trait}: it needs {most} or less on {roll}."
table.ask.save-str: "{who} needs {target} with Str {bonus}, against {trait}: what do the {roll} show?"
table.ask.save-agl: "{who} needs {target} with Agl {bonus}, against {trait}: what do the {roll} show?"
table.ask.nerve: "{who} tests morale {morale}, against {trait}: what do the {roll} show?"
table.ask.rounds: "{who}, rounds of {trait}: {roll}."
table.ask.hp: "{who}, hit points: {roll}."
table.tap.one: Tap what it shows.
table.tap.all: Tap their total.
table.tap.lower: Tap the lower die.
table.tap.higher: Tap the higher die.
table.did.hp: "{who} is set to {left} hp."
table.did.full: "{who} has a full total of {left} hp."
table.did.leave: "{who} lets go."
table.did.flee: "{who} flees."
table.did.free: "{who} is freed."
table.did.cut-out: "{who} is cut out."
table.did.lead: "{who} takes the lead."
table.did.join: "{who} joins."
table.between: Between rounds
table.so-far: "As this round begins: {story}"
table.heal: Heal everyone
table.named-lead: Leads, whatever the bonuses
table.sits-out: Is not in the grapple at first
table.takes: Damage taken
table.healing: Healing
table.left: Hit points left
table.full: Full total
table.told.checks: "{who} rolls {pips}{bonus} = {total}."
table.told.tie: A stand-off.
table.told.opening: "{who} strikes first for {damage}."
table.told.stab: "{who} lands the opening stab, for {damage}."
table.told.misses: "{who} misses with the opening stab."
table.told.wound: "{who} wounds for {damage}."
table.told.throw: "{who} breaks free with a throw, for {damage}."
table.told.squeeze: "{who} deals {damage} to what it holds."
table.told.automatic: "{who} deals {damage}."
table.told.inside: "{who} takes {damage} inside."
table.told.venom: "{who} takes {damage} from venom."
table.told.absorbs: "{who} shrugs off {amount}."
table.told.has: "{who} has {left} hp."
table.told.drops: "{who} drops."
table.told.envenomed: "{who} is envenomed."
table.told.disarms: "{who} disarms {whom}."
table.told.breaks-free: "{who} breaks free."
table.told.binds: The party immobilizes {whom}.
table.told.immobilizes: "{who} immobilizes {whom}."
table.told.swallows: "{who} takes {whom} inside."
table.told.seizes: "{who} seizes {whom}."
table.told.has-no-room: "{who} has no room for anyone more."
table.told.comes-out: "{who} comes out."
table.told.heals: "{who} heals, and has {left} hp."
table.told.holds: "{who} rolls {pips} against morale {morale}, and stays."
table.told.flees: "{who} rolls {pips} against morale {morale}, and flees."
table.told.cannot-roll: "{who} is helpless, and has no one to roll instead."
table.told.uses: "{who} uses {trait}."
table.told.chance-comes: "{who} rolls {pips}, and uses {trait}."
table.told.chance-fails: "{who} rolls {pips} for {trait}, and nothing comes of it."
table.told.saves: "{who} rolls {pips}{bonus} = {total} against {target}, and saves."
table.told.fails: "{who} rolls {pips}{bonus} = {total} against {target}, and fails."
table.told.keeps-nerve: "{who} rolls {pips} against morale {morale}, and saves."
table.told.loses-nerve: "{who} rolls {pips} against morale {morale}, and fails."
table.told.cannot-dodge: "{who} is helpless, and fails."
table.told.has-no-morale: "{who} has no morale to test, and saves."
table.told.effect: "{trait} deals {damage}."
table.told.bleed: "{who} takes {damage} from {trait}."
table.told.mends: "{trait} gives back {amount} hp."
table.told.is-given: "{who} is under {trait} {time}."
table.told.wears-off: "{who} is free of {trait}."
table.told.runs: "{who} flees."
table.told.cannot-run: "{who} can't flee."
table.told.joins: "{who} joins."
table.told.stays-on: "{who} stays on."
table.told.unseats: "{who} throws {whom}."
table.told.falls: "{who} takes {damage} from the fall."
table.end.party_wins: The party wins
table.end.captured: The foe is bound
table.end.foe_flees: The party wins, with no foe left
table.end.carried: No foe is left, but someone is carried off
table.end.escaped: The party breaks free
table.end.driven_off: Too few stand to bind it
table.end.routed: The party is put to flight
table.end.both_down: Everyone has dropped
table.end.swallowed: Someone is inside
table.end.foe_wins: The foes win
table.end.broken: It is broken
table.end.thrown_flees: Thrown, and it flees
table.end.thrown_tramples: Thrown, and it tramples
