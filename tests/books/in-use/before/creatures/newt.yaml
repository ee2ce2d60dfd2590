name: Newt
hd: 1
ac: none
str: +0
agl: +0
size: S
move: 12
morale: 7
