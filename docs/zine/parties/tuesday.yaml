name: The Tuesday Table
members:
  - {name: Bruna, hp: 14, str: +2, agl: -1}
  - {name: Ishi, hp: 9, str: +0, agl: +2, weapon: none, proficiencies: [braz-juju]}
  - {name: Osk, hp: 7, str: +1, agl: +0}
