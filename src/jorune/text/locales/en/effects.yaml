# Effects, as sentences
effect.when: "{condition}, {effect}"
effect.set-roll.wound: its wound deals {roll}
effect.set-roll.automatic: its automatic damage is {roll}
effect.set-roll.immobilize: whoever it immobilizes takes {roll}
effect.set-roll.break: a throw deals {roll}
effect.set-roll.melee: a blow in melee deals {roll}
effect.set-roll.opening: before round 1, the other side's lead takes {roll}
effect.add-to-check: it rolls its checks at {bonus}
effect.finish.smaller: >-
  if it immobilizes a smaller victim {after} rounds running, it takes them inside, where they suffer {roll} a round
effect.finish.any: >-
  if it immobilizes someone of any size {after} rounds running, it takes them inside, where they suffer {roll} a round
effect.finish.smaller.at-once: if it immobilizes a smaller victim, it takes them inside, where they suffer {roll} a round
effect.finish.any.at-once: if it immobilizes someone of any size, it takes them inside, where they suffer {roll} a round
effect.capacity: it can hold smaller victims {smaller} at a time, and others {same_size} at a time
effect.capacity.only-smaller: it can hold only smaller victims, {smaller} at a time
effect.drag: when it immobilizes someone, it may haul them half its move
effect.wound-all: its wound lands on everyone who is grappling it, with one roll
effect.reverse-strength: its opponent's Str bonus counts as a minus
effect.win-ties: it wins a tied check
effect.reduce-damage: it takes {by} less damage from each blow
effect.reduce-damage.half: it takes half damage from each blow, rounded up
effect.reduce-damage.all: blows deal it no damage
effect.reduce-damage.minus: it loses {by} of any protection against blows
effect.venom: whoever it wounds takes {roll} damage at the end of that round and of each that follows
effect.heal: it regains {amount} hp at the end of each round
effect.test-morale: it must test morale at the end of the round, once in a fight, and flees if it fails
effect.summon.named-one: one {name} joins it at the end of the round
effect.summon.named-several: "{count} × {name} join it at the end of the round"
effect.summon.kin-one: another of its kind, which can't do this, joins the fight at the end of the round
effect.summon.kin-several: "{count} more of its kind, which can't do this, join the fight at the end of the round"
when.from: from round {round} on
when.until: up to the end of round {round}
when.in: in round {round}
when.between: in rounds {first} to {last}
when.opening: before round 1
when.every.1: every round
when.every.2: every second round
when.every.3: every third round
when.every.4: every fourth round
when.every.5: every fifth round
when.every.6: every sixth round
when.every.7: every seventh round
when.every.8: every eighth round
when.every.9: every ninth round
when.every.10: every tenth round
when.hurt-any: while it is hurt
when.hurt-half: while it has half its hit points or fewer
when.hurt-none: while it is unhurt
when.hurt-above-half: while it has more than half its hit points
when.ally: while an ally stands with it
when.allies: while at least {count} allies stand with it
when.unbeaten: until its side has lost a check
when.unless: unless an opponent with {trait} stands against it
when.weapon-close: with a close weapon
when.weapon-none: unarmed
# A sentence for an effect with an event is: on, when, chance, then save with its who and what.
on.round: at the start of each round
on.one-round: at the start of round {round}
on.first-round: at the start of the first round that it fights
on.a-round: at the start of a round
on.win: when it wins the check
on.lose: when it loses the check
on.wound: when it wounds someone
on.wounded: when it is wounded
on.immobilize: when it immobilizes someone
on.run: when it has immobilized someone {after} or more rounds running
on.drop: when it drops
on.chance: with a chance of {most} in {sides}
to.opponent: the other side's lead
to.victim: the victim
to.winner: the winner
to.attacker: the attacker
to.opponents: everyone grappling it
to.allies: each of its allies
to.self: it
save.none: "{who} {what}"
save.stat: "{who} must roll {target} or more on 2d6 + {stat}, or {what}"
save.morale: "{who} must pass a morale test, or {what}"
does.damage: takes {roll} damage
or.damage: take {roll} damage
does.mend: regains {roll} hp
or.mend: regain {roll} hp
does.take-out: drops to 0 hit points
or.take-out: drop to 0 hit points
does.rout: flees
or.rout: flee
does.disarm: loses any close weapon
or.disarm: lose any close weapon
does.helpless: is helpless
or.helpless: be helpless
does.bleed: takes {roll} damage a round
or.bleed: take {roll} damage a round
does.add-to-check: rolls checks at {bonus}
or.add-to-check: roll checks at {bonus}
does.reduce-damage: takes {by} less from each blow
or.reduce-damage: take {by} less from each blow
does.reduce-damage.half: takes half damage from each blow
or.reduce-damage.half: take half damage from each blow
does.reduce-damage.all: takes no damage from blows
or.reduce-damage.all: take no damage from blows
does.reduce-damage.minus: loses {by} of any protection against blows
or.reduce-damage.minus: lose {by} of any protection against blows
lasts: "{what} {time}"
lasts.fight: for the rest of the fight
lasts.now-one: for that round
lasts.now: for {rounds} rounds
lasts.next-one: for the next round
lasts.next: for the next {rounds} rounds
lasts.until: until its side loses a check
lasts.until-they-win: until their side wins a check
lasts.either: "{rounds}, or {until}"
also.halves: one who saves takes half
also.stacks: this stacks up to {count} times
also.spared: anyone with {trait} is spared
also.pierced: this is no help against anyone with {trait}
also.times-1: this happens only once in a fight
also.times-2: this happens only twice in a fight
also.times: this happens only {count} times in a fight

# The rulings on abilities, which are printed where there are any
abilities.title: Abilities
abilities.timing: >-
  **When abilities act.** <ruling>On a round, before the check. On a win, loss, wound or immobilize, between steps 5
  and 6. On a drop, in step 7 after healing. The foes' go first, and only those who stand are affected.</ruling>
abilities.saves: >-
  **Chances and saves.** <ruling>A use is spent only if its chance comes up. Each target rolls its own save, and a
  character with no ML passes morale. Damage is one roll for all, and is on top of any other that round.</ruling>
abilities.lasting: >-
  **What lasts** <ruling>starts at once if given before the check, and else next round. Given again, it lasts the
  longer time. Damage each round comes after venom, once for each stack, and is no blow.</ruling>
abilities.helpless: >-
  **The helpless** <ruling>stand, lead and take blows, but can't roll, help, hold, deal damage, use an ability, save on
  Agl or be put to flight. The next in order rolls, a foe only to wound. A side with no one to roll loses.</ruling>
abilities.flight: >-
  **Flight and summons.** <ruling>No one flees from coils, or with a victim inside. A character who flees is not lost.
  The summoned join last, up to 8 foes, and summon no one.</ruling>
abilities.boxes: >-
  **Boxes.** *Count:* tick each round, act on the last, and clear. *Rounds:* tick each that passes. *Stacks, used:* tick
  each time.
