# Effects, as sentences
effect.when: "{condition}, {effect}"
effect.set-roll.wound: sa blessure inflige {roll}
effect.set-roll.automatic: ses dégâts automatiques valent {roll}
effect.set-roll.immobilize: quiconque est immobilisé par la créature subit {roll}
effect.set-roll.break: une projection inflige {roll}
effect.set-roll.melee: un coup en mêlée inflige {roll}
effect.set-roll.opening: avant le round 1, le meneur adverse subit {roll}
effect.add-to-check: ses tests se font à {bonus}
effect.finish.smaller: >-
  si la créature immobilise une victime plus petite {after} rounds de suite, elle l’engloutit, et lui inflige {roll} par round
effect.finish.any: >-
  si la créature immobilise une victime de toute taille {after} rounds de suite, elle l’engloutit, et lui inflige {roll} par round
effect.finish.smaller.at-once: si la créature immobilise une victime plus petite, elle l’engloutit, et lui inflige {roll} par round
effect.finish.any.at-once: si la créature immobilise une victime de toute taille, elle l’engloutit, et lui inflige {roll} par round
effect.capacity: la créature tient les victimes plus petites par {smaller}, et les autres par {same_size}
effect.capacity.only-smaller: la créature ne tient que des victimes plus petites, par {smaller}
effect.drag: quand la créature immobilise une victime, elle peut la traîner sur un demi-mouvement
effect.wound-all: sa blessure frappe tous ses adversaires debout, d’un même jet
effect.reverse-strength: le bonus de For de son adversaire compte en négatif
effect.win-ties: toute égalité au test tourne en sa faveur
effect.reduce-damage: chaque coup reçu est réduit de {by}
effect.reduce-damage.half: chaque coup reçu est réduit de moitié, arrondi au supérieur
effect.reduce-damage.all: les coups ne lui infligent aucun dégât
effect.reduce-damage.minus: sa protection contre les coups baisse de {by}
effect.venom: quiconque reçoit sa blessure subit {roll} pt de dégâts à la fin de ce round et de chacun des suivants
effect.heal: la créature regagne {amount} pv à la fin de chaque round
effect.test-morale: la créature teste son moral en fin de round, une seule fois par combat, et fuit si elle échoue
effect.summon.named-one: un renfort ({name}) arrive à la fin du round
effect.summon.named-several: "{count} renforts ({name}) arrivent à la fin du round"
effect.summon.kin-one: un de ses semblables, qui ne peut en faire autant, arrive à la fin du round
effect.summon.kin-several: "{count} de ses semblables, qui ne peuvent en faire autant, arrivent à la fin du round"
when.from: à partir du round {round}
when.until: jusqu’à la fin du round {round}
when.in: au round {round}
when.between: aux rounds {first} à {last}
when.opening: avant le round 1
when.every.1: à chaque round
when.every.2: tous les deux rounds
when.every.3: tous les trois rounds
when.every.4: tous les quatre rounds
when.every.5: tous les cinq rounds
when.every.6: tous les six rounds
when.every.7: tous les sept rounds
when.every.8: tous les huit rounds
when.every.9: tous les neuf rounds
when.every.10: tous les dix rounds
when.hurt-any: tant que ses pv sont entamés
when.hurt-half: tant qu’il lui reste la moitié de ses pv ou moins
when.hurt-none: tant que ses pv sont intacts
when.hurt-above-half: tant qu’il lui reste plus de la moitié de ses pv
when.ally: tant qu’un de ses alliés est debout
when.allies: tant qu’au moins {count} de ses alliés sont debout
when.unbeaten: tant que son camp n’a perdu aucun test
when.unless: sauf si un adversaire debout a « {trait} »
when.weapon-close: avec une arme courte
when.weapon-none: à mains nues
on.round: au début de chaque round
on.one-round: au début du round {round}
on.first-round: au début du premier round où la créature combat
on.a-round: au début d’un round
on.win: quand la créature gagne le test
on.lose: quand la créature perd le test
on.wound: quand la créature blesse quelqu’un
on.wounded: quand la créature est blessée
on.immobilize: quand la créature immobilise quelqu’un
on.run: quand la créature a immobilisé quelqu’un au moins {after} rounds de suite
on.drop: quand la créature tombe
on.chance: "{most} fois sur {sides}"
to.opponent: le meneur adverse
to.victim: la victime
to.winner: le vainqueur
to.attacker: l’attaquant
to.opponents: chacun de ses adversaires
to.allies: chacun de ses alliés
to.self: la créature
save.none: "{who} {what}"
save.stat: "{who} doit faire {target} ou plus sur 2d6 + {stat}, ou {what}"
save.morale: "{who} doit réussir un test de moral, ou {what}"
does.damage: subit {roll} pt de dégâts
or.damage: subir {roll} pt de dégâts
does.mend: regagne {roll} pv
or.mend: regagner {roll} pv
does.take-out: tombe à 0 pv
or.take-out: tomber à 0 pv
does.rout: prend la fuite
or.rout: prendre la fuite
does.disarm: perd son arme courte
or.disarm: perdre son arme courte
does.helpless: reste sans défense
or.helpless: rester sans défense
does.bleed: subit {roll} pt de dégâts par round
or.bleed: subir {roll} pt de dégâts par round
does.add-to-check: fait ses tests à {bonus}
or.add-to-check: faire ses tests à {bonus}
does.reduce-damage: réduit de {by} chaque coup reçu
or.reduce-damage: réduire de {by} chaque coup reçu
does.reduce-damage.half: réduit de moitié chaque coup reçu
or.reduce-damage.half: réduire de moitié chaque coup reçu
does.reduce-damage.all: ne subit aucun dégât des coups
or.reduce-damage.all: ne subir aucun dégât des coups
does.reduce-damage.minus: perd {by} de sa protection contre les coups
or.reduce-damage.minus: perdre {by} de sa protection contre les coups
lasts: "{what} {time}"
lasts.fight: jusqu’à la fin du combat
lasts.now-one: pour ce round
lasts.now: pendant {rounds} rounds
lasts.next-one: pour le round suivant
lasts.next: pendant les {rounds} rounds suivants
lasts.until: jusqu’à ce que son camp perde un test
lasts.until-they-win: jusqu’à ce que son camp gagne un test
lasts.either: "{rounds}, ou {until}"
also.halves: qui réussit son jet n’en subit que la moitié
also.stacks: cet effet se cumule jusqu’à {count} fois
also.spared: quiconque a « {trait} » y échappe
also.pierced: cela ne protège pas de quiconque a « {trait} »
also.times-1: cela n’arrive qu’une fois par combat
also.times-2: cela n’arrive que deux fois par combat
also.times: cela n’arrive que {count} fois par combat
abilities.title: Capacités
abilities.timing: >-
  **Quand elles agissent.** <ruling>Au round : avant le test. Sur un test gagné ou perdu, une blessure ou une
  immobilisation : entre les étapes 5 et 6. À la chute : à l’étape 7, après les soins. Celles des adversaires d’abord,
  et sur qui est debout.</ruling>
