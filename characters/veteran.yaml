name: Veteran
hd: 2
ac: none  # AC, move and morale are placeholders: no odds depend on them
str: +1
agl: +0
size: M
move: 12
morale: 7
weapon: close
origin: original
