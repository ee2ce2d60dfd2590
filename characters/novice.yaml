name: Novice
hd: 1
ac: none  # AC, move and morale are placeholders: no odds depend on them
str: +0
agl: +0
size: M
move: 12
morale: 7
weapon: close
origin: original
