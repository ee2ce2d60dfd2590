# The phone's page
table.link: À la table
table.title: À la table
table.needs-a-host: >-
  Cette page demande JavaScript et ne fonctionne que depuis une adresse web. Si vous l’avez ouverte
  depuis un dossier, mettez le site en ligne.
table.loading: Préparation des règles…
table.megabytes: "{count} Mo"
table.stalled: Le téléchargement n’avance plus.
table.offline-keeping: Pas encore prêt pour un usage hors ligne.
table.offline-ready: Prêt pour un usage hors ligne.
table.offline-failed: Cette page n’a pas pu être conservée pour un usage hors ligne.
table.may-be-cleared: >-
  Le navigateur peut les effacer, comme Safari après une semaine. Ajoutez cette page à l’écran
  d’accueil, ou gardez le lien d’un groupe, sous Groupes.
table.dismiss: Fermer
table.no-runtime: >-
  Le programme qui applique les règles n’a pas pu être chargé. Connectez-vous à Internet et
  réessayez ; après une visite, cette page fonctionne hors ligne. D’ici là, utilisez la feuille imprimée.
table.try-again: Réessayer
table.unreadable: Impossible de jouer cela. Vérifiez les valeurs de chacun, ou lancez un nouveau combat.
table.bad-link: Ce lien est abîmé. Scannez à nouveau le code, ou choisissez les adversaires ici.
table.unpublished: "{name} ne figure pas dans cette édition ; son profil est celui du code."
table.unpublished-left-out: "{name} ne figure pas dans cette édition et ne peut pas être joué ici. Menez ce combat avec la feuille."
table.unplayable: injouable ici
table.changed-since: "{name} a changé depuis l’impression de la feuille, et suit désormais le livre."
table.not-in-the-book: Cela ne figure pas dans cette édition. Choisissez les adversaires ici.
table.earlier-edition: Ce combat garde l’édition du livre de ses débuts. Le suivant utilisera la nouvelle.
table.as-it-was: Il a changé dans le livre. Ce combat le joue comme avant.
table.unknown-trait: Cette édition n’a pas de trait « {trait} ». Ouvrez le lutteur qui l’a et enregistrez-le sans, ou retirez-le.
table.not-kept: Ce navigateur ne conserve rien ; recharger la page ferait perdre le combat.
table.parties: Groupes
table.new-party: Nouveau groupe
table.rename: Nommer ce groupe
table.forget: Oublier ce groupe
table.forgotten: "{party} est oublié. Défaire le rétablit."
table.party-link: Garder en lien
table.link-note: >-
  Ce lien contient le groupe tel qu’il est, avec ses blessures et ses notes. Gardez-le en lieu sûr, ou
  envoyez-le à un autre téléphone.
table.copy: Copier
table.copied: Copié
table.share: Partager
table.open-link: Ouvrir un lien
table.open: Ouvrir
table.paste: Collez le lien d’un groupe, ou l’adresse du code d’une feuille
table.same-party: Est-ce le groupe « {party} » ?
table.differs: "Cela changerait {changes}."
table.after-this-fight: Ceux qui combattent gardent leurs anciennes valeurs jusqu’à la fin du combat.
table.has-members: Il compte {names}.
table.same: Oui
table.same-keep: Oui, et garder ce qu’a le téléphone
table.same-take: Oui, et prendre ces changements
table.another-party: Non, en faire un autre groupe
table.members-added: "Ajout au groupe : {names}."
table.members-removed: "Vous aviez retiré : {names}."
table.bring-back: Rajouter
table.is-playing: Un combat est en cours
table.is-waiting: D’autres adversaires attendent
table.offered: "Le groupe « {party} » affronte déjà : {old}. Nouveaux adversaires : {names}."
table.replace-playing: Finir ce combat, et préparer celui-ci
table.replace-waiting: Les remplacer par les nouveaux
table.add-to-them: Ajouter les nouveaux à ce combat
table.leave-as-it-is: Continuer sans les nouveaux
table.already-here: Ce combat est déjà là, tel que vous l’avez laissé.
table.undo: Défaire
table.party: Le groupe
table.foes: Les adversaires
table.add-member: Ajouter un personnage
table.add-foe: Ajouter des adversaires
table.find: Créature, salle ou habitat
table.one-more: "{name} : un de plus"
table.clear-foes: Tous les retirer
table.table-rolled: "Le jet ({dice}) donne {total} : {name}."
table.number-rolled: Leur nombre, {text}, donne {count}.
table.number-unread: "Le livre donne leur nombre ainsi : « {text} ». Touchez + pour en ajouter."
table.most-foes: Cette page tient {most} adversaires à la fois. Faites des autres un second combat.
table.crowd: >-
  Ils sont {count}, et seuls {most} peuvent lutter à la fois. Les {most} premiers commencent, et vous
  faites entrer les autres à mesure qu’ils tombent.