abilities.saves: >-
  **Chances et jets.** <ruling>Un usage ne compte que si sa chance sort. Chaque cible fait son jet, et un personnage
  sans moral réussit celui de moral. Les dégâts se lancent une fois pour tous, en plus de ceux du round.</ruling>
abilities.lasting: >-
  **Ce qui dure** <ruling>commence aussitôt avant le test, sinon au round suivant. Redonné, il garde la plus longue
  durée. Les dégâts par round suivent le venin, une fois par cumul, et ne sont pas un coup.</ruling>
abilities.helpless: >-
  **Sans défense,** <ruling>on reste debout, on mène et on encaisse, mais sans test, aide, prise, dégâts, capacité, jet
  d’Agi ni fuite. Le suivant fait le test, un adversaire pour blesser seulement. Un camp sans personne le perd.</ruling>
abilities.flight: >-
  **Fuite et renforts.** <ruling>Nul ne fuit dans des anneaux, ni avec une victime en soi. Un personnage en fuite n’est
  pas perdu. Les renforts se placent en dernier, jusqu’à 8 adversaires, et n’appellent personne.</ruling>
abilities.boxes: >-
  **Cases.** *Décompte :* cochez à chaque round, agissez à la dernière, effacez. *Rounds :* un par round écoulé. *Cumul,
  usage :* une à chaque fois.
