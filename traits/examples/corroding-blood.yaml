name: Corroding Blood
text: Blades that cut it come away as rust.
effects:
  - effect: disarm
    on: wounded
    save: agl 8
