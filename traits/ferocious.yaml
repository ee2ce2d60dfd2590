name: Ferocious
origin: source
text: When it wins, it may wound everyone who is grappling it.
ruling: One damage roll applies to all who stand.
effects:
  - effect: wound-all
