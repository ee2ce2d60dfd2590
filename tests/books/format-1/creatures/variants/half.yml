Extends: whole
Name: Half Beast
HD: ½
Sz: Small
Special: Drag, Braz Juju
