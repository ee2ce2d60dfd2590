# The library's examples
trait.killing-venom.name: Killing Venom
trait.killing-venom.text: One clean bite can stop a heart.
trait.numbing-venom.name: Numbing Venom
trait.numbing-venom.text: Its sting leaves the limbs awake and useless.
trait.sickening-venom.name: Sickening Venom
trait.sickening-venom.text: The bitten sweat, shake and lose their grip.
trait.stone-gaze.name: Stone Gaze
trait.stone-gaze.text: Whoever meets its eyes too long is turned to stone.
trait.holding-gaze.name: Holding Gaze
trait.holding-gaze.text: Its stare empties the mind of whoever faces it.
trait.stunning-cry.name: Stunning Cry
trait.stunning-cry.text: It fills its lungs slowly, and empties them all at once.
trait.dread-presence.name: Dread Presence
trait.dread-presence.text: Close to, it is worse than anyone was told.
trait.choking-stench.name: Choking Stench
trait.choking-stench.text: The first breath beside it turns the stomach.
trait.scalding-breath.name: Scalding Breath
trait.scalding-breath.text: It holds one breath of steam, and spends it on the first rush.
trait.acid-spray.name: Acid Spray
trait.acid-spray.text: Now and then it brings up what it digests with.
trait.sapping-touch.name: Sapping Touch
trait.sapping-touch.text: Each wound takes a little strength along with the blood.
trait.blood-drinker.name: Blood Drinker
trait.blood-drinker.text: It feeds as it fights.
trait.crushing-hug.name: Crushing Hug
trait.crushing-hug.text: It gathers a victim in, and then it tightens.
trait.latching-bite.name: Latching Bite
trait.latching-bite.text: Its jaws lock, and must be prised off.
trait.ragged-bite.name: Ragged Bite
trait.ragged-bite.text: The wounds that it leaves do not close.
trait.drowning-grip.name: Drowning Grip
trait.drowning-grip.text: It holds a victim under until the struggling stops.
trait.binding-silk.name: Binding Silk
trait.binding-silk.text: It winds whatever it holds in wet thread.
trait.raking-claws.name: Raking Claws
trait.raking-claws.text: Once it has the upper hand, its hind feet come up.
trait.barbed-spines.name: Barbed Spines
trait.barbed-spines.text: There is no way to strike it without being pricked.
trait.searing-skin.name: Searing Skin
trait.searing-skin.text: It is too hot to hold.
trait.stored-shock.name: Stored Shock
trait.stored-shock.text: When it is getting the worst of it, it discharges.
trait.corroding-blood.name: Corroding Blood
trait.corroding-blood.text: Blades that cut it come away as rust.
trait.blinding-ink.name: Blinding Ink
trait.blinding-ink.text: Cut, it fills the air or the water with black.
trait.curling-up.name: Curling Up
trait.curling-up.text: Once hurt, it shows nothing but plates for a moment.
trait.yielding-body.name: Yielding Body
trait.yielding-body.text: It has no bones to break, and little to spill.
trait.warded-hide.name: Warded Hide
trait.warded-hide.text: Only silver cuts it.
trait.silver-weapon.name: Silver Weapon
trait.silver-weapon.text: A blade or point of silver, which cuts what others can't.
trait.knitting-flesh.name: Knitting Flesh
trait.knitting-flesh.text: Its cuts draw shut, except near a flame.
trait.torch.name: Torch
trait.torch.text: A naked flame, carried into the grapple.
trait.death-burst.name: Death Burst
trait.death-burst.text: It is taut with gas, and a killing blow lets it out.
trait.splitting-body.name: Splitting Body
trait.splitting-body.text: Cut deeply enough, it comes apart, and both parts fight.
trait.rallying-call.name: Rallying Call
trait.rallying-call.text: There is always another within earshot.
trait.pack-courage.name: Pack Courage
trait.pack-courage.text: It is bold in company, and only in company.
trait.headlong-rush.name: Headlong Rush
trait.headlong-rush.text: Nothing stands before it until something first does.
