repos:
  - repo: local
    hooks:
      - id: jorune-validate
        name: jorune validate
        entry: jorune validate --strict
        language: system
        pass_filenames: false
        always_run: true
