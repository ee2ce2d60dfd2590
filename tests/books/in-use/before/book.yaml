title: The Weir
url: https://example.org/weir
contents: [chapters/weir.md, creatures]
