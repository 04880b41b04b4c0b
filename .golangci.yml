version: "2"
run:
  tests: true
  allow-parallel-runners: true
linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, nolintlint, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    errcheck:
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    depguard:
      rules:
        engine-does-no-io:
          files: ["**/engine/**", "!$test"]
          deny:
            - { pkg: os, desc: the engine does no I/O }
            - { pkg: pennant/ingest, desc: data flows from ingest to the engine }
            - { pkg: pennant/report, desc: data flows from the engine to report }
            - { pkg: github.com/xuri/excelize, desc: workbooks belong to ingest and report }
            - { pkg: github.com/go-echarts, desc: charts belong to report }
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
