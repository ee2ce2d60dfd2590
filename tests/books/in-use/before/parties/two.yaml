name: Two
members:
  - {name: Bruna, hp: 9, str: +2, agl: +0}
  - {name: Ishi, hp: 6, str: +0, agl: +2, weapon: none, proficiencies: [chuko]}
