# `jorune import` knows these fields by their labels, so keep the labels and their order.
name: A creature
description: Send in a creature for the book.
title: "Creature: "
body:
  - type: input
    id: name
    attributes: {label: Name}
    validations: {required: true}
  - type: input
    id: hd
    attributes: {label: Hit dice, description: "A number, or 4+1, 1-1 or 1/2.", placeholder: "2"}
    validations: {required: true}
  - type: dropdown
    id: ac
    attributes: {label: Armour, options: [Unarmoured, Light, Medium, Heavy]}
    validations: {required: true}
  - type: input
    id: str
    attributes: {label: Strength, description: "Its modifier. A person has at most +2.", placeholder: "+1"}
    validations: {required: true}
  - type: input
    id: agl
    attributes: {label: Agility, description: Its modifier., placeholder: "+0"}
    validations: {required: true}
  - type: dropdown
    id: size
    attributes:
      label: Size
      description: A person is Medium.
      options: [Tiny, Small, Medium, Large, Huge, Gigantic]
    validations: {required: true}
  - type: input
    id: move
    attributes: {label: Move, placeholder: "12"}
    validations: {required: true}
  - type: input
    id: morale
    attributes: {label: Morale, description: From 2 to 12., placeholder: "7"}
    validations: {required: true}
  - type: input
    id: special
    attributes:
      label: Traits
      description: Any of the book's traits and proficiencies, with commas between them.
      placeholder: Maul, Ferocious
  - type: dropdown
    id: weapon
    attributes: {label: Weapon, options: [Natural, Close, Unarmed], default: 0}
    validations: {required: true}
  - type: input
    id: habitat
    attributes: {label: Habitat, placeholder: Salt Marsh}
  - type: input
    id: appearing
    attributes: {label: Number appearing, placeholder: 1d4}
  - type: textarea
    id: appearance
    attributes: {label: What the players see}
  - type: textarea
    id: description
    attributes: {label: What the GM knows}
  - type: textarea
    id: habit
    attributes: {label: A habit for the GM to play}
  - type: input
    id: credit
    attributes: {label: "Your name, for the credit"}
    validations: {required: true}
  - type: checkboxes
    id: licence
    attributes:
      label: Licence
      options:
        - label: This is my own work. It may be published in this book with my credit, and under the book's licence if it has one.
          required: true