table.reserve: "En attente : {names}. Jusqu’à {most} adversaires luttent à la fois, et les chances ne comptent qu’eux."
table.bring-in: Faire entrer les suivants
table.send-away: Les renvoyer
table.kept: Les groupes restent sur ce téléphone et ne sont envoyés nulle part.
table.begin: Engager la lutte
table.ride: Le monter
table.mount-up: Monter
table.rider: Cavalier
table.helpers: Aides
table.fight-it: Le combattre
table.ridden: "Victoires de suite : {run} sur {needed}."
table.too-small-to-ride: "{who} a au moins trois tailles de moins, et ne peut pas le monter."
table.stab-note: >-
  Celui que l’on charge peut porter un coup d’arrêt. Lancez vous-même pour toucher ; s’il manque,
  passez au test.
table.stabs: "{who} a touché"
table.name: Nom
table.no-name: Donnez un nom à ce personnage.
table.name-taken: "{name} est déjà dans le groupe. Choisissez un autre nom."
table.no-hp: Donnez le total des points de vie.
table.bad-number: « {label} » doit être un nombre entier entre {least} et {most}.
table.note: Note
table.weapon: Arme
table.morale: Moral, s’il y a lieu
table.hp: "{hp} pv"
table.hp-left: Restants, si blessé
table.hp-or-roll: Points de vie (vide = aux dés)
table.rolled: points de vie tirés aux dés
table.rolled-less: points de vie tirés aux dés, moins {damage}
table.remove: Retirer {name}
table.removed: "Retiré : {name}. Défaire annule ce retrait."
table.ok: Enregistrer
table.back: Annuler
table.leave: Lâche prise
table.flee: Fuit
table.free: Se libère
table.cut-out: En est extrait
table.lead: Prend la tête
table.come-back: Revient
table.member-joins: Un personnage s’y joint
table.someone-new: Quelqu’un d’autre
table.foe-joins: Un adversaire s’y joint
table.new-fight: Nouveau combat
table.fight-on: Poursuivre le combat
table.roll: Lancer
table.go-on: Continuer
table.no-damage: Aucun
table.fallen: Après la chute
table.log: Rounds précédents
table.opening: Avant le round 1
table.round: Round {number}
table.held: "{who} immobilise {whom}. Rounds de suite : {run}."
table.run-restarts: À sa prochaine victoire, tout recommence sur {who}, qui mène.
table.bound: "Immobilisations de suite par le groupe : {run}."
table.odds: Les chances à partir d’ici
table.odds-note: >-
  Elles valent au début de ce round, si chaque camp garde sa tactique. Celles sans ± sont exactes.
  Touchez-en une pour la choisir.
table.rough: Celles marquées ≈ sont approchées, car une règle plus simple remplace un trait.
table.another-lost: Une perte de plus
table.working: Calcul en cours…
table.cancel: Arrêter le calcul
table.not-worked-out: Non calculé. Touchez pour réessayer.
table.foe-tactic: Si les adversaires gagnent, leur meneur
table.dice-taken-back: "Cela demande d’autres jets ; ces dés sont donc repris : {dice}."
table.usually: fait comme d’habitude ({tactic})
table.foe.wound: blesse
table.foe.hold: immobilise
table.foe.coil: enserre
table.left-to-you: Cette page vous laisse l’appliquer.
table.partly-left: Cette page vous laisse gérer {part}.
table.stand-in: "Cette page joue une règle plus simple à sa place. {figures}"
table.rulings: >-
  <ruling>Ici, tout vainqueur vise le meneur adverse, et chacun inflige ses dégâts automatiques, sauf
  pour capturer.</ruling> Pour jouer autrement, touchez Aucun pour ces dégâts, puis, entre deux rounds,
  le nom de celui qui les subit.
