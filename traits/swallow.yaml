name: Swallow
origin: source
text: Two immobilizes running let it swallow the victim, who takes 1d6 a round until the beast is slain or cut open.
ruling: The victim must be smaller, and deals no damage that round.
effects:
  - effect: finish
    after: 2
    victim: smaller
    fate: swallowed
