name: Sickening Venom
text: The bitten sweat, shake and lose their grip.
effects:
  - effect: add-to-check
    bonus: -2
    on: wound
    save: str 9