table.side-size: Chaque camp doit avoir de 1 à {most} lutteurs.
table.bad-hp: Les points de vie vont de {least} à {most}.
table.no-such-pips: Ces dés ne peuvent pas donner cela.
table.cannot-leave: "{who} ne peut pas lâcher prise maintenant."
table.cannot: "{who} ne peut pas faire cela maintenant."
table.between-rounds: Les points de vie se changent entre deux rounds. Finissez celui-ci, ou défaites ses dés.
table.after-the-ride: Seule la chute blesse pendant un dressage. Changez les points de vie ensuite.
table.too-small-to-join: "{who} a au moins trois tailles de moins, et ne peut pas s’y joindre."
table.mark.lead: mène
table.mark.dropped: à terre
table.mark.fled: en fuite
table.mark.left: hors de la lutte
table.mark.waits: attend
table.mark.carried: emporté à l’intérieur
table.mark.held: sous prise
table.mark.grip: sous étreinte
table.mark.coils: dans ses anneaux
table.mark.inside: à l’intérieur
table.mark.disarmed: sans arme
table.mark.envenomed: venin {roll}
table.mark.tested: moral tenu
table.mark.status: "{trait} ({what}, {time})"
table.mark.copies: "{what} ×{count}"
table.mark.helpless: sans défense
table.mark.bleed: "{roll} par round"
table.mark.add-to-check: test {bonus}
table.mark.reduce-damage: coups −{by}
table.mark.reduce-damage.half: coups réduits de moitié
table.mark.reduce-damage.all: coups sans effet
table.mark.reduce-damage.minus: protection −{by}
table.mark.uses: "{trait} : {used} sur {times}"
table.mark.ended: "{trait} : fini"
table.lasts.fight: jusqu’à la fin du combat
table.lasts.one: pour 1 round
table.lasts.rounds: pour {rounds} rounds
table.lasts.party-wins: jusqu’à ce que le groupe gagne un test
table.lasts.foes-win: jusqu’à ce que les adversaires gagnent un test
table.lasts.either: "{rounds} ou {until}"
table.ask.check: "{who} fait son test : que donnent les {roll} ?"
table.ask.morale: "{who} teste son moral : que donnent les {roll} ?"
table.ask.opening: "{who} frappe d’abord : {roll}."
table.ask.stab: "{who}, coup d’arrêt : {roll}."
table.ask.fall: "{who} chute : {roll}."
table.ask.wound: "{who} blesse : {roll}."
table.ask.throw: "{who} projette : {roll}."
table.ask.squeeze: "{who} serre sa prise : {roll}."
table.ask.automatic: "{who}, automatique : {roll}."
table.ask.inside: "{who} est à l’intérieur : {roll}."
table.ask.venom: "{who}, venin : {roll}."
table.ask.bleed: "{who}, {trait} : {roll}."
table.ask.effect: "{who}, {trait} : {roll}."
table.ask.mend: "{who}, {trait} : {roll}."
table.ask.chance: "{who}, {trait} : il faut {most} ou moins sur {roll}."
table.ask.save-str: "{who} doit faire {target} avec For {bonus}, contre {trait} : que donnent les {roll} ?"
table.ask.save-agl: "{who} doit faire {target} avec Agi {bonus}, contre {trait} : que donnent les {roll} ?"
table.ask.nerve: "{who} teste son moral de {morale}, contre {trait} : que donnent les {roll} ?"
table.ask.rounds: "{who}, {trait}, durée en rounds : {roll}."
table.ask.hp: "{who}, points de vie : {roll}."
table.tap.one: Touchez son résultat.
table.tap.all: Touchez leur total.
table.tap.lower: Touchez le dé le plus faible.
table.tap.higher: Touchez le dé le plus fort.
table.did.hp: "{who} passe à {left} pv."
table.did.full: "{who} a un total de {left} pv."
table.did.leave: "{who} lâche prise."
table.did.flee: "{who} fuit."
table.did.free: "{who} se libère."
table.did.cut-out: On extrait {who}.
table.did.lead: "{who} prend la tête."
table.did.join: "{who} s’y joint."
table.between: Entre deux rounds
table.so-far: "Au début de ce round : {story}"
table.heal: Soigner tout le monde
table.named-lead: Mène, quels que soient les bonus
table.sits-out: Reste d’abord hors de la lutte
table.takes: Dégâts subis
table.healing: Soins
table.left: Points de vie restants
table.full: Total
table.told.checks: "{who} fait {pips}{bonus} = {total}."
table.told.tie: Statu quo.
table.told.opening: "{who} frappe d’abord et inflige {damage}."
table.told.stab: "{who} porte son coup d’arrêt, pour {damage}."
table.told.misses: "{who} manque son coup d’arrêt."
table.told.wound: "{who} blesse et inflige {damage}."
table.told.throw: "{who} se dégage par une projection et inflige {damage}."
table.told.squeeze: "{who} inflige {damage} à sa prise."
table.told.automatic: "{who} inflige {damage}."
table.told.inside: "{who} subit {damage} à l’intérieur."
table.told.venom: "{who} subit {damage} du venin."
table.told.absorbs: "{who} en ignore {amount}."
table.told.has: "{who} a {left} pv."
table.told.drops: "{who} tombe."
table.told.envenomed: Le venin atteint {who}.
table.told.disarms: "{who} désarme {whom}."
table.told.breaks-free: "{who} se dégage."
table.told.binds: Le groupe immobilise {whom}.
table.told.immobilizes: "{who} immobilise {whom}."
table.told.swallows: "{who} engloutit {whom}."
table.told.seizes: "{who} saisit {whom}."
table.told.has-no-room: "{who} n’a plus de place."
table.told.comes-out: "{who} ressort."
table.told.heals: "{who} guérit et a {left} pv."
table.told.holds: "{who} fait {pips} pour un moral de {morale}, et reste."
table.told.flees: "{who} fait {pips} pour un moral de {morale}, et fuit."
table.told.cannot-roll: "{who} est sans défense, et nul ne peut faire le test à sa place."
table.told.uses: "{who} utilise {trait}."
table.told.chance-comes: "{who} fait {pips}, et utilise {trait}."
table.told.chance-fails: "{who} fait {pips} pour {trait}, sans effet."
table.told.saves: "{who} fait {pips}{bonus} = {total} contre {target}, et réussit."
table.told.fails: "{who} fait {pips}{bonus} = {total} contre {target}, et échoue."
table.told.keeps-nerve: "{who} fait {pips} pour un moral de {morale}, et réussit."
table.told.loses-nerve: "{who} fait {pips} pour un moral de {morale}, et échoue."
table.told.cannot-dodge: "{who} est sans défense, et échoue."
table.told.has-no-morale: "{who} n’a pas de moral à tester, et réussit."
table.told.effect: "{trait} inflige {damage}."
table.told.bleed: "{who} subit {damage} ({trait})."
table.told.mends: "{trait} rend {amount} pv."
table.told.is-given: "{who} subit l’effet « {trait} » {time}."
table.told.wears-off: "{who} ne subit plus l’effet « {trait} »."
table.told.runs: "{who} fuit."
table.told.cannot-run: "{who} ne peut pas fuir."
table.told.joins: "{who} entre dans la lutte."
table.told.stays-on: "{who} reste en selle."
table.told.unseats: "{who} désarçonne {whom}."
table.told.falls: "{who} subit {damage} dans la chute."
table.end.party_wins: Le groupe l’emporte
table.end.captured: L’adversaire est ligoté
table.end.foe_flees: Le groupe gagne, faute d’adversaire
table.end.carried: Plus d’adversaire, mais quelqu’un est emporté
table.end.escaped: Le groupe se dégage
table.end.driven_off: Trop peu restent pour le ligoter
table.end.routed: Le groupe est en déroute
table.end.both_down: Tous sont tombés
table.end.swallowed: Quelqu’un est à l’intérieur
table.end.foe_wins: Les adversaires l’emportent
table.end.broken: La bête est domptée
table.end.thrown_flees: Chute, et elle fuit
table.end.thrown_tramples: Chute, et elle piétine
