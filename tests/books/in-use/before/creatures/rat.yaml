# The first one.
name: Rat
hd: 1
ac: none
str: -1
agl: +0
size: S
move: 12
morale: 7
hp: 3
special: [skittish]  # as a rule
