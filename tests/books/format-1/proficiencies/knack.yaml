name: Knack
text: Only prose.
