# yaml-language-server: $schema=schema/book.schema.json
format: 1
title: My Bestiary
# subtitle: A line under the title
# authors: [Your Name]
licence: |
  Shared under the Creative Commons Attribution 4.0 licence.
paper: letter  # or a4, a5, 6x9
# theme: ink-saver
cards:
  size: poker  # or tarot, 3x5
  layout: duplex-long  # or duplex-short, fold, single
rulings:
  ties: reset  # or keep
  damage_order: winner-first  # or together
  advantage: two-dice  # or plus-one
