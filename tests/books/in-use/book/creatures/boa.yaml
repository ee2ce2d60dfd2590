name: Boa
hd: 3
ac: none
str: +1
agl: +0
size: L
move: 12
morale: 7
hp: 12
special: [constrict, swallow]
