# The first one.
name: Vole
hd: 1
ac: none
str: -1
agl: +0
size: S
move: 12
morale: 5
hp: 3
special: [skittish]  # as a rule
