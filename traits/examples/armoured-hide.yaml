name: Armoured Hide
text: Its hide turns part of every blow.
effects:
  - effect: reduce-damage
    by: 1
