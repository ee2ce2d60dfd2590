name: Pack Courage
text: It is bold in company, and only in company.
effects:
  - effect: add-to-check
    bonus: +2
    when: {allies: 1}
