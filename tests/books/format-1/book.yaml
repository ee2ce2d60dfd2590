format: 1
title: The Stored Book
subtitle: Every key of format 1
authors: [First Author, Second Author]
language: en-GB
licence: Free to *copy*.
introduction: An opening.
cover: art/dot.svg
paper: a5
theme: colour
colours: {ink: "#111111", accent: "#883300", second: "#224466", tint: "#eeeeee"}
cards: {size: tarot, layout: duplex-short, offset_x: 0.5, offset_y: -1}
rulings: {ties: keep, damage_order: together, advantage: plus-one, plain: 1d8, third: 1d4/2}
