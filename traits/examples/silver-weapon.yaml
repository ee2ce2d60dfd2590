name: Silver Weapon
text: A blade or point of silver, which cuts what others can't.
