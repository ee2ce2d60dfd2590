name: Champion
hd: 4
ac: none  # AC, move and morale are placeholders: no odds depend on them
str: +2
agl: +0
size: M
move: 12
morale: 7
weapon: close
origin: source
