- id: phront-check
  name: phront check
  description: Reports PHP's syntax and compile-time errors. Builds `phront` on first use.
  entry: phront check --quiet
  # A file's name may start with a dash.
  args: [--]
  language: rust
  # pre-commit installs the root package, which is the library. This adds the command.
  additional_dependencies: ["cli:--path=cli"]
  types: [php]
  # phront processes its files in parallel.
  require_serial: true

- id: phront-check-system
  name: phront check
  description: Reports PHP's syntax and compile-time errors, with the `phront` that is on the PATH.
  entry: phront check --quiet
  args: [--]
  language: system
  types: [php]
  require_serial: true

- id: phront-lint
  name: phront lint
  description: Reports likely defects and outdated code in PHP. Builds `phront` on first use.
  entry: phront lint --quiet
  args: [--]
  language: rust
  additional_dependencies: ["cli:--path=cli"]
  types: [php]
  require_serial: true

- id: phront-lint-system
  name: phront lint
  description: Reports likely defects and outdated code in PHP, with the `phront` that is on the PATH.
  entry: phront lint --quiet
  args: [--]
  language: system
  types: [php]
  require_serial: true

- id: phront-format
  name: phront format
  description: Formats PHP. Builds `phront` on first use.
  entry: phront format --quiet
  args: [--]
  language: rust
  additional_dependencies: ["cli:--path=cli"]
  types: [php]
  require_serial: true

- id: phront-format-system
  name: phront format
  description: Formats PHP, with the `phront` that is on the PATH.
  entry: phront format --quiet
  args: [--]
  language: system
  types: [php]
  require_serial: true
