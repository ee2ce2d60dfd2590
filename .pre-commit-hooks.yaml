- id: jorune-validate
  name: jorune validate
  description: Checks the whole book, since one file's change can break another.
  entry: jorune validate
  args: [--strict]
  language: python
  pass_filenames: false
  always_run: true
