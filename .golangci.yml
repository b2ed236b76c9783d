version: "2"

linters:
  default: standard
  enable:
    - bidichk
    - copyloopvar
    - dupl
    - durationcheck
    - errorlint
    - gocheckcompilerdirectives
    - gochecknoinits
    - gocognit
    - gocritic
    - funlen
    - intrange
    - makezero
    - modernize
    - nestif
    - nilerr
    - nolintlint
    - predeclared
    - reassign
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      exclude-functions:
        # Where a failed write matters, the error is returned; these also write to
        # buffers and to standard error, where there is no one left to tell.
        - fmt.Fprint
        - fmt.Fprintf
        - fmt.Fprintln
    funlen:
      lines: 80
      statements: 50
    gocognit:
      min-complexity: 25
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      # ST1005: messages may start with a key's name, such as С/П.
      checks: [all, -ST1005, -QF1008]
  exclusions:
    rules:
      - path: _test\.go
        linters: [funlen, dupl]

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes: [pmk]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
