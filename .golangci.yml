version: "2"

linters:
  default: standard
  enable:
    - bodyclose
    - copyloopvar
    - depguard
    - errorlint
    - gocritic
    - misspell
    - nilerr
    - unconvert
    - unparam
    - usestdlibvars
  exclusions:
    generated: strict
    presets:
      - std-error-handling
  settings:
    # The layers of docs/architecture.md. Each rule keeps one layer out of the rest of core, but for the layers above it.
    # A package that is named nowhere here belongs to the ground. A test may drive its package from above.
    depguard:
      rules:
        transports:
          files:
            - ${base-path}/core/**
            - "!${base-path}/core/transport/**"
            - "!$test"
          deny:
            - { pkg: gander/core/transport, desc: &up imports point down the layers }
        service:
          files:
            - ${base-path}/core/**
            - "!${base-path}/core/{transport,service,tools}/**"
            - "!$test"
          deny:
            - { pkg: gander/core/service, desc: *up }
            - { pkg: gander/core/tools, desc: *up }
        runner:
          files:
            - ${base-path}/core/**
            - "!${base-path}/core/{transport,service,tools,runner,llm}/**"
            - "!$test"
          deny:
            - { pkg: gander/core/runner, desc: *up }
            - { pkg: gander/core/llm, desc: *up }
        session:
          files:
            - ${base-path}/core/**
            - "!${base-path}/core/{transport,service,tools,runner,llm,session}/**"
            - "!$test"
          deny:
            - { pkg: gander/core/session, desc: *up }
        engines:
          files:
            - ${base-path}/core/**
            - "!${base-path}/core/{transport,service,tools,runner,llm,session,engine}/**"
            - "!$test"
          deny:
            - { pkg: gander/core/engine, desc: *up }
        readers:
          files:
            - ${base-path}/core/**
            - "!${base-path}/core/{transport,service,tools,runner,llm,session,engine,markdown,rank,grid,blockmap,extract,naming,challenge,websearch,feed,pdf}/**"
            - "!$test"
          deny:
            - { pkg: gander/core/markdown, desc: *up }
            - { pkg: gander/core/rank, desc: *up }
            - { pkg: gander/core/grid, desc: *up }
            - { pkg: gander/core/blockmap, desc: *up }
            - { pkg: gander/core/extract, desc: *up }
            - { pkg: gander/core/naming, desc: *up }
            - { pkg: gander/core/challenge, desc: *up }
            - { pkg: gander/core/websearch, desc: *up }
            - { pkg: gander/core/feed, desc: *up }
            - { pkg: gander/core/pdf, desc: *up }
    misspell:
      ignore-rules:
        - cancelled

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
