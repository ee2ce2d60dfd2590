title: Lights on the Marsh
subtitle: Three beasts for a wet night
cover: art/sluice-toad.svg
licence: The toad's picture is from the jorune bestiary, under CC BY 4.0.
paper: a5
contents: [cover, chapters/salt-marsh.md, key, credits]
