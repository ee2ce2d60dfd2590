repos:
  - repo: local
    hooks:
      - id: jorune-validate
        name: jorune validate
        entry: python run.py validate --strict
        # This gives the hook a `python` on every system.
        language: python
        pass_filenames: false
        always_run: true
