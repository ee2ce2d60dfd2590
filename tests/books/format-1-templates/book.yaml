format: 1
title: The Copied Templates
subtitle: Every template of the first release
authors: [The jorune contributors]
licence: Free to *copy*.
introduction: An opening.
