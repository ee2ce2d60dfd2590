repos:
  - repo: local
    hooks:
      - id: jorune-validate
        name: jorune validate
        entry: python3 run.py validate --strict
        language: system
        pass_filenames: false
        always_run: true
