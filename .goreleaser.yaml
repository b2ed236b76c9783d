version: 2
project_name: pmk

builds:
  - main: ./cmd/pmk
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files: [LICENSE, README.md, README.ru.md, CHANGELOG.md, "docs/*.*"]

checksum:
  name_template: checksums.txt

changelog:
  disable: true # CHANGELOG.md has it
