# The library's examples
trait.killing-venom.name: Venin mortel
trait.killing-venom.text: Une seule morsure franche peut arrêter un cœur.
trait.numbing-venom.name: Venin paralysant
trait.numbing-venom.text: Sa piqûre laisse les membres éveillés et inutiles.
trait.sickening-venom.name: Venin débilitant
trait.sickening-venom.text: Qui est mordu sue, tremble et lâche prise.
trait.stone-gaze.name: Regard de pierre
trait.stone-gaze.text: Qui soutient trop longtemps son regard se change en pierre.
trait.holding-gaze.name: Regard fascinant
trait.holding-gaze.text: Son regard vide l’esprit de qui lui fait face.
trait.stunning-cry.name: Cri assommant
trait.stunning-cry.text: La créature emplit lentement ses poumons, et les vide d’un coup.
trait.dread-presence.name: Présence terrifiante
trait.dread-presence.text: De près, la créature est pire que tout ce qu’on en dit.
trait.choking-stench.name: Puanteur suffocante
trait.choking-stench.text: La première bouffée à ses côtés soulève le cœur.
trait.scalding-breath.name: Souffle brûlant
trait.scalding-breath.text: La créature garde un souffle de vapeur, et le lâche au premier assaut.
trait.acid-spray.name: Jet d’acide
trait.acid-spray.text: De temps à autre, la créature recrache ses sucs.
trait.sapping-touch.name: Toucher épuisant
trait.sapping-touch.text: Chaque blessure emporte un peu de force avec le sang.
trait.blood-drinker.name: Buveur de sang
trait.blood-drinker.text: La créature se nourrit en combattant.
trait.crushing-hug.name: Étreinte broyeuse
trait.crushing-hug.text: La créature attire sa victime à elle, puis elle serre.
trait.latching-bite.name: Morsure tenace
trait.latching-bite.text: Ses mâchoires se verrouillent, et il faut les forcer.
trait.ragged-bite.name: Morsure déchirante
trait.ragged-bite.text: Les plaies qu’elle laisse ne se ferment pas.
trait.drowning-grip.name: Prise noyante
trait.drowning-grip.text: La créature tient sa victime sous l’eau jusqu’à ce qu’elle ne bouge plus.
trait.binding-silk.name: Soie entravante
trait.binding-silk.text: La créature enroule de fil humide tout ce qu’elle tient.
trait.raking-claws.name: Griffes lacérantes
trait.raking-claws.text: Dès que la créature a le dessus, ses pattes arrière remontent.
trait.barbed-spines.name: Épines barbelées
trait.barbed-spines.text: Nul ne la frappe sans se piquer.
trait.searing-skin.name: Peau ardente
trait.searing-skin.text: La créature est trop chaude pour qu’on la tienne.
trait.stored-shock.name: Décharge
trait.stored-shock.text: Quand la créature a le dessous, elle se décharge.
trait.corroding-blood.name: Sang corrosif
trait.corroding-blood.text: Les lames qui l’entament ressortent en rouille.
trait.blinding-ink.name: Encre aveuglante
trait.blinding-ink.text: Entamée, la créature noircit l’air ou l’eau.
trait.curling-up.name: Mise en boule
trait.curling-up.text: Touchée, la créature n’offre un instant que ses plaques.
trait.yielding-body.name: Corps mou
trait.yielding-body.text: La créature n’a pas d’os à briser, et presque rien à répandre.
trait.warded-hide.name: Cuir enchanté
trait.warded-hide.text: Seul l’argent l’entame.
trait.silver-weapon.name: Arme d’argent
trait.silver-weapon.text: Une lame ou une pointe d’argent, qui entame ce qui résiste aux autres.
trait.knitting-flesh.name: Chair tenace
trait.knitting-flesh.text: Ses plaies se referment, sauf près d’une flamme.
trait.torch.name: Torche
trait.torch.text: Une flamme nue, portée dans la lutte.
trait.death-burst.name: Éclatement
trait.death-burst.text: La créature est gonflée de gaz, que le coup fatal libère.
trait.splitting-body.name: Division
trait.splitting-body.text: Assez entamée, la créature se scinde, et les deux parts se battent.
trait.rallying-call.name: Cri de ralliement
trait.rallying-call.text: Il y en a toujours une autre à portée de voix.
trait.pack-courage.name: Courage de meute
trait.pack-courage.text: La créature est hardie en bande, et seulement en bande.
trait.headlong-rush.name: Ruée
trait.headlong-rush.text: Rien ne lui résiste, jusqu’à ce que quelque chose lui résiste.
